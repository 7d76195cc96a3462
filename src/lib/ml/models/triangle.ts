import { zeros } from '../packed';
import { dot } from '../vectors';

/**
 * Shrinks a least-squares problem with many rows to one with as many rows as columns, and the same
 * solutions. Each step is a reflection (Householder, 1958), which changes no length and no angle.
 * The last column is the target. The columns are changed in place, and only their tops count afterwards.
 */
export function reflectToTriangle(columns: readonly Float64Array[]): void {
  const { length } = columns[0];
  const mirror = zeros(length);
  for (let step = 0; step < Math.min(columns.length - 1, length); step++) {
    const pivot = columns[step];
    const size = Math.sqrt(dot(pivot, pivot, step));
    // What is left of a column that repeats the others is rounding, and its square could underflow.
    if (size < 1e-100) continue;
    mirror.set(pivot);
    // With the pivot's own sign, this sum cannot cancel. `half` is then half the mirror's squared length.
    mirror[step] += pivot[step] < 0 ? -size : size;
    const half = size * Math.abs(mirror[step]);
    for (let later = step; later < columns.length; later++) {
      const column = columns[later];
      const amount = dot(mirror, column, step) / half;
      for (let row = step; row < length; row++) column[row] -= amount * mirror[row];
    }
  }
}
