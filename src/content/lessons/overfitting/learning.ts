import { alike, byKey, definePart, stops } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { deal, knn, TWO_FEATURES } from './lumps';
import { MIDDLE_K, ROW_COUNTS, SEED } from './sizes';

const [FEW, HALF, ALL] = [40, 160, 320];
const FOLDS = { protocol: 'five stratified folds, on three shuffles' };
const at = (curve: readonly number[], rows: number): number => curve[ROW_COUNTS.indexOf(rows)];

/** Learning curves on the unsealed rows alone, since they too guide a choice. */
export const learning = definePart({
  data: ['cancer'],
  settings: { seed: SEED },
  view: { rows: stops('Training rows', ALL, ROW_COUNTS) },
  run({ data: { cancer }, settings: { seed } }) {
    const cv = ml.repeatedStratifiedKFold({ nRepeats: 3, randomState: seed });
    const options = { cv, trainSizes: ROW_COUNTS, shuffle: true, randomState: seed };
    const [two, thirty] = [TWO_FEATURES, cancer.numberNames].map((features) => {
      const { X, y } = deal(cancer, seed, features).unsealed;
      const sizes = ml.learningCurve(knn(MIDDLE_K), X, y, { ...options, scoring: 'accuracy' });
      return byKey(['train', 'test'], (part) => sizes.map((size) => size[part].mean));
    });
    return { training: two.train, two: two.test, thirty: thirty.test };
  },
  figures: ({ two, thirty }) =>
    alike('.1%', FOLDS, {
      fewRows: [at(two, FEW), 'Mean validation accuracy with two features.', { rows: FEW }],
      halfRows: [at(two, HALF), 'Mean validation accuracy with two features.', { rows: HALF }],
      allRows: [at(two, ALL), 'Mean validation accuracy with two features.'],
      allFeatures: [at(thirty, ALL), 'Mean validation accuracy with all thirty features.'],
    }),
  claims: ({ training, two, thirty }) => ({
    flattens: {
      statement: 'With two features, going from 160 rows to 320 gains under 1.5 points.',
      holds: at(two, ALL) - at(two, HALF) < 0.015,
    },
    smallGap: {
      statement: 'At 320 rows, training is under 2.5 points above validation.',
      holds: at(training, ALL) - at(two, ALL) < 0.025,
    },
    featuresHelp: {
      statement: 'At 320 rows, thirty features beat two by over 4 points.',
      holds: at(thirty, ALL) - at(two, ALL) > 0.04,
    },
  }),
});
