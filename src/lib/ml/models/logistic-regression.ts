import { argmax, range, sortedUnique, type Label } from '../arrays';
import {
  asOptions,
  checkClassTargets,
  checkTargets,
  checkWholeNumber,
  numericFrame,
  refuseOthers,
  sameColumnsAs,
  tooLarge,
  trainingFrame,
} from '../checks';
import { ConvergenceError } from '../convergence-error';
import { frozen, type FittedClassifier, type Model } from '../estimator';
import type { Features, Rows } from '../frame';
import { fastSurpriseLoss } from '../kernels/logistic';
import { extent, mean } from '../statistics';
import { dot } from '../vectors';
import { checkClassWeight, rowWeightsFor, type ClassWeight } from './logistic/class-weights';
import {
  linesOf,
  penalised,
  scoresOf,
  surpriseLoss,
  weightedClasses,
  type Examples,
} from './logistic/loss';
import { minimise } from './logistic/newton';
import { softmax } from './logistic/softmax';

const NAME = 'logisticRegression';
/** Newton's method keeps a number for each pair of weights. */
const MOST_WEIGHTS = 3000;

export interface LogisticOptions {
  /** The smaller it is, the more the weights are held near 0. Infinity turns that penalty off. Default 1. */
  readonly C?: number;
  readonly classWeight?: ClassWeight;
  /** After this many steps, `fit` throws a `ConvergenceError`. Default 100. */
  readonly maxIter?: number;
}

export interface FittedLogisticRegression<Y extends Label> extends FittedClassifier<Y> {
  /** A list of weights for each class. Two classes share one list, which speaks for the second. */
  readonly coef: readonly (readonly number[])[];
  readonly intercept: readonly number[];
  /** For two classes, each row's log-odds of the second. For more, each row has a score for each class. */
  decisionFunction(X: Features): number[] | number[][];
}

/**
 * Logistic regression (Cox, 1958). A class's score is intercept + weight × value + …, and `softmax`
 * turns the scores into probabilities. The weights are those under which the true classes are least
 * surprising. Fitted on one class, it always answers that class.
 */
export function logisticRegression<Y extends Label = Label>(
  given: LogisticOptions = {},
): Model<Y, FittedLogisticRegression<Y>> {
  const { C = 1, classWeight = null, maxIter = 100, ...others } = asOptions(given);
  refuseOthers(others);
  if (!(typeof C === 'number' && 1 / C < Infinity && C > 0))
    throw new RangeError(`C must be a number above 0, but got ${C}.`);
  checkClassWeight(classWeight);
  checkWholeNumber('maxIter', maxIter, 1);
  return {
    fit(X, y) {
      const training = numericFrame(NAME, trainingFrame(NAME, X), 'refuse');
      checkTargets(NAME, training.rows.length, y);
      const classes = sortedUnique(y);
      checkClassTargets(NAME, classes);
      // Measuring from the means changes only the intercepts, and keeps the digits of columns far from 0.
      const means = columnMeans(training.rows);
      const prepared = (row: readonly number[]): number[] => {
        const offsets = new Array<number>(row.length + 1);
        for (let j = 0; j < row.length; j++) offsets[j] = row[j] - means[j];
        offsets[row.length] = 1;
        return offsets;
      };
      const rows = training.rows.map(prepared);
      if (rows.some((row) => dot(row, row) > 1e290)) throw tooLarge(NAME, training);
      const truths = y.map((label) => classes.indexOf(label));
      const rowWeights = rowWeightsFor(classWeight, y);
      const lines = bestLines({ rows, truths, rowWeights, classCount: classes.length }, C, maxIter);

      const checked = sameColumnsAs(NAME, X);
      const scoresAt = (later: Features): number[][] => {
        const frame = numericFrame(NAME, checked(later), 'refuse');
        const scores = frame.rows.map((row) =>
          scoresOf(lines, prepared(row)).slice(0, classes.length),
        );
        if (!scores.every((row) => row.every(Number.isFinite))) throw tooLarge(NAME, frame);
        return scores;
      };
      return frozen<FittedLogisticRegression<Y>>({
        classes: [...classes],
        coef: lines.map((line) => line.slice(0, -1)),
        intercept: lines.map((line) => line[means.length] - dot(means, line)),
        decisionFunction: (later) =>
          classes.length === 2 ? scoresAt(later).map(([, second]) => second) : scoresAt(later),
        predictProba: (later) => scoresAt(later).map(softmax),
        predict: (later) => scoresAt(later).map((scores) => classes[argmax(scores)]),
      });
    },
  };
}

function bestLines(examples: Examples, C: number, maxIter: number): number[][] {
  const { rows, truths, classCount } = examples;
  const width = rows[0].length;
  const start = range(weightedClasses(classCount).length * width).map(() => 0);
  if (classCount === 1) return [start];
  if (start.length > MOST_WEIGHTS)
    throw new RangeError(
      `${NAME} takes at most ${MOST_WEIGHTS} weights, but ${width - 1} columns and ${classCount} classes need ${start.length}. Use fewer columns, as pca() gives, or fewer classes.`,
    );

  const surprise = fastSurpriseLoss(examples) ?? surpriseLoss(examples);
  const { point, lastJump } = minimise(penalised(surprise, C, width), start, maxIter);
  const lines = linesOf(point, width);
  const isPerfect = (): boolean =>
    rows.every((row, i) => argmax(scoresOf(lines, row)) === truths[i]);
  // With no bottom, the loss flattens out while each jump still moves some scores a long way.
  const isDrifting = (jump: number[]): boolean =>
    rows.some(
      (row) => extent(scoresOf(linesOf(jump, width), row)).reduce((low, high) => high - low) > 0.1,
    );
  if (C === Infinity && (lastJump ? isDrifting(lastJump) : isPerfect()))
    throw new ConvergenceError(
      `${NAME} has no best weights: some rows can be separated perfectly, so larger weights always fit better. Give C a finite value, such as 1.`,
    );
  if (!lastJump)
    throw new ConvergenceError(
      `${NAME} did not converge in ${maxIter} steps. Scale the features, lower C, or raise maxIter.`,
    );
  if (classCount === 2) return lines;
  // Adding the same to every class's score changes no probability. As in scikit-learn, they average 0.
  const common = range(width).map((j) => mean(lines.map((line) => line[j])));
  return lines.map((line) => line.map((weight, j) => weight - common[j]));
}

function columnMeans(rows: Rows): number[] {
  const totals = rows[0].map(() => 0);
  for (const row of rows) for (let j = 0; j < row.length; j++) totals[j] += row[j];
  return totals.map((total) => total / rows.length);
}
