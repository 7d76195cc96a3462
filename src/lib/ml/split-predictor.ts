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
  const part = (positions: number[]): Frame => ({ columns, rows: take(rows, positions) });
  const alone: SplitPredictor<Y> = ({ train, test }) =>
    model.fit(part(train), take(y, train)).predict(part(test));
  // Faulty input goes the plain way, where `fit` says what is wrong with it.
  if (!model.acrossSplits || columns.length === 0 || !isNumeric(frame)) return alone;
  return model.acrossSplits({ rows: frame.rows, y, splits, alone });
}
