import { choice, defineExperiment, definePart, slider, type Figure } from 'honest-score/kit';
import { mean } from 'honest-score/ml';
import { januaryOf } from './calendar';
import { errorsOf, MODELS, predict, protocolsAt, type ModelName, type Way } from './trial';

const FOLDS = { before: 'Shuffled', after: 'Forward' };
const ZOOMS = { months: 'Months', years: 'Years', record: 'All' };
const TESTS = { before: 'shuffled folds', after: 'forward folds', future: 'the next five years' };
const UNSHUFFLED = { seeds: 'None: nothing is shuffled' };
const PPM = { format: '.1f', unit: 'ppm' } as const;

export const forecast = definePart({
  data: ['co2'],
  settings: {
    model: choice('Model', 'nearest', MODELS),
    present: slider('The present', 2005, { min: 1990, max: 2015 }),
    seed: { type: 'seed', default: 0 },
  },
  view: {
    side: choice('Folds', 'before', FOLDS),
    zoom: choice('Show', 'record', ZOOMS),
  },
  run({ data: { co2 }, settings: { model, present, seed } }) {
    const months = co2.categories('Date').map((date) => {
      const [year, month] = date.split('-').map(Number);
      return januaryOf(year) + month - 1;
    });
    const ppm = co2.numbers('CO2');
    const series = { months, ppm };
    const protocols = protocolsAt(series, present, seed);
    const [nearest, line, curve] = (['nearest', 'line', 'curve'] as const).map((name) =>
      errorsOf(name, series, protocols),
    );
    // For the picture: each round's test rows, and the model's answers for them.
    const [before, after, future] = Object.values(protocols).map(({ splits }) =>
      splits.map((split) => ({
        test: split.test,
        answers: predict(model, series, split).map((value) => Math.round(100 * value) / 100),
      })),
    );
    // The months that forward folds test, each forecast by the month before it.
    const tested = after.flatMap(({ test }) => test);
    const oneMonth = mean(tested.map((row) => Math.abs(ppm[row] - ppm[row - 1])));
    const errors = { nearest, line, curve };
    return { ...series, errors, rounds: { before, after, future }, oneMonth };
  },
  figures({ errors, oneMonth }) {
    const error = (model: ModelName, way: Way): Figure => ({
      ...PPM,
      ...(way !== 'before' && UNSHUFFLED),
      value: errors[model][way],
      settings: { model, side: way === 'future' ? null : way },
      how: `Mean absolute error on ${TESTS[way]}.`,
    });
    return {
      leaky: error('nearest', 'before'),
      honest: error('nearest', 'after'),
      future: error('nearest', 'future'),
      lineShuffled: error('line', 'before'),
      lineForward: error('line', 'after'),
      lineFuture: error('line', 'future'),
      curveShuffled: error('curve', 'before'),
      curveForward: error('curve', 'after'),
      curveFuture: error('curve', 'future'),
      oneMonth: {
        ...PPM,
        ...UNSHUFFLED,
        value: oneMonth,
        how: 'Mean absolute error of copying the month before, over the last 25 years.',
      },
    };
  },
  claims({ errors, oneMonth }) {
    const { before, after, future } = errors.nearest;
    const best = (way: Way): string =>
      Object.entries(errors).sort(([, a], [, b]) => a[way].mean - b[way].mean)[0][0];
    return {
      futureIsHarder: {
        statement: 'The nearest month’s real error is over three times its shuffled error.',
        holds: future.mean > 3 * before.mean,
      },
      forwardIsCloser: {
        statement: 'For the nearest month, forward folds come closer to the real error.',
        holds: Math.abs(after.mean - future.mean) < Math.abs(before.mean - future.mean),
      },
      distanceMatters: {
        statement: 'The error one month ahead is within 0.3 ppm of the shuffled error.',
        holds: Math.abs(oneMonth - before.mean) < 0.3,
      },
      wrongWinner: {
        statement: 'Shuffling favours the nearest month. The other two tests favour the curve.',
        holds:
          best('before') === 'nearest' && best('after') === 'curve' && best('future') === 'curve',
      },
      noGuarantee: {
        statement: 'The line’s real error is larger than either test says.',
        holds: errors.line.future.mean > Math.max(errors.line.before.mean, errors.line.after.mean),
      },
    };
  },
});

export default defineExperiment({ forecast });
