import { alike, definePart, defineQuestion } from 'honest-score/kit';
import * as ml from 'honest-score/ml';

const SIZES = ['bill_depth_mm', 'flipper_length_mm', 'body_mass_g'];

/** What the right program in the exercise prints. */
export const listing = definePart({
  data: ['penguins'],
  settings: { seed: { type: 'seed', default: 0 } },
  run({ data: { penguins }, settings: { seed } }) {
    const birds = penguins.dropMissing(SIZES);
    const [X, y] = [birds.select(SIZES), birds.categories('species')];
    const model = ml.makePipeline(ml.standardScaler(), ml.kNeighborsClassifier<string>());
    const cv = ml.stratifiedKFold({ shuffle: true, randomState: seed });
    return ml.crossValScore(model, X, y, { cv, scoring: ml.accuracyScore });
  },
  figures: (score) =>
    alike('.1%', {
      birdsAccuracy: [score, 'Mean accuracy of kNN for species, from three standardised sizes.'],
    }),
});

export const practice = defineQuestion(
  {
    trueAccuracy: [[0.8, 0.85, 0.9], '.0%', 'A made-up accuracy.'],
    freshRows: [[100, 25, 50, 75], 'd', 'A made-up number of test rows.'],
  },
  ({ trueAccuracy: p, freshRows: n }) => ({
    ...alike('.1%', {
      testSd: [Math.sqrt((p * (1 - p)) / n), 'The square root of p(1 − p)/n.'],
      oneRowSd: [Math.sqrt(p * (1 - p)), 'The square root of p(1 − p).'],
    }),
    oneRowVariance: { value: p * (1 - p), format: '.4f', how: 'This is p(1 − p).' },
    testVariance: { value: (p * (1 - p)) / n, format: '.4f', how: 'This is p(1 − p)/n.' },
  }),
);
