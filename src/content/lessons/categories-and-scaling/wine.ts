import { alike, choice, definePart, type Table } from 'honest-score/kit';
import * as ml from 'honest-score/ml';

const seed = { type: 'seed', default: 0 } as const;

function scoreKnn(
  scaler: ml.Scaler | null,
  X: ml.Frame,
  wines: Table,
  randomState: number,
): ml.CrossValidation {
  const how = { cv: ml.repeatedStratifiedKFold({ randomState }), scoring: ml.accuracyScore };
  const model = ml.makePipeline(scaler, ml.kNeighborsClassifier());
  return ml.crossValScore(model, X, wines.categories('target'), how);
}

export const spreads = definePart({
  data: ['wine'],
  run({ data: { wine: wines } }) {
    const X = wines.select(wines.numberNames);
    return { rowCount: wines.rowCount, names: X.columns, sds: ml.standardScaler().fit(X).scale };
  },
  figures({ rowCount, sds }) {
    const [smallest, largest] = ml.extent(sds);
    return {
      ...alike('d', {
        wines: [rowCount, 'The number of rows in the file. None has a gap.'],
        measurements: [sds.length, 'The number of numeric columns in the file.'],
        largestSd: [largest, 'The largest standard deviation among the measurements.'],
      }),
      smallestSd: { value: smallest, format: '.3f', how: 'The smallest such standard deviation.' },
      largestShare: {
        value: largest ** 2 / ml.sum(sds.map((sd) => sd ** 2)),
        format: '.1%',
        how: 'The share of the widest measurement in the squared distance, over every pair of wines.',
      },
    };
  },
  claims: ({ names, sds }) => ({
    prolineIsWidest: {
      statement: 'Proline has the largest standard deviation.',
      holds: names[ml.argmax(sds)] === 'proline',
    },
  }),
});

/** A phone has room for only some of the measurements. */
const DRAWN = ['alcohol', 'magnesium', 'flavanoids', 'color_intensity', 'hue', 'proline'];

export const wine = definePart({
  data: ['wine'],
  settings: { seed },
  view: {
    scaling: choice('Scaling', 'none', {
      none: 'None',
      minMax: 'Min-max',
      standard: 'Standard',
      robust: 'Robust',
    }),
  },
  run({ data: { wine: wines }, settings }) {
    const X = wines.select(wines.numberNames);
    const sds = ml.standardScaler().fit(X).scale;
    const scalers = [null, ml.minMaxScaler(), ml.standardScaler(), ml.robustScaler()];
    const [none, minMax, standard, robust] = scalers.map((scaler) => {
      // The picture scales all the wines together. The score does not: it refits in every fold.
      const { centre, scale } = scaler?.fit(X) ?? {
        centre: sds.map(() => 0),
        scale: sds.map(() => 1),
      };
      const variances = sds.map((sd, i) => (sd / scale[i]) ** 2);
      const drawn = DRAWN.map((name) => X.columns.indexOf(name)).map((i) => ({
        centre: centre[i],
        scale: scale[i],
        share: variances[i] / ml.sum(variances),
      }));
      return { drawn, score: scoreKnn(scaler, X, wines, settings.seed) };
    });
    return {
      measurements: DRAWN.map((name) => ({
        label: wines.column(name).label,
        values: wines.numbers(name),
      })),
      grapes: wines.categories('target').map((code) => `Grape ${code}`),
      scalings: { none, minMax, standard, robust },
    };
  },
  figures({ scalings: { none, minMax, standard, robust } }) {
    const { protocol, rowCount, folds } = none.score;
    const how = 'Mean accuracy of kNN (k = 5), with any scaler fitted on each training part.';
    return {
      ...alike('.1%', {
        none: [none.score, how, { scaling: 'none' }],
        minMax: [minMax.score, how, { scaling: 'minMax' }],
        standard: [standard.score, how, { scaling: 'standard' }],
        robust: [robust.score, how, { scaling: 'robust' }],
      }),
      ...alike(
        'd',
        { protocol, rowCount },
        {
          wins: [ml.countWins(standard.score, none.score), 'The folds that standardising wins.'],
          folds: [folds.length, 'The number of folds in all repeats together.'],
        },
      ),
    };
  },
  claims({ scalings: { none, minMax, standard, robust } }) {
    const [worst, best] = ml.extent([minMax, standard, robust].map(({ score }) => score.mean));
    return {
      scalingHelps: {
        statement: 'Every scaler gains more than 20 points over no scaling.',
        holds: worst - none.score.mean > 0.2,
      },
      scalingMattersMore: {
        statement: 'The gain from scaling is over ten times the gap between the scalers.',
        holds: worst - none.score.mean > 10 * (best - worst),
      },
    };
  },
});

export const leak = definePart({
  data: ['wine'],
  settings: { seed },
  run({ data: { wine: wines }, settings }) {
    const X = wines.select(wines.numberNames);
    const scaledFirst = ml.standardScaler().fit(X).transform(X);
    const leaky = (shuffle: number): ml.CrossValidation =>
      scoreKnn(null, scaledFirst, wines, shuffle);
    const gaps = ml
      .range(10)
      .map((i) => leaky(i).mean - scoreKnn(ml.standardScaler(), X, wines, i).mean);
    return { score: leaky(settings.seed), gaps };
  },
  figures: ({ score }) => ({
    score: {
      value: score,
      format: '.1%',
      how: 'Mean accuracy of kNN (k = 5) when all the wines are standardised before they are split. Not an honest estimate.',
    },
  }),
  claims: ({ gaps }) => ({
    changesSign: {
      statement:
        'Over seeds 0 to 9, scaling before the split scores higher on some and lower on others.',
      holds: gaps.some((gap) => gap > 0) && gaps.some((gap) => gap < 0),
    },
  }),
});
