import type { Rows } from '../frame';
import { zeros } from '../packed';

/** The k nearest rows of each point, nearest first. Those of point p are at the places from p × k on. */
export interface Nearest {
  readonly k: number;
  readonly indices: Float64Array;
  readonly squaredDistances: Float64Array;
}

/** Rows with each three woven together: their first values, then their second values, and so on. */
export interface Woven {
  readonly cells: Float64Array;
  readonly count: number;
  readonly width: number;
}

export function weave(rows: Rows, width: number): Woven {
  const cells = zeros((rows.length + 2) * width);
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    const start = (i - (i % 3)) * width + (i % 3);
    for (let column = 0; column < width; column++) cells[start + 3 * column] = row[column];
  }
  return { cells, count: rows.length, width };
}

/**
 * Finds the k nearest rows of every point. If the points are the rows themselves, each pair is
 * measured once, and entered in the lists of both.
 */
export function scanAll(rows: Woven, points: Woven, k: number): Nearest {
  // A list that is not full ends in NaN. `distance >= NaN` is false, so every row is let in until it is full.
  const places = (points.count + 2) * k;
  const found = { k, indices: zeros(places), squaredDistances: zeros(places).fill(NaN) };
  for (let point = 0; point < points.count; point += 3) scan(rows, points, point, found);
  return {
    k,
    indices: found.indices.subarray(0, points.count * k),
    squaredDistances: found.squaredDistances.subarray(0, points.count * k),
  };
}

/** Measures three points against the rows, three at a time. Six values then give nine differences, and loading is the slow part. */
// prettier-ignore
function scan(known: Woven, asked: Woven, point: number, found: Nearest): void {
  const { cells: rows, count, width } = known, points = asked.cells, isMutual = known === asked;
  // a, b and c are the three rows. p, q and r are where the three points' lists end, and ap is from a to p's point.
  const { k, squaredDistances: worst } = found;
  const p = (point + 1) * k - 1, q = p + k, r = q + k;
  for (let row = isMutual ? point : 0; row < count; row += 3) {
    let ap = 0, aq = 0, ar = 0, bp = 0, bq = 0, br = 0, cp = 0, cq = 0, cr = 0;
    // `| 0` tells the engine that a position cannot overflow, which saves it a check.
    for (let i = row * width, j = point * width, end = i + 3 * width; i < end; i = (i + 3) | 0, j = (j + 3) | 0) {
      const a = rows[i], b = rows[(i + 1) | 0], c = rows[(i + 2) | 0];
      let x = points[j];
      ap += (a - x) * (a - x); bp += (b - x) * (b - x); cp += (c - x) * (c - x);
      x = points[(j + 1) | 0];
      aq += (a - x) * (a - x); bq += (b - x) * (b - x); cq += (c - x) * (c - x);
      x = points[(j + 2) | 0];
      ar += (a - x) * (a - x); br += (b - x) * (b - x); cr += (c - x) * (c - x);
    }
    if (isMutual && row > point) {
      const a = (row + 1) * k - 1, b = a + k, c = b + k;
      if (!(Math.min(ap, aq, ar) >= worst[a])) offer(found, a, point, 3, ap, aq, ar);
      if (!(Math.min(bp, bq, br) >= worst[b])) offer(found, b, point, 3, bp, bq, br);
      if (!(Math.min(cp, cq, cr) >= worst[c])) offer(found, c, point, 3, cp, cq, cr);
    }
    const wp = worst[p], wq = worst[q], wr = worst[r];
    if (!(ap >= wp && bp >= wp && cp >= wp)) offer(found, p, row, count - row, ap, bp, cp);
    if (!(aq >= wq && bq >= wq && cq >= wq)) offer(found, q, row, count - row, aq, bq, cq);
    if (!(ar >= wr && br >= wr && cr >= wr)) offer(found, r, row, count - row, ar, br, cr);
  }
}

/** Offers three rows, of which the first `real` exist, to the sorted list that ends at `last`. One that gets in pushes the farthest out. */
// prettier-ignore
function offer(found: Nearest, last: number, start: number, real: number, a: number, b: number, c: number): void {
  const { k, indices, squaredDistances } = found, first = last - k + 1;
  for (let i = 0; i < 3 && i < real; i++) {
    const squared = i === 0 ? a : i === 1 ? b : c;
    if (squared >= squaredDistances[last]) continue;
    // Rows come in order, so row n finds n places taken.
    let place = Math.min(first + start + i, last);
    for (; place > first && squaredDistances[place - 1] > squared; place--) {
      squaredDistances[place] = squaredDistances[place - 1];
      indices[place] = indices[place - 1];
    }
    squaredDistances[place] = squared;
    indices[place] = start + i;
  }
}
