import type { Table } from 'honest-score/kit';
import * as ml from 'honest-score/ml';

export const TEST_DAYS = 100;
/** Training on this many leaves a round thousand. */
const TRAINING_DAYS = 461;

/** For each day that the model did not learn from: 1 if it is right, and 0 if not. Our own test comes first. */
export function markUnseenDays(seattle: Table, seed: number): number[] {
  const X = seattle.select(['temp_max', 'temp_min', 'wind']);
  const isWet = seattle.numbers('precipitation').map((amount) => Number(amount > 0));
  const unseen = new ml.RandomState(seed).shuffled(ml.range(seattle.rowCount));
  // These are the places from which scikit-learn's train_test_split takes its training rows.
  const train = unseen.splice(TEST_DAYS, TRAINING_DAYS);
  const model = ml
    .makePipeline(ml.standardScaler(), ml.logisticRegression<number>())
    .fit(ml.takeRows(X, train), ml.take(isWet, train));
  const answers = model.predict(ml.takeRows(X, unseen));
  return unseen.map((day, i) => Number(answers[i] === isWet[day]));
}

/** Tests of `size` days, each picked from the first `among`. A day can be picked more than once. */
export function pickTests(count: number, size: number, among: number, seed: number): number[][] {
  const random = new ml.RandomState(seed);
  return ml.range(count).map(() => ml.range(size).map(() => random.randint(among)));
}
