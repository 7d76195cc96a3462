import type { Label } from '../ml/arrays';
import type { Split } from '../ml/splitters/splitter';
import { isConstant } from '../ml/constant';
import { mean, standardDeviation, sum } from '../ml/statistics';
import { nameOf, type Candidate } from './plan';
import type { Problem } from './problem';
import { scoreBaseline, type FoldScore } from './score-fold';

export interface Entry {
  readonly name: string;
  /** The baseline has none. */
  readonly candidate?: Candidate;
  readonly scores: readonly number[];
  readonly mean: number;
  /** Of the folds' scores, dividing by one less than their number. */
  readonly sd: number;
  readonly ties: number;
}

export interface Results {
  /** In the order of the problem's candidates. */
  readonly entries: readonly Entry[];
  readonly baseline: Entry;
  /** Under a split by group or time: the baseline if it could see all the rows, and so gave every fold one answer. */
  readonly fixed?: Entry;
  readonly rows: number;
  /** The class that the metric is about, if it is about one. */
  readonly positive?: Label;
  /** How many predictions each candidate made. */
  readonly predictions: number;
  readonly testToTrain: number;
}

/** Digits past this place depend on the order in which the scores were added. */
export const SURE_DECIMALS = 10;

/** `outcomes` has a list for each candidate, with a score for each split. */
export function resultsOf(
  problem: Problem,
  splits: readonly Split[],
  outcomes: readonly (readonly FoldScore[])[],
): Results {
  const entry = (name: string, scores: number[], ties = 0): Entry => ({
    name,
    scores,
    ties,
    ...summaryOf(scores),
  });
  const all = [...problem.y.keys()];
  const predictions = sum(splits.map(({ test }) => test.length));
  return {
    entries: problem.candidates.map((candidate, i) => ({
      ...entry(
        nameOf(candidate),
        outcomes[i].map(({ score }) => score),
        sum(outcomes[i].map(({ ties }) => ties)),
      ),
      candidate,
    })),
    baseline: entry(
      'Baseline',
      splits.map((split) => scoreBaseline(problem, split)),
    ),
    fixed:
      problem.plan.split === 'random'
        ? undefined
        : entry(
            'Fixed answer',
            splits.map(({ test }) => scoreBaseline(problem, { train: all, test })),
          ),
    rows: all.length,
    positive: problem.positive,
    predictions,
    testToTrain: predictions / sum(splits.map(({ train }) => train.length)),
  };
}

export function summaryOf(scores: readonly number[]): Pick<Entry, 'mean' | 'sd'> {
  return {
    mean: settled(mean(scores)),
    sd: isConstant(scores) ? 0 : settled(standardDeviation(scores, 1)),
  };
}

/**
 * A mean of exactly 0.6875 can come out a hair to either side, and then be shown as 0.687 or 0.688.
 * This puts it back on the tie. The exported script rounds off the same digits, so both show the same.
 */
function settled(value: number): number {
  const short = Number(value.toFixed(4));
  return Number(value.toFixed(SURE_DECIMALS)) === short ? short : value;
}
