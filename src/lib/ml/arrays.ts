/** A class or a category. */
export type Label = string | number;

/** The numbers 0 to `count` − 1. */
export function range(count: number): number[] {
  const numbers: number[] = [];
  for (let i = 0; i < count; i++) numbers.push(i);
  return numbers;
}

/** The items at the given positions, in that order. */
export function take<Item>(items: readonly Item[], positions: readonly number[]): Item[] {
  return positions.map((position) => items[position]);
}

/** One field of each item. */
export function pluck<Item, Key extends keyof Item>(items: readonly Item[], key: Key): Item[Key][] {
  return items.map((item) => item[key]);
}

/** The distinct labels in NumPy's order: numbers by size, text by character code, never by locale. */
export function sortedUnique<L extends Label>(labels: readonly L[]): L[] {
  const gap = labels.findIndex((label) => label == null || Number.isNaN(label));
  if (gap >= 0) throw new RangeError(`The value at index ${gap} is missing. Mend or drop it.`);
  return [...new Set(labels)].sort((a, b) => (a < b ? -1 : a > b ? 1 : 0));
}

/** The positions at which each label occurs, with labels in order of first appearance. */
export function positionsByLabel<L extends Label>(labels: readonly L[]): Map<L, number[]> {
  const groups = new Map<L, number[]>();
  labels.forEach((label, position) => {
    const group = groups.get(label);
    if (group) group.push(position);
    else groups.set(label, [position]);
  });
  return groups;
}

/** The position of the largest value. A tie goes to the first. */
export function argmax(values: readonly number[]): number {
  let most = 0;
  for (let i = 1; i < values.length; i++) if (values[i] > values[most]) most = i;
  return most;
}

/** The positions of the values, from the smallest to the largest. Equal values keep their order. */
export function argsort(values: readonly number[]): number[] {
  return range(values.length).sort((a, b) => values[a] - values[b]);
}

/** The running totals: the first value, the sum of the first two, and so on. */
export function cumsum(values: readonly number[]): number[] {
  let total = 0;
  return values.map((value) => (total += value));
}

/** The commonest label. A tie goes to the one that sorts first. */
export function mostFrequent<L extends Label>(labels: readonly L[]): L {
  if (labels.length === 0) throw new RangeError('mostFrequent needs 1 or more values, but got 0.');
  const members = positionsByLabel(labels);
  const countOf = (label: L): number => members.get(label)?.length ?? 0;
  return sortedUnique(labels).reduce((best, label) =>
    countOf(label) > countOf(best) ? label : best,
  );
}
