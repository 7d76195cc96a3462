import { sortedUnique, take, type Label } from './arrays';
import { checkTargets, refuseOthers } from './checks';
import type { FittedModel, Model, Responses } from './estimator';
import { toFrame, type Features } from './frame';
import { takeRows } from './frame-parts';
import { getScorer, type Scoring } from './scorers/scorer';
import { checkSplit, splitFitter } from './split-fitter';
import { splitPredictor } from './split-predictor';
import type { Split, Splitter } from './splitters/splitter';
import { mean } from './statistics';

export interface Splitting {
  readonly cv: Splitter;
  /** Each row's group, for `groupKFold`. The model is given those of its training rows. */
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
  { scoring, ...splitting }: Splitting & { readonly scoring: Readonly<Record<Name, Scoring<Y>>> },
): Record<Name, CrossValidation> {
  const splits = splitsFor(X, y, splitting);
  const scorers = Object.values<Scoring<Y>>(scoring).map(getScorer);
  const scoreEach = (fitted: FittedModel<Y>, rows: Features, { test }: Split): number[] =>
    scorers.map((scorer) => scorer.score(fitted, rows, take(y, test)));

  let folds: number[][];
  if (scorers.every(({ needs }) => needs === 'labels')) {
    // Labels alone can be predicted with work that the splits share.
    const predict = splitPredictor(model, X, y, splits, splitting.groups);
    folds = splits.map((split) => {
      const predicted = predict(split);
      return scoreEach({ predict: () => predicted }, takeRows(X, split.test), split);
    });
  } else {
    const fit = splitFitter(model, X, y, splitting.groups);
    folds = splits.map((split) => fit(split, (fitted, rows) => scoreEach(fitted, rows, split)));
  }
  return Object.fromEntries(
    Object.keys(scoring).map((name, i) => [
      name,
      scoreFrom(
        folds.map((scores) => scores[i]),
        y.length,
        splitting.cv.description,
      ),
    ]),
  ) as Record<Name, CrossValidation>;
}

export function splitsFor(
  X: Features,
  y: readonly Label[],
  { cv, groups, ...others }: Splitting,
): Split[] {
  refuseOthers(others);
  if (typeof cv?.split !== 'function')
    throw new TypeError(
      'Cross-validation needs a splitter and a metric, as in { cv: kFold(), scoring: accuracyScore }.',
    );
  // A splitter would stumble on faulty targets, and with a less helpful message.
  checkTargets('Cross-validation', toFrame(X).rows.length, y);
  return cv.split(y, groups).map((split) => checkSplit(split, y.length));
}

/** Puts the answers for each split's test rows back in the table's order. */
function inRowOrder<Answer>(
  rowCount: number,
  splits: readonly Split[],
  answer: (split: Split) => Answer[],
): Answer[] {
  const tested = splits.flatMap(({ test }) => test);
  if (tested.length !== rowCount || new Set(tested).size !== rowCount)
    throw new Error('crossValPredict needs folds that test every row once, such as kFold’s.');
  const answers = new Array<Answer>(rowCount);
  splits.flatMap(answer).forEach((one, i) => (answers[tested[i]] = one));
  return answers;
}

/** Each row's prediction, from the model that did not learn from it. */
export function crossValPredict<Y extends Label>(
  model: Model<Y>,
  X: Features,
  y: readonly Y[],
  splitting: Splitting,
): Y[] {
  const splits = splitsFor(X, y, splitting);
  return inRowOrder(y.length, splits, splitPredictor(model, X, y, splits, splitting.groups));
}

/** Each row's probabilities, from the model that did not learn from it. There is one for each class, in sorted order. */
export function crossValPredictProba<Y extends Label>(
  model: Model<Y>,
  X: Features,
  y: readonly Y[],
  splitting: Splitting,
): number[][] {
  const splits = splitsFor(X, y, splitting);
  const [fit, classes] = [splitFitter(model, X, y, splitting.groups), sortedUnique(y)];
  return inRowOrder(y.length, splits, (split) =>
    fit(split, (fitted: FittedModel<Y> & Responses<Y>, rows) => {
      if (!fitted.predictProba)
        throw new TypeError(
          'The model has no predictProba. Use a classifier such as logisticRegression().',
        );
      // A class that the training rows lack gets 0.
      const columns = classes.map((label) => fitted.classes?.indexOf(label) ?? -1);
      return fitted.predictProba(rows).map((row) => columns.map((column) => row[column] ?? 0));
    }),
  );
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

/** Cross-validates with a score of your own for each split. */
export function scoreSplits(
  cv: Splitter,
  y: readonly Label[],
  scoreOf: (split: Split) => number,
): CrossValidation {
  if (typeof cv?.split !== 'function' || typeof scoreOf !== 'function')
    throw new TypeError('Write scoreSplits(cv, y, (split) => score), with the splitter first.');
  const folds = cv.split(y).map((split) => scoreOf(split));
  if (folds.some((score) => typeof score !== 'number'))
    throw new TypeError('The function given to scoreSplits must return a number for each split.');
  return scoreFrom(folds, y.length, cv.description);
}

/** `crossValidate` with one metric. */
export function crossValScore<Y extends Label>(
  model: Model<Y>,
  X: Features,
  y: readonly Y[],
  { scoring, ...splitting }: Splitting & { readonly scoring: Scoring<Y> },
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
