import { positionOfMost, positionsByLabel, range, sortedUnique, take, type Label } from '../arrays';
import type { Kernel } from './kernel-matrix';
import { solve, type Limits } from './smo';

/** The boundary between two classes, with only the rows that have any weight. */
export interface Contest {
  readonly first: number;
  readonly second: number;
  readonly rows: readonly number[];
  readonly weights: readonly number[];
  readonly intercept: number;
}

/** Fits a boundary for each pair of classes. `train` has the position of each of `y`'s rows. */
export function holdContests<Y extends Label>(
  kernelOf: (rows: readonly number[]) => Kernel,
  train: readonly number[],
  y: readonly Y[],
  limits: Limits,
): { classes: Y[]; members: number[][]; contests: Contest[] } {
  const classes = sortedUnique(y);
  const byClass = positionsByLabel(y);
  const members = classes.map((label) => take(train, byClass.get(label) ?? []));
  const contests: Contest[] = [];
  for (let first = 0; first < members.length; first++) {
    for (let second = first + 1; second < members.length; second++) {
      const rows = members[first].concat(members[second]);
      const { weights, intercept } = solve(
        kernelOf(rows),
        rows.length,
        members[first].length,
        limits,
      );
      const weighted = range(rows.length).filter((i) => weights[i] !== 0);
      contests.push({
        first,
        second,
        intercept,
        rows: take(rows, weighted),
        weights: weighted.map((i) => weights[i]),
      });
    }
  }
  return { classes, members, contests };
}

/** A contest's verdict on one point, from its similarity to each row. Above zero, the first class wins. */
export function verdictOf({ rows, weights, intercept }: Contest, similarity: Float64Array): number {
  let total = 0;
  for (let i = 0; i < rows.length; i++) total += weights[i] * similarity[rows[i]];
  return total + intercept;
}

/** Gives a function that names the class that wins most contests at a point. */
export function judge<Y>(
  classes: readonly Y[],
  contests: readonly Contest[],
): (similarity: Float64Array) => Y {
  const wins = classes.map(() => 0);
  return (similarity) => {
    for (let i = 0; i < wins.length; i++) wins[i] = 0;
    for (const contest of contests)
      wins[verdictOf(contest, similarity) > 0 ? contest.first : contest.second]++;
    return classes[positionOfMost(wins)];
  };
}
