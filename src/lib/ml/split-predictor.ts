import { take, type Label } from './arrays';
import { checkEstimator, checkTargets, isNumeric } from './checks';
import type { Model, SplitPredictor } from './estimator';
import { toFrame, type Features, type Frame } from './frame';
import type { Split } from './splitters/splitter';

/**
 * Gives a function that fits the model on a split's training rows, and predicts its test rows.
 *
 * The distance between two rows is the same in every split, unless a scaler is fitted first. So a
 * bare kNN or SVM measures each pair once for all the `splits`. That changes no answer and leaks
 * nothing: only a split's training rows have a say in it.
 */
export function splitPredictor<Y extends Label>(
  model: Model<Y>,
  X: Features,
  y: readonly Y[],
  splits: readonly Split[],
): SplitPredictor<Y> {
  checkEstimator('The model', model);
  const frame = toFrame(X);
  const { columns, rows } = frame;
  checkTargets('Cross-validation', rows.length, y);
  if (!Array.isArray(splits))
    throw new TypeError('splitPredictor needs a list of splits, such as kFold().split(y) gives.');
  const checked = new Set(splits.map((split) => checkSplit(split, rows.length)));

  const onPart = <Result>(positions: number[], use: (part: Frame) => Result): Result => {
    try {
      return use({ columns, rows: take(rows, positions) });
    } catch (error) {
      // A step counts rows within the part that it was given, but the caller knows only the table.
      if (error instanceof Error)
        error.message = error.message.replace(/(?<=row index )\d+/, (place) =>
          String(positions[Number(place)] ?? place),
        );
      throw error;
    }
  };
  const alone: SplitPredictor<Y> = ({ train, test }) => {
    const fitted = onPart(train, (part) => model.fit(part, take(y, train)));
    return onPart(test, (part) => fitted.predict(part));
  };
  // Faulty input goes the plain way, where `fit` says what is wrong with it.
  const predict =
    model.acrossSplits && columns.length > 0 && isNumeric(frame)
      ? model.acrossSplits({ rows: frame.rows, y, splits, alone })
      : alone;
  return (split) => predict(checked.has(split) ? split : checkSplit(split, rows.length));
}

function checkSplit(split: Split, rowCount: number): Split {
  for (const part of ['train', 'test'] as const) {
    if (!Array.isArray(split?.[part]))
      throw new TypeError('A split needs two lists of row positions: { train, test }.');
    for (const row of split[part]) {
      if (!(Number.isInteger(row) && row >= 0 && row < rowCount))
        throw new RangeError(
          `A split's ${part} list has the position ${row}. Use whole numbers from 0 to ${rowCount - 1}.`,
        );
    }
  }
  return split;
}
