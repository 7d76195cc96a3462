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
