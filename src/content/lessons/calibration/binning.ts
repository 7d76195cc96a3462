import { mean, range, sum, take } from 'honest-score/ml';
import { BIN_COUNT, type Bin, type Sample } from './forecast';

/** One row in this many is drawn, so that a drag stays quick. */
const DRAWN = 10;

/** A probability on an edge goes in the lower bin, as in scikit-learn. */
const placeOf = (probability: number): number =>
  range(BIN_COUNT - 1).filter((edge) => (edge + 1) * (1 / BIN_COUNT) < probability).length;

/** The row numbers in each bin, from the lowest bin up. */
export function rowsByBin(probabilities: readonly number[]): number[][] {
  const members = range(BIN_COUNT).map((): number[] => []);
  probabilities.forEach((probability, row) => members[placeOf(probability)].push(row));
  return members;
}

/** The bins that have any rows. Give `members` to keep each row in a bin that it had before. */
export function binsOf(
  truth: readonly number[],
  probabilities: readonly number[],
  members = rowsByBin(probabilities),
): Bin[] {
  return members.flatMap((rows, place) => {
    if (rows.length === 0) return [];
    const said = Number(mean(take(probabilities, rows)).toFixed(4));
    return { place, count: rows.length, damaged: sum(take(truth, rows)), said };
  });
}

export function sampleOf(truth: readonly number[], probabilities: readonly number[]): Sample {
  const ofClass = (label: number): number[] =>
    probabilities
      .filter((_, row) => truth[row] === label)
      .filter((_, place) => place % DRAWN === 0)
      .map((probability) => Number(probability.toFixed(3)));
  return { damaged: ofClass(1), undamaged: ofClass(0) };
}
