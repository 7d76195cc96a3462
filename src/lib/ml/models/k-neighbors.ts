import { positionOfMost, range, sortedUnique, type Label } from '../arrays';
import {
  checkNumericTargets,
  checkTargets,
  checkWholeNumber,
  numericFrame,
  refuseOthers,
  sameColumnsAs,
  trainingFrame,
} from '../checks';
import { frozen, type FittedModel, type Model } from '../estimator';
import type { Features } from '../frame';
import { mean } from '../statistics';
import { nearestSearch, neighboursOf, sharedSearch, type Neighbour } from './nearest';
import type { Nearest } from './scan';

export interface NeighborsOptions {
  /** How many training rows have a say. Default 5. */
  readonly nNeighbors?: number;
}

export interface FittedNeighbors<Y extends Label> extends FittedModel<Y> {
  /** For each row, its nearest training rows, nearest first. */
  kNeighbors(X: Features): Neighbour[][];
}

export interface FittedKNeighbors<Y extends Label> extends FittedNeighbors<Y> {
  /** The classes, in sorted order. */
  readonly classes: readonly Y[];
}

/**
 * k nearest neighbours: a row gets the class that is most common among the k training rows
 * closest to it in a straight line. A tied vote goes to the class that sorts first.
 */
export function kNeighborsClassifier<Y extends Label = Label>(
  options: NeighborsOptions = {},
): Model<Y, FittedKNeighbors<Y>> {
  const k = neighbourCount(options);
  return {
    fit(X, y) {
      const { nearestTo, kNeighbors } = remember('kNeighborsClassifier', k, X, y);
      const { classes, vote } = ballot(y, k);
      return frozen<FittedKNeighbors<Y>>({
        classes: [...classes],
        kNeighbors,
        predict: (later) => vote(nearestTo(later).indices),
      });
    },
    acrossSplits({ rows, y, splits, alone }) {
      const search = sharedSearch(rows, k, splits);
      const { vote } = ballot(y, k);
      return (split) => {
        const voters = search?.(split);
        return voters ? vote(voters) : alone(split);
      };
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
      const [{ kNeighbors }, targets] = [remember('kNeighborsRegressor', k, X, y), [...y]];
      checkNumericTargets('kNeighborsRegressor', y);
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

function neighbourCount({ nNeighbors = 5, ...others }: NeighborsOptions): number {
  refuseOthers(others);
  checkWholeNumber('nNeighbors', nNeighbors, 1);
  return nNeighbors;
}

/** `vote` takes the positions of k voters for each point, and gives each point's class. */
function ballot<Y extends Label>(
  y: readonly Y[],
  k: number,
): { classes: Y[]; vote(voters: Float64Array): Y[] } {
  const classes = sortedUnique(y);
  const votes = classes.map(() => 0);
  const classOfRow = y.map((label) => classes.indexOf(label));
  return {
    classes,
    vote: (voters) =>
      range(voters.length / k).map((point) => {
        for (let i = 0; i < votes.length; i++) votes[i] = 0;
        for (let place = point * k; place < (point + 1) * k; place++)
          votes[classOfRow[voters[place]]]++;
        return classes[positionOfMost(votes)];
      }),
  };
}

interface Search extends Pick<FittedNeighbors<Label>, 'kNeighbors'> {
  nearestTo(X: Features): Nearest;
}

/** All that kNN learns is where the training rows are. */
function remember(name: string, k: number, X: Features, y: readonly Label[]): Search {
  const { rows } = numericFrame(name, trainingFrame(name, X), 'refuse');
  checkTargets(name, rows.length, y);
  if (k > rows.length) {
    throw new Error(
      `${name} cannot find ${k} neighbours among ${rows.length} training rows. Lower nNeighbors, or give it more rows.`,
    );
  }
  const [search, checked] = [nearestSearch(rows, k), sameColumnsAs(name, X)];
  const nearestTo = (later: Features): Nearest =>
    search(numericFrame(name, checked(later), 'refuse').rows);
  return {
    nearestTo,
    kNeighbors(later) {
      const found = nearestTo(later);
      return range(found.indices.length / k).map((point) => neighboursOf(found, point));
    },
  };
}
