import { defineExperiment, definePart, slider, type Table } from 'honest-score/kit';
import * as ml from 'honest-score/ml';

function winesOf(wine: Table): { points: number[][]; grapes: number[] } {
  const points = wine.select(['alcohol', 'flavanoids']).rows as number[][];
  return { points, grapes: wine.categories('target').map(Number) };
}

function wineModel(nNeighbors: number): ml.Model<number> {
  return ml.makePipeline(ml.standardScaler(), ml.kNeighborsClassifier<number>({ nNeighbors }));
}

export const memory = definePart({
  data: ['wine'],
  settings: {
    k: slider('Wines that vote', 1, { min: 1, max: 31, step: 2 }),
    seed: { type: 'seed', default: 0 },
  },
  run({ data: { wine }, settings: { k, seed } }) {
    const { points, grapes } = winesOf(wine);
    const [model, cv] = [wineModel(k), ml.repeatedStratifiedKFold({ randomState: seed })];
    const firstShuffle = { cv: ml.stratifiedKFold({ shuffle: true, randomState: seed }) };
    const answers = ml.crossValPredict(model, points, grapes, firstShuffle);
    return {
      points,
      grapes,
      missed: points.filter((_, row) => answers[row] !== grapes[row]),
      seen: ml.accuracyScore(grapes, model.fit(points, grapes).predict(points)),
      unseen: ml.crossValScore(model, points, grapes, { cv, scoring: ml.accuracyScore }),
    };
  },
  regions: {
    x: [10.8, 15],
    y: [0, 5.3],
    uses: ['k'],
    classifier({ data: { wine }, settings: { k } }) {
      const { points, grapes } = winesOf(wine);
      return wineModel(k).fit(points, grapes).predict;
    },
  },
  figures: ({ seen, unseen }) => ({
    seen: {
      value: seen,
      format: '.1%',
      how: 'Accuracy on the wines that the model learned from.',
      rowCount: unseen.rowCount,
      protocol: 'Fitted and scored on the same rows, so the shuffle plays no part',
    },
    unseen: {
      value: unseen,
      format: '.1%',
      how: 'Mean accuracy on wines that the model had not seen.',
    },
  }),
  claims: ({ seen, unseen }) => ({
    flatters: {
      statement: 'The model scores higher on wines it has seen than on new ones.',
      holds: seen > unseen.mean,
    },
  }),
});

export default defineExperiment({ memory });
