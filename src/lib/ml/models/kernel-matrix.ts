import type { Rows } from '../frame';
import { pack, zeros } from '../packed';
import { similarities } from './rbf-kernel';

/** Writes one row's similarity to each row of a contest, from `start` on. */
export type Kernel = (row: number, into: Float32Array, start: number) => void;

export function measuredKernel(rows: Rows, gamma: number): Kernel {
  const packed = pack(rows, rows[0].length);
  const fresh = zeros(rows.length + 3);
  return (row, into, start) => {
    similarities(packed, row, packed, gamma, fresh);
    for (let other = 0; other < rows.length; other++) into[start + other] = fresh[other];
  };
}

/** For some rows of a table whose similarities are kept. */
export function lookedUpKernel(
  rows: readonly number[],
  similarityOf: (row: number) => Float64Array,
): Kernel {
  return (row, into, start) => {
    const kept = similarityOf(rows[row]);
    for (let other = 0; other < rows.length; other++) into[start + other] = kept[rows[other]];
  };
}

let scratch: Float32Array | undefined;

/**
 * A kernel's values for every pair of rows. A row of it is filled in when it is first needed.
 * Small matrices all use one buffer, so only the newest is valid.
 */
export class KernelMatrix {
  /** Single precision, as in scikit-learn. The rounding decides some close calls in the solver. */
  readonly values: Float32Array;
  private readonly known: Float64Array;

  constructor(
    private readonly kernel: Kernel,
    private readonly count: number,
  ) {
    scratch ??= new Float32Array(2 ** 16);
    this.values = count ** 2 <= scratch.length ? scratch : new Float32Array(count ** 2);
    this.known = zeros(count);
  }

  /** The position in `values` at which a row starts. */
  startOf(row: number): number {
    const start = row * this.count;
    if (this.known[row] === 0) {
      this.kernel(row, this.values, start);
      this.known[row] = 1;
    }
    return start;
  }
}
