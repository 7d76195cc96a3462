import { range, take, type Label } from '../arrays';
import {
  checkTargets,
  checkWholeNumber,
  numericFrame,
  refuseOthers,
  sameColumnsAs,
  trainingFrame,
} from '../checks';
import { frozen, type FittedModel, type Model } from '../estimator';
import type { Features } from '../frame';
import { pack, zeros } from '../packed';
import { variance } from '../statistics';
import { holdContests, judge, verdictOf } from './contests';
import { lookedUpKernel, measuredKernel, type Kernel } from './kernel-matrix';
import { keptSimilarities, similarities } from './rbf-kernel';

const NAME = 'svc';
const MOST_ROWS = 20_000;
/** A shared kernel ends up with every pair of rows, which for this many is 32 MB. */
const MOST_SHARED_ROWS = 2000;

export interface SvcOptions {
  /** The most weight that one training row may get. Higher fits the training rows more closely. Default 1. */
  readonly C?: number;
  /**
   * How fast similarity fades with distance. "auto" is 1 / features. "scale", the default, also
   * divides by the variance of all the cells taken together.
   */
  readonly gamma?: number | 'auto' | 'scale';
  /** After this many steps for one pair of classes, `fit` throws a `ConvergenceError`. Default 1,000,000. */
  readonly maxIter?: number;
}

export interface FittedSvc<Y extends Label> extends FittedModel<Y> {
  /** The classes, in sorted order. */
  readonly classes: readonly Y[];
  /** The gamma that was used, as a number. */
  readonly gamma: number;
  /** The positions of the training rows that have any weight: the support vectors. */
  readonly support: readonly number[];
  /** For each row, a verdict for each pair of classes: (0, 1), (0, 2), (1, 2)… Above zero, the first of the pair wins. */
  decisionFunction(X: Features): number[][];
}

/**
 * A support vector classifier with the RBF kernel. Training rows vote for their class, each by its
 * weight times its similarity to the new row. Every pair of classes has its own contest, and the
 * class that wins most of them is the answer. A tie goes to the class that sorts first.
 */
export function svc<Y extends Label = Label>({
  C = 1,
  gamma: wanted = 'scale',
  maxIter = 1_000_000,
  ...others
}: SvcOptions = {}): Model<Y, FittedSvc<Y>> {
  refuseOthers(others);
  if (!isPositive(C)) throw new RangeError(`C must be a number above 0, but got ${C}.`);
  if (wanted !== 'auto' && wanted !== 'scale' && !isPositive(wanted)) {
    throw new RangeError(`gamma must be "auto", "scale" or a number above 0, but got ${wanted}.`);
  }
  checkWholeNumber('maxIter', maxIter, 1);
  const limits = { C, maxIter };
  return {
    fit(X, y) {
      const { columns, rows } = numericFrame(NAME, trainingFrame(NAME, X), 'refuse');
      checkTargets(NAME, rows.length, y);
      const gamma =
        typeof wanted === 'number'
          ? wanted
          : 1 / (columns.length * (wanted === 'auto' ? 1 : variance(rows.flat())) || 1);
      if (!isPositive(gamma))
        throw new RangeError(
          `${NAME} cannot work out gamma, because the values are too large or too small. Scale the features first.`,
        );
      if (rows.length > MOST_ROWS)
        throw new RangeError(
          `${NAME} keeps a number for each pair of rows, so it takes at most ${MOST_ROWS}, but got ${rows.length}. Fit it on a sample.`,
        );

      const kernelOf = (some: readonly number[]): Kernel => measuredKernel(take(rows, some), gamma);
      const { classes, members, contests } = holdContests(kernelOf, range(rows.length), y, limits);

      // From here on, only the rows that have any weight matter.
      const placeOf = rows.map(() => -1);
      for (const contest of contests) for (const row of contest.rows) placeOf[row] = 0;
      const support = ([] as number[]).concat(...members).filter((row) => placeOf[row] === 0);
      support.forEach((row, place) => (placeOf[row] = place));
      const vectors = pack(take(rows, support), columns.length);
      const boundaries = contests.map((contest) => ({
        ...contest,
        rows: take(placeOf, contest.rows),
      }));

      const checked = sameColumnsAs(NAME, X);
      const atEach = <Answer>(
        later: Features,
        answer: (similarity: Float64Array) => Answer,
      ): Answer[] => {
        const points = pack(numericFrame(NAME, checked(later), 'refuse').rows, columns.length);
        const buffer = zeros(support.length + 3);
        return range(points.count).map((point) =>
          answer(similarities(points, point, vectors, gamma, buffer)),
        );
      };
      return frozen<FittedSvc<Y>>({
        classes: [...classes],
        gamma,
        support,
        decisionFunction: (later) =>
          atEach(later, (similarity) => boundaries.map((one) => verdictOf(one, similarity))),
        predict: (later) => atEach(later, judge(classes, boundaries)),
      });
    },
    acrossSplits({ rows, y, splits, alone }) {
      // "scale" gives each split a gamma of its own, and so a kernel of its own.
      if (wanted === 'scale' || splits.length < 2 || rows.length > MOST_SHARED_ROWS) return alone;
      const width = rows[0].length;
      const similarityOf = keptSimilarities(
        pack(rows, width),
        wanted === 'auto' ? 1 / width : wanted,
      );
      const kernelOf = (some: readonly number[]): Kernel => lookedUpKernel(some, similarityOf);
      return ({ train, test }) => {
        if (train.length === 0) return alone({ train, test });
        const { classes, contests } = holdContests(kernelOf, train, take(y, train), limits);
        const answer = judge(classes, contests);
        return test.map((row) => answer(similarityOf(row)));
      };
    },
  };
}

function isPositive(value: number): boolean {
  return Number.isFinite(value) && value > 0;
}
