import type { Rows } from './frame';

/** Rows laid end to end in one typed array, which is much quicker to loop over than nested arrays. */
export interface PackedRows {
  readonly cells: Float64Array;
  readonly count: number;
  readonly width: number;
}

const SLAB_SIZE = 2 ** 15;
let slab = new Float64Array(0);
let used = 0;

/** A new array of zeros. Asking the system for memory costs more than a small fit does, so small arrays are cut from a shared slab. */
export function zeros(length: number): Float64Array {
  if (length > SLAB_SIZE / 4) return new Float64Array(length);
  if (used + length > slab.length) [slab, used] = [new Float64Array(SLAB_SIZE), 0];
  return slab.subarray(used, (used += length));
}

/** Three rows of zeros are left at the end, for a loop that takes four rows at a time. */
export function pack(rows: Rows, width: number): PackedRows {
  const cells = zeros((rows.length + 3) * width);
  for (let i = 0, cell = 0; i < rows.length; i++) {
    const row = rows[i];
    for (let column = 0; column < width; column++) cells[cell++] = row[column];
  }
  return { cells, count: rows.length, width };
}
