import { alike, defineLongPart } from 'honest-score/kit';
import * as ml from 'honest-score/ml';

const STUDIES = 10;
const KNOWN = 40;
const FIVE_FOLDS = { cv: ml.stratifiedKFold({ nSplits: 5 }), scoring: 'accuracy' } as const;
const search = ml.gridSearchCV(
  (k) => ml.makePipeline(ml.standardScaler(), ml.kNeighborsClassifier<string>({ nNeighbors: k })),
  [1, 3, 5, 7, 9, 11, 15, 21],
  FIVE_FOLDS,
);

/** What the listing prints. */
export const tuning = defineLongPart({
  data: ['cancer'],
  settings: { seed: { type: 'seed', default: 0 } },
  taskName: 'studies',
  tasks: ({ settings }) => ml.seedsFrom(settings.seed, STUDIES),
  runTask(randomState, { data: { cancer } }) {
    const X = cancer.select(['mean_texture', 'mean_smoothness']).rows;
    const y = cancer.categories('diagnosis');
    const split = ml.trainTestSplit(X, y, { testSize: y.length - KNOWN, stratify: y, randomState });
    const winner = search.fit(split.XTrain, split.yTrain);
    const nested = ml.crossValScore(search, split.XTrain, split.yTrain, FIVE_FOLDS).mean;
    return [winner.bestScore, nested, ml.accuracyScore(split.yTest, winner.predict(split.XTest))];
  },
  combine: (studies) => ml.range(3).map((score) => ml.mean(studies.map((study) => study[score]))),
  figures: ([best, nested, sealed]) =>
    alike(
      '.0%',
      { rowCount: KNOWN, protocol: `The mean of ${STUDIES} random samples` },
      {
        tunedBest: [best, 'The best cross-validated accuracy among eight values of k.'],
        tunedNested: [nested, 'The nested accuracy of the search for k.'],
        tunedSealed: [sealed, 'The accuracy of the chosen k on all the other lumps.'],
      },
    ),
  claims: ([best, nested, sealed]) => ({
    tuningFlatters: {
      statement: 'On average, the best score is above both the nested and the sealed score.',
      holds: best > nested && best > sealed,
    },
  }),
});
