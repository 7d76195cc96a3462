import { mean, RandomState, range, stratifiedKFold, type Split } from 'honest-score/ml';

export const PATIENTS = 50;
export const KEPT = 100;
export const FOLDS = 5;
/** 1 is ill, and 0 is healthy. */
export const ILL = range(PATIENTS).map((row) => row % 2);

export interface Table {
  readonly X: number[][];
  readonly splits: Split[];
}

/** A made-up table and its folds. Only the first `real` columns have anything to do with the illness. */
export function makeUp(seed: number, columns: number, real: number): Table {
  const random = new RandomState(seed);
  const X = ILL.map((ill) => {
    // A loop keeps the numbers compact, where `map` would box each one.
    const row = new Array<number>(columns);
    for (let column = 0; column < columns; column++)
      row[column] = random.standardNormal() + (column < real ? ill - 0.5 : 0);
    return row;
  });
  const cv = stratifiedKFold({ nSplits: FOLDS, shuffle: true, randomState: seed });
  return { X, splits: cv.split(ILL) };
}

/** Among some patients, a column's mean for the healthy, and its mean for the ill. */
export function meansOf(column: readonly number[], rows: readonly number[]): number[] {
  return [0, 1].map((ill) =>
    mean(rows.filter((row) => ILL[row] === ill).map((row) => column[row])),
  );
}
