import { alike, defineExperiment, definePart, isInside, stops } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { deals } from './deals';
import { learning } from './learning';
import { accuracies, deal, knn } from './lumps';
import { KS, LARGEST_K, MIDDLE_K, PLANE, SMALLEST_K, SEED } from './sizes';

const [SEEN, UNSEEN] = ['Accuracy on the training part.', 'Accuracy on the validation set.'];

/** One deal: both curves, and the one look at the test part. */
export const choosing = definePart({
  data: ['cancer'],
  settings: { seed: SEED },
  view: { k: stops('Voters, k', MIDDLE_K, KS) },
  run({ data: { cancer }, settings: { seed } }) {
    const { training, validation, test } = deal(cancer, seed);
    const [seen, unseen] = [training, validation].map((part) => accuracies(training, part, KS));
    const best = ml.argmax(unseen);
    const [onTest] = accuracies(training, test, [KS[best]]);
    const counts = [training, validation, test].map(({ y }) => y.length);
    const drawn = ml.range(counts[0]).filter((row) => isInside(PLANE, training.X[row]));
    const [lumps, baseline] = [ml.takeExamples(training, drawn), 1 - ml.mean(validation.y)];
    return { lumps, counts, seen, unseen, best, onTest, baseline };
  },
  regions: {
    ...PLANE,
    uses: ['k', 'seed'],
    classifier({ data: { cancer }, settings: { k, seed } }) {
      const { X, y } = deal(cancer, seed).training;
      return knn(k).fit(X, y).predict;
    },
  },
  figures: ({ counts, seen, unseen, best, onTest, baseline }) => ({
    ...alike('d', {
      lumps: [ml.sum(counts), 'The lumps in the file.', null],
      trained: [counts[0], 'The lumps in the training part.', null],
      validated: [counts[1], 'The lumps in the validation set.', null],
      tested: [counts[2], 'The lumps in the test part.', null],
      bestK: [KS[best], 'The k with the best validation score.'],
    }),
    ...alike('.1%', {
      smallTraining: [seen[0], SEEN, { k: SMALLEST_K }],
      smallValidation: [unseen[0], UNSEEN, { k: SMALLEST_K }],
      middleTraining: [seen[KS.indexOf(MIDDLE_K)], SEEN, { k: MIDDLE_K }],
      middleValidation: [unseen[KS.indexOf(MIDDLE_K)], UNSEEN, { k: MIDDLE_K }],
      largeTraining: [seen[KS.indexOf(LARGEST_K)], SEEN, { k: LARGEST_K }],
      largeValidation: [unseen[KS.indexOf(LARGEST_K)], UNSEEN, { k: LARGEST_K }],
      bestValidation: [unseen[best], UNSEEN, { k: KS[best] }],
      bestTest: [onTest, 'Accuracy on the test part.', { k: KS[best] }],
      baseline: [baseline, 'The share of the validation set that is benign.', null],
    }),
  }),
  claims: ({ seen, unseen, baseline }) => ({
    memorises: {
      statement: 'At k = 1, training is perfect, and validation is over 5 points lower.',
      holds: seen[0] === 1 && unseen[0] < 0.95,
    },
    onlyBaseline: {
      statement: 'At the largest k, the validation score equals the baseline.',
      holds: Math.abs(unseen[KS.length - 1] - baseline) < 1e-9,
    },
  }),
});

export default defineExperiment({ choosing, deals, learning });
