// What a threshold does to scored strikes. The labs use this too, so it holds no model.
import { slider } from 'honest-score/kit';

/** The probability of damage that the model gave each strike, in per cent, by what really happened. */
export interface Scored {
  readonly damaged: readonly number[];
  readonly undamaged: readonly number[];
}

export interface Counts {
  readonly found: number;
  readonly missed: number;
  readonly falseAlarms: number;
  readonly cleared: number;
}

export const THRESHOLD = slider('Threshold', 50, { min: 0, max: 60, unit: '%' });

/** Every whole percentage, so that a list made from this one is indexed by its threshold. */
export const THRESHOLDS = Array.from({ length: THRESHOLD.max + 1 }, (_, percent) => percent);

/** The alarm sounds for every strike at or above the threshold. */
export function countsAt({ damaged, undamaged }: Scored, threshold: number): Counts {
  const found = damaged.filter((probability) => probability >= threshold).length;
  const falseAlarms = undamaged.filter((probability) => probability >= threshold).length;
  const [missed, cleared] = [damaged.length - found, undamaged.length - falseAlarms];
  return { found, missed, falseAlarms, cleared };
}

export const recallOf = ({ found, missed }: Counts): number => found / (found + missed);

/** With no alarms it has no value. We give 0, as scikit-learn does. */
export const precisionOf = ({ found, falseAlarms }: Counts): number =>
  found === 0 ? 0 : found / (found + falseAlarms);

export const falsePositiveRateOf = ({ falseAlarms, cleared }: Counts): number =>
  falseAlarms / (falseAlarms + cleared);

/** A false alarm costs 1. */
export const costOf = ({ missed, falseAlarms }: Counts, missCost: number): number =>
  missCost * missed + falseAlarms;

/** The threshold with the lowest cost, from the counts at `THRESHOLDS`. Of equals, the lowest wins. */
export function cheapest(table: readonly Counts[], missCost: number): number {
  const costs = table.map((counts) => costOf(counts, missCost));
  return THRESHOLDS[costs.indexOf(Math.min(...costs))];
}
