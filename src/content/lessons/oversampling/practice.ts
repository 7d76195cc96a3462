import { alike, definePart } from 'honest-score/kit';
import * as ml from 'honest-score/ml';

const COPIES = 25;
const copyRare: ml.Sampler = {
  sample(y) {
    const rare = ml.range(y.length).filter((row) => y[row]);
    return [...ml.range(y.length), ...ml.range(COPIES).flatMap(() => rare)];
  },
};

/** What the right program in the exercise prints. */
export const practice = definePart({
  data: ['seattle'],
  settings: { seed: { type: 'seed', default: 0 } },
  run({ data: { seattle }, settings: { seed: randomState } }) {
    const X = seattle.select(['temp_max', 'temp_min', 'wind']);
    const y = seattle.categories('weather').map((kind) => Number(kind === 'drizzle'));
    const model = ml.makePipeline(copyRare, ml.standardScaler(), ml.kNeighborsClassifier<number>());
    const cv = ml.stratifiedShuffleSplit({ nSplits: 1, testSize: 0.25, randomState });
    return ml.crossValScore(model, X, y, { cv, scoring: ml.balancedAccuracyScore });
  },
  figures: (score) =>
    alike('.1%', {
      drizzle: [
        score,
        'Balanced accuracy of kNN for drizzle in Seattle, with copies of the training part alone.',
      ],
    }),
});
