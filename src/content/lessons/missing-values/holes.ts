import { alike, choice, definePart, repeatPart, slider } from 'honest-score/kit';
import * as ml from 'honest-score/ml';

const [DROP, FILL] = [{ method: 'drop' }, { method: 'fill' }];
const knn = ml.makePipeline(ml.standardScaler(), ml.kNeighborsClassifier<string>());

export const holes = definePart({
  data: ['wine'],
  settings: {
    chance: slider('Chance of a blank', 10, { min: 0, max: 50, unit: '%' }),
    where: choice('Blanks in', 'anywhere', { anywhere: 'All wines', oneCultivar: 'Grape 1' }),
    seed: { type: 'seed', default: 0 },
  },
  view: { method: choice('Repair', 'drop', { drop: 'Drop', fill: 'Fill' }) },
  run({ data: { wine }, settings }) {
    const y = wine.categories('target');
    const random = new ml.RandomState(settings.seed);
    // Every cell always gets its draw, so a higher chance adds blanks and moves none.
    const X = wine.select(wine.numberNames).rows.map((cells, row) => {
      const limit = settings.where === 'anywhere' || y[row] === '1' ? settings.chance / 100 : 0;
      return cells.map((value) => (random.randomSample() < limit ? null : value));
    });
    const isWhole = (row: number): boolean => !X[row].includes(null);
    const cv = ml.repeatedStratifiedKFold({ randomState: settings.seed });
    const filling = ml.makePipeline(ml.simpleImputer(), knn);
    const fill = ml.crossValScore(filling, X, y, { cv, scoring: ml.accuracyScore });
    const folds = cv.split(y).map(({ train, test }) => {
      const [kept, asked] = [train.filter(isWhole), test.filter(isWhole)];
      if (kept.length < 5 || asked.length === 0) return { hits: [], share: 0 };
      const answers = knn.fit(ml.take(X, kept), ml.take(y, kept)).predict(ml.take(X, asked));
      const hits = asked.map((row, i) => Number(answers[i] === y[row]));
      return { hits, share: ml.sum(hits) / test.length };
    });
    const [hits, shares] = [ml.pluck(folds, 'hits').flat(), ml.pluck(folds, 'share')];
    const drop = ml.scoreFrom(shares, y.length, fill.protocol);
    const blanks = X.map((cells) => ml.range(cells.length).filter((j) => cells[j] === null));
    const kept = y.filter((_, row) => isWhole(row));
    return { y, blanks, kept, drop, fill, answered: hits.length > 0 && ml.mean(hits) };
  },
  figures: ({ y, kept, drop, fill, answered }) => ({
    wines: { value: y.length, format: 'd', settings: null, how: 'The number of rows in the file.' },
    survivors: { value: kept.length, format: 'd', how: 'The number of wines with no blank.' },
    ...alike(
      '.1%',
      { protocol: fill.protocol },
      {
        drop: [drop, 'Mean accuracy of kNN. A dropped test wine counts as wrong.', DROP],
        fill: [fill, 'Mean accuracy of kNN. A blank gets its column’s training mean.', FILL],
        answered: [answered || 0, 'Accuracy of kNN on the test wines with no blank.', DROP],
      },
    ),
  }),
  claims: ({ y, kept, fill }) => ({
    mostRowsGo: {
      statement: 'Between 15% and 35% of the wines have no blank.',
      holds: Math.abs(kept.length / y.length - 0.25) < 0.1,
    },
    fillingHolds: { statement: 'After filling, kNN scores over 92%.', holds: fill.mean > 0.92 },
  }),
});

export const uneven = repeatPart(holes, {
  at: { chance: 30, where: 'oneCultivar' },
  figures: holes.figures,
  claims: ({ kept, answered, drop }) => ({
    survivorsFlatter: {
      statement:
        'Under 5 wines of grape 1 stay. kNN scores over 95% on survivors, under 65% on all.',
      holds:
        kept.filter((grape) => grape === '1').length < 5 &&
        Number(answered) > 0.95 &&
        drop.mean < 0.65,
    },
  }),
});
