import type { Table } from 'honest-score/kit';
import * as ml from 'honest-score/ml';

/** `X` has area, then concavity. In `y`, 1 is malignant and 0 is benign. */
export type Lumps = ml.Examples<number>;

export function lumpsOf(cancer: Table): Lumps {
  return {
    X: cancer.select(['mean_area', 'mean_concavity']).rows as number[][],
    y: cancer.categories('diagnosis').map((kind) => Number(kind === 'malignant')),
  };
}

/** Ten ways to deal the lumps into halves. Half is about as many as a picture can hold. */
export function halvings(seed: number): ml.Splitter {
  return ml.stratifiedShuffleSplit({ nSplits: 10, testSize: 0.5, randomState: seed });
}

/** The training half that the pictures show. */
export function firstHalf(lumps: Lumps, seed: number): Lumps {
  return ml.takeExamples(lumps, halvings(seed).split(lumps.y)[0].train);
}
