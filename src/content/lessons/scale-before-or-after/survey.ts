import { alike, choice, definePart, slider } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { GRAPES, MEASUREMENTS, SEED, SIX, WAY_NAMES, WAYS } from './names';
import { scaleHalves, thinned } from './scale-halves';
import { halves, similarities } from './scaling';

const PERCENT = { min: 0, max: 100, step: 5, unit: '%' };

/** The wines, and the first split of the main experiment. */
export const survey = definePart({
  data: ['wine'],
  settings: { seed: SEED },
  view: {
    way: choice('Scale', 'own', WAYS),
    kept: slider('Other grapes', 100, PERCENT),
  },
  run({ data: { wine }, settings: { seed } }) {
    const X = wine.select(SIX) as ml.Frame<number>;
    const y = wine.categories('target').map((code) => GRAPES[Number(code)]);
    const [split] = halves('stratified', seed, 1).split(y);
    const columns = Object.entries(MEASUREMENTS).map(([name, label]) => {
      const values = wine.numbers(name);
      return { name, label, mean: ml.mean(values), sd: ml.standardDeviation(values) };
    });
    const seen = (['unscaled', 'training'] as const).map(
      (way) => similarities(way, X, split).filter((row) => Math.max(...row) >= 0.1).length,
    );
    const [proline, acid] = ['proline', 'malic_acid'].map((name) => ml.extent(wine.numbers(name)));
    const grapes = split.train.map((row) => GRAPES.indexOf(y[row]));
    // For each way and each stop of the slider, the SVM's answers, as one digit for each test wine.
    const answers = Object.fromEntries(
      WAY_NAMES.map((way) => [
        way,
        ml.range(PERCENT.max / PERCENT.step + 1).map((stop) => {
          const [known, fresh] = scaleHalves(way, X, thinned(split, y, stop * PERCENT.step));
          return ml.svc<number>({ gamma: 'auto' }).fit(known, grapes).predict(fresh).join('');
        }),
      ]),
    );
    columns.sort((a, b) => b.sd - a.sd);
    return { X, y, split, seen, proline, acid, columns, answers };
  },
  figures({ y, split, seen, proline, acid }) {
    const fixed = { settings: null };
    return {
      ...alike('d', fixed, {
        wines: [y.length, 'The number of rows in the file. None has a gap.'],
        half: [split.test.length, 'The number of wines in each half.'],
        prolineLow: [proline[0], 'The smallest value of proline.'],
        prolineHigh: [proline[1], 'The largest value of proline.'],
        seenUnscaled: [seen[0], 'Test wines like a training wine, in one split, unscaled.', {}],
        seenScaled: [seen[1], 'Test wines like a training wine, in one split, scaled.', {}],
      }),
      acidLow: { ...fixed, value: acid[0], format: '.2f', how: 'The least malic acid.' },
      acidHigh: { ...fixed, value: acid[1], format: '.2f', how: 'The most malic acid.' },
    };
  },
  claims: ({ columns, split, seen }) => ({
    fiveWidest: {
      statement: 'The six features are the five with the largest SD, and alcohol.',
      holds: columns.slice(0, 5).every(({ name }) => SIX.includes(name)),
    },
    blind: {
      statement: 'Under 10% of test wines are like a training wine when raw; over 90% when scaled.',
      holds: seen[0] < 0.1 * split.test.length && seen[1] > 0.9 * split.test.length,
    },
  }),
});
