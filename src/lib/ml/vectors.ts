/** The sum of the products of matching entries, from `start` on. */
export function dot(a: ArrayLike<number>, b: ArrayLike<number>, start = 0): number {
  let total = 0;
  for (let i = start; i < a.length; i++) total += a[i] * b[i];
  return total;
}

/** The square of the straight-line distance between two rows. */
export function squaredDistance(a: readonly number[], b: readonly number[]): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += (a[i] - b[i]) * (a[i] - b[i]);
  return total;
}
