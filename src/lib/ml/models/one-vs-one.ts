import { argmax, take } from '../arrays';
import type { Rows } from '../frame';
import { fitBoundary, type Boundary } from './boundary';
import type { SolverOptions } from './smo';

export interface PairwiseBoundaries {
  /** The positions of the rows that any boundary needs, class by class. */
  readonly support: number[];
  /** For the classes (0, 1), (0, 2), (1, 2)… Each names its rows by their places in `support`. */
  readonly boundaries: Boundary[];
}

/**
 * One versus one: a boundary separates only two classes, so every pair of classes gets its own,
 * fitted on the rows of those two. `members` has the positions of each class's rows.
 *
 * Reference: Hsu and Lin (2002), "A comparison of methods for multiclass support vector machines".
 */
export function fitEachPair(
  rows: Rows,
  members: readonly (readonly number[])[],
  options: SolverOptions,
): PairwiseBoundaries {
  const boundaries: Boundary[] = [];
  for (let first = 0; first < members.length; first++) {
    for (let second = first + 1; second < members.length; second++) {
      const both = members[first].concat(members[second]);
      const boundary = fitBoundary(take(rows, both), members[first].length, options);
      boundaries.push({ ...boundary, support: take(both, boundary.support) });
    }
  }

  // Boundaries share rows. With one list of them, a point is compared with each row only once.
  const isNeeded = rows.map(() => false);
  for (const boundary of boundaries) for (const row of boundary.support) isNeeded[row] = true;
  const support: number[] = [];
  const placeOf = rows.map(() => -1);
  for (const ofClass of members) {
    for (const row of ofClass) {
      if (!isNeeded[row]) continue;
      placeOf[row] = support.length;
      support.push(row);
    }
  }
  return {
    support,
    boundaries: boundaries.map((one) => ({ ...one, support: take(placeOf, one.support) })),
  };
}

/** The class that wins most pairs, given a decision value for each pair. A tie goes to the first. */
export function mostWins(classCount: number, decisionValues: readonly number[]): number {
  const wins: number[] = [];
  for (let i = 0; i < classCount; i++) wins.push(0);
  let pair = 0;
  for (let first = 0; first < classCount; first++) {
    for (let second = first + 1; second < classCount; second++) {
      wins[decisionValues[pair] > 0 ? first : second]++;
      pair++;
    }
  }
  return argmax(wins);
}
