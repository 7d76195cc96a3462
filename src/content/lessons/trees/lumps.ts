import type { Table } from 'honest-score/kit';
import * as ml from 'honest-score/ml';

/** `X` has area, then concavity. In `y`, 1 is malignant. `shown` is the training half in the picture. */
type Halved = ml.Examples<number> & { cv: ml.Splitter; shown: ml.Examples<number> };

/** Ten ways to deal the lumps into halves. Half is about as many as a picture can hold. */
export function halve(cancer: Table, randomState: number, units = 'raw'): Halved {
  const rows = cancer.select(['mean_area', 'mean_concavity']).rows as number[][];
  const X = rows.map(([area, concavity]) => [units === 'log' ? Math.log(area) : area, concavity]);
  const y = cancer.categories('diagnosis').map((kind) => Number(kind === 'malignant'));
  const cv = ml.stratifiedShuffleSplit({ nSplits: 10, testSize: 0.5, randomState });
  return { X, y, cv, shown: ml.takeExamples({ X, y }, cv.split(y)[0].train) };
}
