import type { Rows } from '../frame';
import { pack, zeros } from '../packed';
import { similarities } from './rbf-kernel';

/**
 * Writes one row's similarity to each row of a contest. It is rounded to single precision, as in
 * scikit-learn, because that rounding decides some close calls in the solver.
 */
export type Kernel = (row: number, into: Float64Array) => Float64Array;

export function measuredKernel(rows: Rows, gamma: number): Kernel {
  const packed = pack(rows, rows[0].length);
  const fresh = zeros(rows.length + 3);
  return (row, into) => {
    similarities(packed, row, packed, gamma, fresh);
    for (let other = 0; other < rows.length; other++) into[other] = Math.fround(fresh[other]);
    return into;
  };
}

/** For some rows of a table whose similarities are kept. */
export function lookedUpKernel(
  rows: readonly number[],
  similarityOf: (row: number) => Float64Array,
): Kernel {
  return (row, into) => {
    const kept = similarityOf(rows[row]);
    for (let other = 0; other < rows.length; other++) into[other] = Math.fround(kept[rows[other]]);
    return into;
  };
}

/** Contests of up to this many rows all use one set of buffers. */
const SMALL = 256;
const buffers: Float64Array[] = [];

/** Gives a row of a kernel, which is filled in when it is first needed. Of small kernels, only the newest is valid. */
export function kernelRows(kernel: Kernel, count: number): (row: number) => Float64Array {
  const known = new Array<Float64Array | undefined>(count);
  let used = 0;
  const room = (): Float64Array =>
    count > SMALL ? new Float64Array(count) : (buffers[used++] ??= new Float64Array(SMALL));
  return (row) => (known[row] ??= kernel(row, room()));
}
