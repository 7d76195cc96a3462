import { zeros, type PackedRows } from '../packed';
import { squaredDistance } from '../vectors';
import { fade } from './fade';

/** How alike two rows are: 1 if they are the same, falling towards 0 with their squared distance. */
export function rbfKernel(a: readonly number[], b: readonly number[], gamma: number): number {
  return Math.exp(-gamma * squaredDistance(a, b));
}

/** Gives one row's similarity to every row of its table. That is worked out when it is first needed, and then kept. */
export function keptSimilarities(rows: PackedRows, gamma: number): (row: number) => Float64Array {
  const kept = new Array<Float64Array | undefined>(rows.count);
  return (row) => (kept[row] ??= similarities(rows, row, rows, gamma, zeros(rows.count + 3)));
}

/**
 * `rbfKernel` between one packed point and every row of another pack, written to `into`.
 * It takes four rows at a time, so `into` needs three spare places.
 */
export function similarities(
  points: PackedRows,
  point: number,
  { cells, count, width }: PackedRows,
  gamma: number,
  into: Float64Array,
): Float64Array {
  const own = points.cells;
  const twice = 2 * width;
  const thrice = 3 * width;
  for (let row = 0; row < count; row += 4) {
    // prettier-ignore
    let a = 0, b = 0, c = 0, d = 0;
    for (let p = point * width, r = row * width, end = p + width; p < end; p++, r = (r + 1) | 0) {
      const value = own[p];
      let difference = value - cells[r];
      a += difference * difference;
      difference = value - cells[(r + width) | 0];
      b += difference * difference;
      difference = value - cells[(r + twice) | 0];
      c += difference * difference;
      difference = value - cells[(r + thrice) | 0];
      d += difference * difference;
    }
    into[row] = fade(gamma * a);
    into[row + 1] = fade(gamma * b);
    into[row + 2] = fade(gamma * c);
    into[row + 3] = fade(gamma * d);
  }
  return into;
}
