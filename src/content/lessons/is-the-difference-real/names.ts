export const TESTS = {
  paired: 'Paired',
  corrected: 'Corrected',
  welch: 'Welch',
} as const;
export type Test = keyof typeof TESTS;
export const TEST_NAMES = Object.keys(TESTS) as Test[];

export const byTest = <Value>(valueOf: (test: Test) => Value): Record<Test, Value> =>
  Object.fromEntries(TEST_NAMES.map((test) => [test, valueOf(test)])) as Record<Test, Value>;

export const covers = ([low, high]: readonly number[], value: number): boolean =>
  low <= value && value <= high;

/** A's lead in points on each of the first splits, from both methods' counts of right answers. */
export const leadsOf = ([a, b]: number[][], half: number, splits?: number): number[] =>
  a.slice(0, splits).map((right, i) => (100 * (right - b[i])) / half);
