import { defineExperiment, definePart, slider } from 'honest-score/kit';
import {
  accuracyScore,
  crossValScore,
  kNeighborsClassifier,
  RandomState,
  range,
  stratifiedKFold,
} from 'honest-score/ml';

export const clouds = definePart({
  // To use a CSV file, declare it in src/content/datasets.yaml and add: data: ['name'].
  settings: {
    gap: slider('Gap between the clouds', 2.5, { min: 0, max: 5, step: 0.1 }),
    seed: { type: 'seed', label: 'Draw new points', default: 0 },
  },
  run({ settings: { gap, seed } }) {
    const random = new RandomState(seed);
    const y = range(120).map((row) => (row < 60 ? 'A' : 'B'));
    const offsets = y.map(() => [random.standardNormal(), random.standardNormal()]);
    const X = offsets.map(([across, up], row) => [y[row] === 'B' ? across + gap : across, up]);
    const cv = stratifiedKFold({ shuffle: true, randomState: seed });
    return {
      offsets,
      labels: y,
      score: crossValScore(kNeighborsClassifier(), X, y, { cv, scoring: accuracyScore }),
    };
  },
  figures: ({ score }) => ({
    accuracy: {
      value: score,
      format: '.1%',
      how: 'Mean accuracy of kNN on points that it has not seen.',
    },
  }),
  claims: ({ score }) => ({
    beatsGuessing: { statement: 'The accuracy is above 70%.', holds: score.mean > 0.7 },
    nearGuessing: { statement: 'The accuracy is below 70%.', holds: score.mean < 0.7 },
  }),
});

export default defineExperiment({ clouds });
