import type { Table } from 'honest-score/kit';
import * as ml from 'honest-score/ml';

const CATEGORIES = ['phase', 'time_of_day', 'bird_size'];

export const SETTINGS = { seed: { type: 'seed', default: 0 } } as const;

const CLASSIFIERS = {
  plain: () => ml.logisticRegression<number>(),
  balanced: () => ml.logisticRegression<number>({ classWeight: 'balanced' }),
  tree: () => ml.decisionTreeClassifier<number>(),
  bigLeaves: () => ml.decisionTreeClassifier<number>({ minSamplesLeaf: 50 }),
};
type ModelName = keyof typeof CLASSIFIERS;

export function pipelineFor(name: ModelName): ml.Model<number, ml.FittedClassifier<number>> {
  const prepare = ml.usualPreparation(CATEGORIES, ['speed_knots']);
  const classifier: ml.Model<number, ml.FittedClassifier<number>> = CLASSIFIERS[name]();
  return ml.makePipeline(prepare, classifier);
}

export const FOLDS = ml.stratifiedKFold({ nSplits: 5 });

export function partsOf(strikes: Table, seed: number): ml.TrainTest<number> {
  const y = strikes.numbers('damaged');
  const X = strikes.select([...CATEGORIES, 'speed_knots']);
  return ml.trainTestSplit(X, y, { stratify: y, randomState: seed });
}
