import type { Table } from 'honest-score/kit';
import * as ml from 'honest-score/ml';

const FEATURES = 'alcohol malic_acid alcalinity_of_ash magnesium color_intensity proline';
const SVM = ml.svc<string>({ gamma: 'auto' });

export type Way = 'own' | 'together' | 'unscaled';

const standardised = (X: ml.Features): ml.Features => ml.standardScaler().fit(X).transform(X);

/** Gives the test wines of a split that the SVM gets wrong, under each way of scaling. */
export function mistakeFinder(
  wine: Table,
  splits: ml.Split[],
): (split: ml.Split) => Record<Way, number[]> {
  const [X, y] = [wine.select(FEATURES.split(' ')), wine.categories('target')];
  const predictors = [X, standardised(X)].map((rows) => ml.splitPredictor(SVM, rows, y, splits));
  return (split) => {
    const { train, test } = split;
    const [XTrain, XTest] = [train, test].map((rows) => standardised(ml.takeRows(X, rows)));
    const [unscaled, together, own] = [
      ...predictors.map((predict) => predict(split)),
      SVM.fit(XTrain, ml.take(y, train)).predict(XTest),
    ].map((answers) => test.filter((row, i) => answers[i] !== y[row]));
    return { unscaled, together, own };
  };
}
