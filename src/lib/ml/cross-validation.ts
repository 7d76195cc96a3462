import { take, type Label } from './arrays';
import { checkTargets, refuseOthers } from './checks';
import type { Model } from './estimator';
import { toFrame, type Features } from './frame';
import type { Metric } from './metrics';
import { splitPredictor } from './split-predictor';
import type { Splitter } from './splitters/splitter';
import { mean } from './statistics';

export interface Splitting {
  readonly cv: Splitter;
  /** Each row's group, for `groupKFold`. */
  readonly groups?: readonly Label[];
}

/** A cross-validated score, with what a reader needs to judge it. */
export interface CrossValidation {
  readonly mean: number;
  /** The score on each fold, in the splitter's order. */
  readonly folds: readonly number[];
  readonly rowCount: number;
  readonly protocol: string;
}

/**
 * Fits the model afresh on each split's training rows and scores it on the test rows, by
 * several metrics. Put scalers and encoders in a pipeline, and they too see only training rows.
 */
export function crossValidate<Y extends Label, Name extends string>(
  model: Model<Y>,
  X: Features,
  y: readonly Y[],
  { scoring, ...splitting }: Splitting & { readonly scoring: Readonly<Record<Name, Metric<Y>>> },
): Record<Name, CrossValidation> {
  const { cv } = splitting;
  if (
    typeof cv?.split !== 'function' ||
    !Object.values(scoring).every((metric) => typeof metric === 'function')
  ) {
    throw new TypeError(
      'Cross-validation needs a splitter and a metric, as in { cv: kFold(), scoring: accuracyScore }.',
    );
  }
  const outcomes = predictEach(model, X, y, splitting);
  const scores = Object.entries<Metric<Y>>(scoring).map(([name, metric]) => {
    const folds = outcomes.map(({ test, predicted }) => metric(take(y, test), predicted));
    return [name, scoreFrom(folds, y.length, cv.description)];
  });
  return Object.fromEntries(scores) as Record<Name, CrossValidation>;
}

function predictEach<Y extends Label>(
  model: Model<Y>,
  X: Features,
  y: readonly Y[],
  { cv, groups, ...others }: Splitting,
): { test: number[]; predicted: Y[] }[] {
  refuseOthers(others);
  // A splitter would stumble on faulty targets, and with a less helpful message.
  checkTargets('Cross-validation', toFrame(X).rows.length, y);
  const splits = cv.split(y, groups);
  const predict = splitPredictor(model, X, y, splits);
  return splits.map((split) => ({ test: split.test, predicted: predict(split) }));
}

/** Each row's prediction, from the model that did not learn from it. */
export function crossValPredict<Y extends Label>(
  model: Model<Y>,
  X: Features,
  y: readonly Y[],
  splitting: Splitting,
): Y[] {
  const pairs = predictEach(model, X, y, splitting).flatMap(({ test, predicted }) =>
    test.map((row, i) => [row, predicted[i]] as const),
  );
  const byRow = new Map(pairs);
  if (pairs.length !== y.length || byRow.size !== y.length)
    throw new Error('crossValPredict needs folds that test every row once, such as kFold’s.');
  return y.map((_, row) => byRow.get(row) as Y);
}

/** Gathers scores from a loop of your own into the form that `crossValScore` gives. */
export function scoreFrom(
  folds: readonly number[],
  rowCount: number,
  protocol: string,
): CrossValidation {
  // JavaScript would compare two such objects as text, and find `a >= b` true of any two.
  return Object.defineProperty({ mean: mean(folds), folds, rowCount, protocol }, 'valueOf', {
    value() {
      throw new TypeError('A cross-validated score is not a single number. Use its .mean.');
    },
  });
}

/** `crossValidate` with one metric. */
export function crossValScore<Y extends Label>(
  model: Model<Y>,
  X: Features,
  y: readonly Y[],
  { scoring, ...splitting }: Splitting & { readonly scoring: Metric<Y> },
): CrossValidation {
  return crossValidate(model, X, y, { ...splitting, scoring: { score: scoring } }).score;
}

/** On how many folds the first score is higher than the second. Both must come from the same splits. */
export function countWins(first: CrossValidation, second: CrossValidation): number {
  if (first.folds.length !== second.folds.length) {
    throw new Error(
      `Cannot pair ${first.folds.length} folds with ${second.folds.length}. Use one splitter for both scores.`,
    );
  }
  return first.folds.filter((score, fold) => score > second.folds[fold]).length;
}
