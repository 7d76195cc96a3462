import type { Table } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { ALPHAS, MOST_DAYS } from './choices';

const TRAINING_DAYS = 40;

/** For each day, `X` has the highs of the days before it, with yesterday's first, and `y` its own. */
export type Days = ml.Examples<number>;

/** `few` is drawn from `many`. The other two parts are later years, as a real forecast's days are. */
export function partsOf(
  weather: Table,
  seed: number,
): Record<'few' | 'many' | 'validation' | 'test', Days> {
  const highs = weather.numbers('temp_max');
  const years = weather.categories('date').map((date) => Number(date.slice(0, 4)));
  const withHistory = ml.range(highs.length).slice(MOST_DAYS);
  const daysAt = (rows: readonly number[]): Days => ({
    X: rows.map((row) => highs.slice(row - MOST_DAYS, row).reverse()),
    y: ml.take(highs, rows),
  });
  const early = withHistory.filter((row) => years[row] <= 2013);
  return {
    few: daysAt(new ml.RandomState(seed).shuffled(early).slice(0, TRAINING_DAYS)),
    many: daysAt(early),
    validation: daysAt(withHistory.filter((row) => years[row] === 2014)),
    test: daysAt(withHistory.filter((row) => years[row] === 2015)),
  };
}

/** The same rows, with only the latest days as features. */
export function latest({ X, y }: Days, count: number): Days {
  return { X: X.map((highs) => highs.slice(0, count)), y };
}

/** The same rows, with every feature but yesterday's shuffled among them, and so useless. */
export function scrambled({ X, y }: Days, random: ml.RandomState): Days {
  const columns = ml.range(MOST_DAYS).map((day) => {
    const column = X.map((highs) => highs[day]);
    return day === 0 ? column : random.shuffled(column);
  });
  return { X: X.map((_, row) => columns.map((column) => column[row])), y };
}

export function meanMiss(model: ml.FittedModel<number>, { X, y }: Days): number {
  return ml.meanAbsoluteError(y, model.predict(X));
}

/** Chooses alpha by cross-validation within these days, and fits the winner on them all. */
export function search({ X, y }: Days, seed: number): ml.FittedSearch<number, number> {
  const make = (alpha: number): ml.Model<number> =>
    ml.makePipeline(ml.standardScaler(), ml.ridge({ alpha }));
  const cv = ml.kFold({ shuffle: true, randomState: seed });
  const scoring = 'neg_mean_absolute_error';
  return ml.gridSearchCV(make, ALPHAS.slice(1), { cv, scoring }).fit(X, y);
}
