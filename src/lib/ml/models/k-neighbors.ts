import { argmax, sortedUnique, type Label } from '../arrays';
import {
  asOptions,
  checkNumericTargets,
  checkTargets,
  checkWholeNumber,
  numericFrame,
  refuseOthers,
  sameColumnsAs,
  trainingFrame,
} from '../checks';
import { frozen, type FittedClassifier, type FittedModel, type Model } from '../estimator';
import type { Features } from '../frame';
import { mean } from '../statistics';
import type { Neighbour } from './nearest';
import { checkedSearch } from './neighbor-search';
import { sharedSearch } from './shared-search';

export interface NeighborsOptions {
  /** How many training rows have a say. Default 5. */
  readonly nNeighbors?: number;
}

export interface FittedNeighbors<Y extends Label> extends FittedModel<Y> {
  /** For each row, its nearest training rows, nearest first. */
  kNeighbors(X: Features): Neighbour[][];
}

export interface FittedKNeighbors<Y extends Label> extends FittedNeighbors<Y>, FittedClassifier<Y> {
  /** For each row, the share of its neighbours that is in each of `classes`. */
  predictProba(X: Features): number[][];
}

/**
 * k nearest neighbours: a row gets the class that is most common among the k training rows
 * closest to it in a straight line. A tied vote goes to the class that sorts first.
 *
 * Reference: Cover and Hart (1967), "Nearest neighbor pattern classification".
 */
export function kNeighborsClassifier<Y extends Label = Label>(
  options: NeighborsOptions = {},
): Model<Y, FittedKNeighbors<Y>> {
  const k = neighbourCount(options);
  return {
    fit(X, y) {
      const kNeighbors = remember('kNeighborsClassifier', k, X, y);
      const { classes, countVotes, winner } = voting(y);
      return frozen<FittedKNeighbors<Y>>({
        classes: [...classes],
        kNeighbors,
        predict: (later) => kNeighbors(later).map(winner),
        predictProba: (later) =>
          kNeighbors(later).map((neighbours) => countVotes(neighbours).map((votes) => votes / k)),
      });
    },
    acrossSplits({ rows, y, splits, alone }) {
      const search = sharedSearch(rows, k, splits);
      const { winner } = voting(y);
      return (split) => search?.(split)?.map(winner) ?? alone(split);
    },
  };
}

/** The same for numbers: a row gets the mean target of its k nearest training rows. */
export function kNeighborsRegressor(
  options: NeighborsOptions = {},
): Model<number, FittedNeighbors<number>> {
  const k = neighbourCount(options);
  return {
    fit(X, y) {
      const kNeighbors = remember('kNeighborsRegressor', k, X, y);
      checkNumericTargets('kNeighborsRegressor', y);
      const targets = [...y];
      return frozen<FittedNeighbors<number>>({
        kNeighbors,
        predict: (later) =>
          kNeighbors(later).map((neighbours) =>
            mean(neighbours.map(({ index }) => targets[index])),
          ),
      });
    },
  };
}

function neighbourCount(given: NeighborsOptions): number {
  const { nNeighbors = 5, ...others } = asOptions(given);
  refuseOthers(others);
  checkWholeNumber('nNeighbors', nNeighbors, 1);
  return nNeighbors;
}

interface Voting<Y> {
  readonly classes: readonly Y[];
  /** How many of the neighbours are in each class. */
  countVotes(neighbours: readonly Neighbour[]): number[];
  winner(neighbours: readonly Neighbour[]): Y;
}

/** Each neighbour votes for its own class. */
function voting<Y extends Label>(y: readonly Y[]): Voting<Y> {
  const classes = sortedUnique(y);
  const classOfRow = y.map((label) => classes.indexOf(label));
  const countVotes = (neighbours: readonly Neighbour[]): number[] => {
    const votes = classes.map(() => 0);
    for (const { index } of neighbours) votes[classOfRow[index]]++;
    return votes;
  };
  return {
    classes,
    countVotes,
    winner: (neighbours) => classes[argmax(countVotes(neighbours))],
  };
}

/** All that kNN learns is where the training rows are. It keeps a copy, and gives a way to search it. */
function remember(
  name: string,
  k: number,
  X: Features,
  y: readonly Label[],
): (later: Features) => Neighbour[][] {
  const { columns, rows } = numericFrame(name, trainingFrame(name, X), 'refuse');
  checkTargets(name, rows.length, y);
  if (k > rows.length) {
    throw new Error(
      `${name} cannot find ${k} neighbours among ${rows.length} training rows. Lower nNeighbors, or give it more rows.`,
    );
  }
  const copy = { columns: [...columns], rows: rows.map((row) => row.slice()) };
  const search = checkedSearch(name, copy, k);
  const checked = sameColumnsAs(name, X);
  return (later) => search(numericFrame(name, checked(later), 'refuse').rows);
}
