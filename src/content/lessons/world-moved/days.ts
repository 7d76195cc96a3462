import type { Table } from 'honest-score/kit';
import * as ml from 'honest-score/ml';

export interface Day {
  readonly year: string;
  readonly features: number[];
  readonly isWet: boolean;
}

export interface MarkedDay extends Day {
  readonly saysWet: boolean;
}

export function daysOf(city: Table, columns: string[]): Day[] {
  const rows = city.select(columns).rows as number[][];
  const precipitation = city.numbers('precipitation');
  return city.categories('date').map((date, i) => ({
    year: date.slice(0, 4),
    features: rows[i],
    isWet: precipitation[i] > 0,
  }));
}

export const featuresOf = (days: readonly Day[]): number[][] => ml.pluck(days, 'features');
export const classesOf = (days: readonly Day[]): number[] => days.map((day) => Number(day.isWet));
export const MODEL = ml.makePipeline(ml.standardScaler(), ml.logisticRegression<number>());

/** Each year of `usedOn` is answered by a model that learned from the other years of `learnedOn`. */
export function markByYear(learnedOn: readonly Day[], usedOn: readonly Day[]): MarkedDay[] {
  return ml.sortedUnique(ml.pluck(usedOn, 'year')).flatMap((year) => {
    const train = learnedOn.filter((day) => day.year !== year);
    const test = usedOn.filter((day) => day.year === year);
    const answers = MODEL.fit(featuresOf(train), classesOf(train)).predict(featuresOf(test));
    return test.map((day, i) => ({ ...day, saysWet: answers[i] === 1 }));
  });
}

export function accuracyOf(days: readonly MarkedDay[]): number {
  return ml.mean(days.map(({ isWet, saysWet }) => Number(isWet === saysWet)));
}

/** Where a model of two features changes its answer: the wind at each of these temperatures. */
export function borderOf(days: readonly Day[], temperatures: readonly number[]): number[][] {
  const model = MODEL.fit(featuresOf(days), classesOf(days));
  return temperatures.map((temperature) => {
    // The log-odds are a straight line in the wind, so two points show where they pass zero.
    const [calm, breezy] = model
      .predictProba([0, 1].map((wind) => [temperature, wind]))
      .map(([dry, wet]) => Math.log(wet / dry));
    return [temperature, calm / (calm - breezy)];
  });
}
