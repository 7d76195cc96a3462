import { take, type Label } from '../ml/arrays';
import { oneHotEncoder } from '../ml/encoders/one-hot';
import { ordinalEncoder } from '../ml/encoders/ordinal';
import type { Model, Transformer } from '../ml/estimator';
import type { Frame, Rows } from '../ml/frame';
import { accuracyScore, balancedAccuracyScore, r2Score, type Metric } from '../ml/metrics';
import { dummyClassifier, dummyRegressor } from '../ml/models/dummy';
import { linearRegression } from '../ml/models/linear-regression';
import { svc } from '../ml/models/svc';
import { minMaxScaler } from '../ml/scalers/min-max';
import { robustScaler } from '../ml/scalers/robust';
import { standardScaler } from '../ml/scalers/standard';
import { simpleImputer } from '../ml/simple-imputer';
import type { Split } from '../ml/splitters/splitter';
import type { Candidate, Plan } from './plan';
import type { Problem } from './problem';
import { predictCountingTies } from './ties';

export interface FoldScore {
  readonly score: number;
  /** How many of kNN's predictions a tie in distance decided. */
  readonly ties: number;
}

const SCALERS = {
  none: null,
  minmax: minMaxScaler(),
  standard: standardScaler(),
  robust: robustScaler(),
};
const ENCODERS = { onehot: oneHotEncoder(), ordinal: ordinalEncoder({ unknownValue: -1 }) };
const METRICS = {
  accuracy: accuracyScore,
  balanced_accuracy: balancedAccuracyScore,
  r2: r2Score,
} as Record<Plan['metric'], Metric<Label>>;

/** Fits every step on the split's training rows, and scores on its test rows. */
export function scoreFold(problem: Problem, candidate: Candidate, split: Split): FoldScore {
  const { plan, y } = problem;
  const [training, test] = featuresFor(problem, candidate, split);
  const known = take(y, split.train);
  const model = (candidate.model === 'svm' ? svc({ gamma: 'auto' }) : linearRegression()) as Model;
  const { predicted, ties } =
    candidate.model === 'knn'
      ? predictCountingTies(training, known, test, plan.k, plan.metric === 'r2')
      : { predicted: model.fit(training, known).predict(test), ties: 0 };
  return { score: METRICS[plan.metric](take(y, split.test), predicted), ties };
}

/** The score of always answering the commonest training class, or the training mean. */
export function scoreBaseline({ plan, y }: Problem, { train, test }: Split): number {
  const model = (plan.metric === 'r2' ? dummyRegressor() : dummyClassifier()) as Model;
  const blank = [0];
  const predicted = model
    .fit(
      train.map(() => blank),
      take(y, train),
    )
    .predict(test.map(() => blank));
  return METRICS[plan.metric](take(y, test), predicted);
}

/** The training rows and the test rows as numbers: first the scaled columns, then the encoded ones. */
function featuresFor(
  { plan, numbers, categories }: Problem,
  { scaler, encoder }: Candidate,
  { train, test }: Split,
): Rows[] {
  const block = (
    features: Problem['numbers'],
    steps: readonly (Transformer | null)[],
  ): Frame<number>[] => {
    const columns = features.map(({ name }) => name);
    let parts: Frame[] = [train, test].map((rows) => ({
      columns,
      rows: rows.map((row) => features.map(({ values }) => values[row])),
    }));
    for (const step of steps) {
      const fitted = step?.fit(parts[0]);
      if (fitted) parts = parts.map((part) => fitted.transform(part));
    }
    return parts as Frame<number>[];
  };
  const imputer = plan.missing === 'fill' ? simpleImputer({ strategy: 'median' }) : null;
  const [first, second] = [
    ...(scaler ? [block(numbers, [imputer, SCALERS[scaler]])] : []),
    ...(encoder ? [block(categories, [ENCODERS[encoder]])] : []),
  ];
  return first.map(({ rows }, part) =>
    second ? rows.map((row, i) => row.concat(second[part].rows[i])) : rows,
  );
}
