import * as kit from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { GRAPES, mistype, NAMES, SCALERS } from './wines';

const FACTORS = [1, 1.5, 2, 3, 4, 5, 7, 10, 15, 20, 30, 40, 50, 70, 100];
const factor = kit.stops('Typed value', 100, FACTORS, '× true');
const USED = { two: 'These two', all: 'All thirteen' };
const features = kit.choice('Measurements', 'two', USED);
const scaler = kit.choice('Scaler', 'minMax', NAMES);
const seed = { type: 'seed', default: 0 } as const;

/** Flavanoids come first, and then alcohol. */
function winesOf(wine: kit.Table, used: 'two' | 'all' = 'two'): ml.Examples<string> {
  const rest = wine.numberNames.filter((name) => name !== 'flavanoids');
  const names = ['flavanoids', ...(used === 'all' ? rest : ['alcohol'])];
  const y = wine.categories('target').map((code) => GRAPES[Number(code)]);
  return { X: wine.select(names).rows as number[][], y };
}

/** kNN's score after each scaler, in the order of `SCALERS`. */
function scoresOf(X: number[][], y: string[], randomState: number): ml.CrossValidation[] {
  const cv = ml.repeatedStratifiedKFold({ randomState });
  return Object.values(SCALERS)
    .map((make) => ml.makePipeline(make(), ml.kNeighborsClassifier()))
    .map((model) => ml.crossValScore(model, X, y, { cv, scoring: ml.accuracyScore }));
}

function gapBetween(scores: ml.CrossValidation[]): number {
  const [worst, best] = ml.extent(ml.pluck(scores, 'mean'));
  return best - worst;
}

function figuresOf(scores: ml.CrossValidation[]): Record<string, kit.Figure> {
  const how = 'Mean accuracy of kNN (k = 5). The scaler is fitted on each training part.';
  return Object.fromEntries(
    Object.keys(SCALERS).map((name, i) => [
      name,
      { value: scores[i], format: '.1%', how, settings: { scaler: name } },
    ]),
  );
}

export const slip = kit.definePart({
  data: ['wine'],
  settings: { factor, features, seed },
  view: { scaler },
  run({ data: { wine }, settings }) {
    const { X, y } = winesOf(wine, settings.features);
    return { ...winesOf(wine), scores: scoresOf(mistype(X, settings.factor), y, settings.seed) };
  },
  figures: ({ scores }) => figuresOf(scores),
  claims: ({ scores: [minMax, standard, robust] }) => ({
    robustWins: {
      statement: 'Robust scaling beats both other scalers by more than 8 points.',
      holds: robust.mean - Math.max(minMax.mean, standard.mean) > 0.08,
    },
  }),
});

const agreeing: typeof slip = {
  ...slip,
  claims: ({ scores }) => ({
    agree: {
      statement: 'The three scalers score within 2 points of each other.',
      holds: gapBetween(scores) < 0.02,
    },
  }),
};
const clean = { ...agreeing, settings: { factor: { ...factor, default: 1 }, features, seed } };
const thirteen = {
  ...agreeing,
  settings: { factor, features: { ...features, default: 'all' }, seed },
} as const;

/** The control: is a mistyped column as good as no column? */
const causes = kit.definePart({
  data: ['wine'],
  settings: { seed },
  run({ data: { wine }, settings }) {
    const { X, y } = winesOf(wine);
    const splits = ml.repeatedStratifiedKFold({ randomState: settings.seed }).split(y);
    return [X, mistype(X, factor.default), X.map((row) => row.slice(1))].map((rows) => {
      const [{ folds }] = scoresOf(rows, y, settings.seed);
      const trained = folds.filter((_, fold) => splits[fold].train.includes(0));
      return ml.scoreFrom(trained, y.length, 'The folds that train on the first wine');
    });
  },
  // Many wines tie on alcohol alone, so that score is too inexact to print.
  figures: ([right, wrong]) =>
    kit.alike('.1%', {
      right: [right, 'Mean accuracy of kNN after min-max scaling, with no mistake.'],
      wrong: [wrong, 'Mean accuracy of kNN after min-max scaling, with the mistake.'],
    }),
  claims: ([right, wrong, none]) => ({
    columnIsLost: {
      statement:
        'Training on the mistake costs over 15 points, and ends within 5 of alcohol alone.',
      holds: right.mean - wrong.mean > 0.15 && Math.abs(wrong.mean - none.mean) < 0.05,
    },
  }),
});

export const voters = kit.definePart({
  data: ['wine'],
  view: {
    factor,
    scaler,
    flavanoids: kit.slider('Flavanoids', 0.8, { min: 0, max: 5, step: 0.1 }),
    alcohol: kit.slider('Alcohol', 13.8, { min: 11, max: 15, step: 0.05 }),
  },
  run: ({ data: { wine } }) => winesOf(wine),
  regions: {
    x: [0, 5.3],
    y: [10.8, 15.2],
    uses: ['factor', 'scaler'],
    classifier({ data: { wine }, settings }) {
      const { X, y } = winesOf(wine);
      const knn = ml.makePipeline(SCALERS[settings.scaler](), ml.kNeighborsClassifier<string>());
      const model = knn.fit(mistype(X, settings.factor), y);
      return (spots) => model.predict(spots).map((grape) => GRAPES.indexOf(grape));
    },
  },
  figures({ X }) {
    const typed = mistype(X, factor.default);
    const [[robustValue]] = ml.robustScaler().fit(typed).transform(typed).rows as number[][];
    return {
      wines: { value: X.length, format: 'd', how: 'The number of rows in the file.' },
      trueValue: { value: X[0][0], format: '.2f', how: 'The first wine’s flavanoids.' },
      robustValue: {
        value: robustValue,
        format: 'd',
        how: 'The mistyped value, minus the median, divided by the IQR.',
      },
    };
  },
});

export default kit.defineExperiment({ slip, clean, thirteen, causes, voters });
