import {
  splitPredictor,
  standardScaler,
  svc,
  take,
  takeRows,
  type Frame,
  type Split,
} from 'honest-score/ml';
import type { Way } from './names';

/** The two halves as the model gets them. Only `training` is what a pipeline would do. */
export function scaleHalves(
  way: Way,
  X: Frame,
  { train, test }: Split,
): [train: Frame, test: Frame] {
  const [XTrain, XTest] = [takeRows(X, train), takeRows(X, test)];
  if (way === 'unscaled') return [XTrain, XTest];
  const scaler = standardScaler().fit(way === 'together' ? X : XTrain);
  const testScaler = way === 'own' ? standardScaler().fit(XTest) : scaler;
  return [scaler.transform(XTrain), testScaler.transform(XTest)];
}

/** Fits an SVM on the training half, and gives its answers for the test half. */
export function answers(
  way: Way,
  X: Frame,
  y: readonly string[],
  split: Split,
  gamma: 'auto' | 'scale' = 'auto',
): string[] {
  const [XTrain, XTest] = scaleHalves(way, X, split);
  return svc<string>({ gamma }).fit(XTrain, take(y, split.train)).predict(XTest);
}

/** `answers` for many splits. Two of the ways give every split the same rows, so their similarities are worked out once. */
export function answersAcross(
  way: Way,
  X: Frame,
  y: readonly string[],
  splits: readonly Split[],
  gamma: 'auto' | 'scale' = 'auto',
): (split: Split) => string[] {
  if (way === 'own' || way === 'training') return (split) => answers(way, X, y, split, gamma);
  const rows = way === 'together' ? standardScaler().fit(X).transform(X) : X;
  return splitPredictor(svc<string>({ gamma }), rows, y, splits);
}

export function countRight(
  predicted: readonly string[],
  y: readonly string[],
  { test }: Split,
): number {
  return predicted.filter((answer, i) => answer === y[test[i]]).length;
}
