import type { Table } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { CLASSES } from './sizes';

const [VALIDATION_ROWS, TEST_ROWS] = [100, 169];
export const TWO_FEATURES = ['mean_radius', 'mean_texture'];

/** `y` is 1 for malignant, and 0 for benign. */
type Lumps = ml.Examples<number>;
type Deal = Record<'training' | 'validation' | 'test' | 'unsealed', Lumps>;

/** Seals the test part first. The `unsealed` rows are then cut into the other two parts. */
export function deal(cancer: Table, randomState: number, features = TWO_FEATURES): Deal {
  const X = cancer.select(features).rows as number[][];
  const y = cancer.categories('diagnosis').map((name) => CLASSES.indexOf(name));
  const cut = (lumps: Lumps, testSize: number): Lumps[] =>
    ml.splitExamples(lumps, { testSize, stratify: lumps.y, randomState });
  const [unsealed, test] = cut({ X, y }, TEST_ROWS);
  const [training, validation] = cut(unsealed, VALIDATION_ROWS);
  return { training, validation, test, unsealed };
}

export function knn(nNeighbors: number): ml.Model<number> {
  return ml.makePipeline(ml.standardScaler(), ml.kNeighborsClassifier<number>({ nNeighbors }));
}

/** The accuracy of `knn(k)` for each k. One search serves them all, as the nearest come first. */
export function accuracies({ X, y }: Lumps, scored: Lumps, ks: readonly number[]): number[] {
  const scaler = ml.standardScaler().fit(X);
  const model = ml.kNeighborsClassifier<number>({ nNeighbors: Math.max(...ks) });
  const voters = model.fit(scaler.transform(X), y).kNeighbors(scaler.transform(scored.X));
  const votes = voters.map((nearest) => ml.cumsum(nearest.map(({ index }) => y[index])));
  const answers = (k: number): number[] => votes.map((sums) => Number(sums[k - 1] > k / 2));
  return ks.map((k) => ml.accuracyScore(scored.y, answers(k)));
}
