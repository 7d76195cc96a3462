import type { Table } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import type { Scored } from './counts';

const CATEGORIES = ['phase', 'time_of_day', 'bird_size'];

/** Fits the model on half of the strikes, and scores the other two quarters. */
export function scoreStrikes(strikes: Table, seed: number): [validation: Scored, test: Scored] {
  const X = strikes.select([...CATEGORIES, 'speed_knots']);
  const y = strikes.numbers('damaged');
  const half = { testSize: 0.5, randomState: seed };
  const first = ml.trainTestSplit(X, y, { ...half, stratify: y });
  const second = ml.trainTestSplit(first.XTest, first.yTest, { ...half, stratify: first.yTest });

  const prepare = ml.usualPreparation(CATEGORIES, ['speed_knots']);
  const model = ml
    .makePipeline(prepare, ml.logisticRegression<number>())
    .fit(first.XTrain, first.yTrain);

  function score(rows: typeof X, truth: readonly number[]): Scored {
    const percents = model.predictProba(rows).map(([, damage]) => 100 * damage);
    const [undamaged, damaged] = [0, 1].map((label) =>
      percents.filter((_, i) => truth[i] === label),
    );
    return { damaged, undamaged };
  }
  return [score(second.XTrain, second.yTrain), score(second.XTest, second.yTest)];
}
