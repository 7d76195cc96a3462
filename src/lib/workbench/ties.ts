import { mostFrequent, sortedUnique, take, type Label } from '../ml/arrays';
import type { Rows } from '../ml/frame';
import { nearestSearch, neighboursOf } from '../ml/models/nearest';
import { mean } from '../ml/statistics';
import { dot, squaredDistance } from '../ml/vectors';

/**
 * kNN's predictions, and how many of them a tie decided. Where several rows are equally far at the
 * k-th place, ours takes the earliest, and each of scikit-learn's algorithms has its own way.
 */
export function predictCountingTies(
  training: Rows,
  y: readonly Label[],
  test: Rows,
  k: number,
  isRegression: boolean,
): { predicted: Label[]; ties: number } {
  const places = Math.min(k + 1, training.length);
  const nearest = nearestSearch(training, places)(test);
  let ties = 0;
  const predicted = test.map((point, position) => {
    const found = neighboursOf(nearest, position);
    const edge = found[k - 1].distance ** 2;
    // scikit-learn expands the square, so its rounding grows with the point's distance from zero.
    const slack = 1e-10 * edge + 1e-14 * dot(point, point);
    if (found.length > k && found[k].distance ** 2 - edge <= slack) {
      const [closer, tied]: Label[][] = [[], []];
      training.forEach((row, i) => {
        const beyond = squaredDistance(row, point) - edge;
        if (beyond <= slack) (beyond < -slack ? closer : tied).push(y[i]);
      });
      if (isRegression ? new Set(tied).size > 1 : possibleWinners(closer, tied, k).length > 1)
        ties++;
    }
    const votes = take(
      y,
      found.slice(0, k).map(({ index }) => index),
    );
    return isRegression ? mean(votes as number[]) : mostFrequent(votes);
  });
  return { predicted, ties };
}

/** The classes that could win the vote, if the places that `closer` leaves are filled from `tied`. */
export function possibleWinners(
  closer: readonly Label[],
  tied: readonly Label[],
  k: number,
): Label[] {
  const classes = sortedUnique([...closer, ...tied]);
  const countIn = (labels: readonly Label[]): number[] =>
    classes.map((label) =>
      labels.reduce<number>((count, other) => count + Number(other === label), 0),
    );
  const [sure, spare] = [countIn(closer), countIn(tied)];
  const places = k - closer.length;
  return classes.filter((_, own) => {
    const taken = Math.min(places, spare[own]);
    // A rival that sorts earlier wins a level vote, so it must stay one behind.
    const room = classes.map((__, rival) =>
      rival === own
        ? 0
        : Math.min(spare[rival], sure[own] + taken - sure[rival] - Number(rival < own)),
    );
    return room.every((count) => count >= 0) && room.reduce((a, b) => a + b) >= places - taken;
  });
}
