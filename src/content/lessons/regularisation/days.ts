import type { Table } from 'honest-score/kit';
import * as ml from 'honest-score/ml';

export const [MOST_DAYS, TRAINING_DAYS] = [30, 40];
/** The strengths of penalty on offer. The first is no penalty. */
export const ALPHAS = [0, 0.1, 0.3, 1, 3, 10, 30, 100, 300, 1000, 3000, 10000];

/** For each day, `X` has the highs of the days before it, with yesterday's first, and `y` its own. */
export type Days = ml.Examples<number>;
type Parts = Record<'few' | 'many' | 'validation' | 'test', Days>;

/** `few` is drawn from `many`. The other two parts are later years, as a real forecast's days are. */
export function partsOf(weather: Table, seed: number, pastDays = MOST_DAYS): Parts {
  const [highs, dates] = [weather.numbers('temp_max'), weather.categories('date')];
  const rowsOf = (...years: number[]): number[] =>
    ml
      .range(highs.length)
      .filter((row) => row >= MOST_DAYS && years.includes(parseInt(dates[row])));
  const drawn = new ml.RandomState(seed).shuffled(rowsOf(2012, 2013)).slice(0, TRAINING_DAYS);
  const [few, many, validation, test] = [drawn, rowsOf(2012, 2013), rowsOf(2014), rowsOf(2015)].map(
    (rows) => ({
      X: rows.map((row) => highs.slice(row - pastDays, row).reverse()),
      y: ml.take(highs, rows),
    }),
  );
  return { few, many, validation, test };
}

export function meanMiss(model: ml.FittedModel<number>, { X, y }: Days): number {
  return ml.meanAbsoluteError(y, model.predict(X));
}

/** Chooses alpha by cross-validation within these days, and fits the winner on them all. */
export function search({ X, y }: Days, seed: number): ml.FittedSearch<number, number> {
  const make = (alpha: number): ml.Model<number> =>
    ml.makePipeline(ml.standardScaler(), ml.ridge({ alpha }));
  const cv = ml.kFold({ shuffle: true, randomState: seed });
  return ml
    .gridSearchCV(make, ALPHAS.slice(1), { cv, scoring: 'neg_mean_absolute_error' })
    .fit(X, y);
}
