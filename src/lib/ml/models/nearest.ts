import { take } from '../arrays';
import type { Rows } from '../frame';
import { zeros } from '../packed';
import type { Split } from '../splitters/splitter';
import { sum } from '../statistics';
import { scanAll, weave, type Nearest } from './scan';

export interface Neighbour {
  /** The neighbour's position among the training rows. */
  readonly index: number;
  readonly distance: number;
}

/**
 * Prepares a search for the k rows nearest to some points. It gives the same answer as sorting all
 * the rows by distance, with the earlier of two equally far rows first.
 */
export function nearestSearch(rows: Rows, k: number): (points: Rows) => Nearest {
  const known = weave(rows, rows[0].length);
  return (points) => scanAll(known, weave(points, known.width), k);
}

export function neighboursOf(
  { k, indices, squaredDistances }: Nearest,
  point: number,
): Neighbour[] {
  const neighbours: Neighbour[] = [];
  for (let place = point * k; place < (point + 1) * k; place++)
    neighbours.push({ index: indices[place], distance: Math.sqrt(squaredDistances[place]) });
  return neighbours;
}

/**
 * The same search for many splits of one table. It lists each row's nearest among all the rows
 * once, and a split takes the first k of those that it trains on. It gives their positions in the
 * table, k for each test row. Undefined if that would be more work than searching each split.
 */
export function sharedSearch(
  rows: Rows,
  k: number,
  splits: readonly Split[],
): ((split: Split) => Float64Array | undefined) | undefined {
  const pairs = sum(
    splits.map((split) => (canShare(split, k) ? split.train.length * split.test.length : 0)),
  );
  // Sharing measures half of all the pairs, each at a little more cost.
  if (pairs <= 0.6 * rows.length ** 2) return undefined;

  const woven = weave(rows, rows[0].length);
  const listed = scanAll(woven, woven, Math.min(rows.length, 2 * k + 2));
  return (split) => {
    if (!canShare(split, k)) return undefined;
    const { train, test } = split;
    const isTraining = zeros(rows.length);
    for (const row of train) isTraining[row] = 1;
    const chosen = zeros(test.length * k);
    const short: number[] = [];
    test.forEach((row, point) => {
      let count = 0;
      for (let place = row * listed.k; place < (row + 1) * listed.k && count < k; place++)
        if (isTraining[listed.indices[place]]) chosen[point * k + count++] = listed.indices[place];
      if (count < k) short.push(point);
    });
    if (short.length === 0) return chosen;
    // These points have too few training rows in their lists, and get a search of their own.
    const { indices } = nearestSearch(take(rows, train), k)(take(rows, take(test, short)));
    indices.forEach((index, i) => (chosen[short[Math.floor(i / k)] * k + (i % k)] = train[index]));
    return chosen;
  };
}

/** The earlier row wins a tie, so the training rows must stand in the table's order, as those of folds do. */
function canShare({ train }: Split, k: number): boolean {
  return train.length >= k && train.every((row, i) => i === 0 || row > train[i - 1]);
}
