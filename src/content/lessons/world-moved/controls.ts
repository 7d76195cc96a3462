import { mean, sum } from 'honest-score/ml';
import { shareOf, type Day } from './days';

/** The control for the base rate: the accuracy on these days if this share of them were wet. */
export function remix(days: Day[], wetShare: number, weights = days.map(() => 1)): number {
  const [onDry, onWet] = [0, 1].map((wet) => {
    const own = days.map((day, i) => (day.wet === wet ? weights[i] : 0));
    return sum(days.map(({ right }, i) => right * own[i])) / sum(own);
  });
  return wetShare * onWet + (1 - wetShare) * onDry;
}

/**
 * `share` of the days away have a match. The others are accuracies: on the matches, on those
 * days themselves, on the rest of the days away, and on the matches at those days' base rate.
 */
type Match = Record<'share' | 'home' | 'away' | 'rest' | 'remixed', number>;

/**
 * The control for the inputs. Days are alike if they share a cell of a grid with these widths.
 * Each day away is replaced by the home days like it, which keeps the home city's rule.
 */
export function match(home: Day[], away: Day[], widths: readonly number[]): Match {
  const cellOf = ({ features }: Day): string =>
    features.map((value, i) => Math.floor(value / widths[i])).join();
  const [here, there] = [home, away].map((days) =>
    days
      .map(cellOf)
      .reduce(
        (counts, cell) => counts.set(cell, (counts.get(cell) ?? 0) + 1),
        new Map<string, number>(),
      ),
  );
  const weights = home.map(cellOf).map((cell) => (there.get(cell) ?? 0) / Number(here.get(cell)));
  const familiar = away.filter((day) => here.has(cellOf(day)));
  return {
    share: familiar.length / away.length,
    home: mean(home.map(({ right }, i) => right * weights[i])) / mean(weights),
    away: shareOf(familiar),
    rest: shareOf(away.filter((day) => !here.has(cellOf(day)))),
    remixed: remix(home, shareOf(familiar, 'wet'), weights),
  };
}
