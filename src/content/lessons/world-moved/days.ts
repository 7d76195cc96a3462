import type { Table } from 'honest-score/kit';
import * as ml from 'honest-score/ml';

/** `wet`, `said` and `right` are 1 or 0. */
export type Day = { features: number[]; wet: number; said: number; right: number };

const MODEL = ml.makePipeline(ml.standardScaler(), ml.logisticRegression<number>());
export const TWO = ['temp_max', 'wind'];

const examplesOf = (city: Table, columns: string[]): ml.Examples<number> => ({
  X: city.select(columns).rows as number[][],
  y: city.numbers('precipitation').map((amount) => Number(amount > 0)),
});

/** Each year of `usedOn` is answered by a model that learned from the other years of `learnedOn`. Both have the same dates. */
export function answer(learnedOn: Table, usedOn: Table, columns = TWO): Day[] {
  const years = usedOn.categories('date').map((date) => date.slice(0, 4));
  const splits = ml.groupKFold({ nSplits: 4 }).split(years, years);
  const [learned, used] = [examplesOf(learnedOn, columns), examplesOf(usedOn, columns)];
  const said: number[] = [];
  for (const { train, test } of splits) {
    const { X, y } = ml.takeExamples(learned, train);
    MODEL.fit(X, y)
      .predict(ml.take(used.X, test))
      .forEach((label, i) => (said[test[i]] = label));
  }
  return used.y.map((wet, i) => ({
    features: used.X[i],
    wet,
    said: said[i],
    right: Number(said[i] === wet),
  }));
}

export const shareOf = (days: readonly Day[], mark: 'wet' | 'said' | 'right' = 'right'): number =>
  ml.mean(ml.pluck(days, mark));

/** The model's log-odds of “wet”: where they start, and what each degree and each m/s adds. */
export function lineOf(city: Table): number[] {
  const { X, y } = examplesOf(city, TWO);
  // prettier-ignore
  const probabilities = MODEL.fit(X, y).predictProba([[0, 0], [1, 0], [0, 1]]);
  const [start, warmer, windier] = probabilities.map(([dry, wet]) => Math.log(wet / dry));
  return [start, warmer - start, windier - start];
}
