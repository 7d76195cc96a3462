// What a threshold does to scored strikes. The labs use this too, so it holds no model.

/** The probability of damage that the model gave each strike, in per cent, by what really happened. */
export type Scored = Readonly<Record<'damaged' | 'undamaged', number[]>>;
export type Counts = Readonly<Record<'found' | 'missed' | 'falseAlarms', number>>;

/** The alarm sounds for every strike at or above the threshold. */
export function countsAt({ damaged, undamaged }: Scored, threshold: number): Counts {
  const [found, falseAlarms] = [damaged, undamaged].map(
    (percents) => percents.filter((percent) => percent >= threshold).length,
  );
  return { found, missed: damaged.length - found, falseAlarms };
}

/** The counts as the threshold falls past each strike, but only where a curve through them turns. */
export function turningCounts({ damaged, undamaged }: Scored): Counts[] {
  const strikes = [...damaged.map((at) => [at, 1]), ...undamaged.map((at) => [at, 0])];
  let found = 0;
  const all = strikes
    .sort(([a], [b]) => b - a)
    .flatMap(([at, isDamaged], i) => {
      found += isDamaged;
      const counts = { found, missed: damaged.length - found, falseAlarms: i + 1 - found };
      return at === strikes[i + 1]?.[0] ? [] : [counts];
    });
  return all.filter((one, i) => one.found !== all[i - 1]?.found || one.found !== all[i + 1]?.found);
}

export const recallOf = ({ found, missed }: Counts): number => found / (found + missed);

/** With no alarms it has no value. We give 0, as scikit-learn does. */
export const precisionOf = ({ found, falseAlarms }: Counts): number =>
  found === 0 ? 0 : found / (found + falseAlarms);

/** A false alarm costs 1. */
export const costOf = ({ missed, falseAlarms }: Counts, missCost = 10): number =>
  missCost * missed + falseAlarms;

/** The threshold with the lowest cost, from the counts at each whole percentage. Of equals, the lowest wins. */
export function cheapest(table: readonly Counts[], missCost?: number): number {
  const costs = table.map((counts) => costOf(counts, missCost));
  return costs.indexOf(Math.min(...costs));
}
