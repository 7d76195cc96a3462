import { alike, defineLongPart, slider, stops } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { ALPHAS, MOST_DAYS } from './choices';
import { latest, meanMiss, partsOf, search, type Days } from './days';

export interface Fit {
  readonly weights: readonly number[];
  readonly training: number;
  readonly validation: number;
}

/** The page carries hundreds of fits, and a bar cannot show more digits than these. */
const rounded = (weight: number): number => Math.round(weight * 100) / 100;

/** One fit for each alpha, on the same standardised features. */
function fitEachAlpha(training: Days, validation: Days): Fit[] {
  const scaler = ml.standardScaler().fit(training.X);
  const [seen, unseen] = [training, validation].map(({ X, y }) => ({
    X: scaler.transform(X).rows as number[][],
    y,
  }));
  return ALPHAS.map((alpha) => {
    const model = (alpha === 0 ? ml.linearRegression() : ml.ridge({ alpha })).fit(seen.X, seen.y);
    const weights = model.coef.map(rounded);
    return { weights, training: meanMiss(model, seen), validation: meanMiss(model, unseen) };
  });
}

const landmarks = (fits: readonly Fit[][]): Record<'one' | 'plain' | 'ten' | 'huge', Fit> => ({
  one: fits[0][0],
  plain: fits[MOST_DAYS - 1][0],
  ten: fits[MOST_DAYS - 1][ALPHAS.indexOf(10)],
  huge: fits[MOST_DAYS - 1][ALPHAS.indexOf(10000)],
});

export const forecast = defineLongPart({
  data: ['newYork'],
  settings: { seed: { type: 'seed', default: 0 } },
  view: {
    days: slider('Past days used', 30, { min: 1, max: MOST_DAYS }),
    alpha: stops('Penalty, alpha', 0, ALPHAS),
  },
  taskName: 'sets of features',
  // The handle can be on any number of days, so the lab needs them all. Tasks let the workers share them.
  fewestTasks: MOST_DAYS,
  tasks({ data: { newYork }, settings: { seed } }) {
    const { few, validation } = partsOf(newYork, seed);
    return ml.range(MOST_DAYS).map((i) => ({ few, validation, count: i + 1 }));
  },
  runTask: ({ few, validation, count }) =>
    fitEachAlpha(latest(few, count), latest(validation, count)),
  // The fits are by the number of past days less one, and then by alpha.
  combine(fits, { data: { newYork }, settings: { seed } }) {
    const { few } = partsOf(newYork, seed);
    const firstRow = { past: few.X[0], high: few.y[0] };
    return { rowCount: few.y.length, firstRow, fits, searched: search(few, seed).bestParams };
  },
  figures({ rowCount, fits, searched }) {
    const { one, plain, ten, huge } = landmarks(fits);
    const [seen, unseen] = ['Mean miss on the training days.', 'Mean miss on the days of 2014.'];
    return {
      fewDays: { value: rowCount, format: 'd', how: 'The training days.', settings: null },
      searched: {
        value: searched,
        format: 'd',
        how: 'The alpha that grid search picks, from the training days alone.',
        settings: { alpha: null },
      },
      ...alike('.1f °C', {
        oneTraining: [one.training, seen, { days: 1 }],
        oneValidation: [one.validation, unseen, { days: 1 }],
        plainTraining: [plain.training, seen],
        plainValidation: [plain.validation, unseen],
        tenValidation: [ten.validation, unseen, { alpha: 10 }],
        hugeValidation: [huge.validation, unseen, { alpha: 10000 }],
      }),
    };
  },
  claims({ fits, searched }) {
    const { one, plain, ten, huge } = landmarks(fits);
    const curve = fits[MOST_DAYS - 1].map(({ validation }) => validation);
    const squares = ({ weights }: Fit): number => ml.sum(weights.map((weight) => weight ** 2));
    return {
      moreIsWorse: {
        statement:
          'With no penalty, 30 past days beat one in training, but miss by over 1 °C more in 2014.',
        holds: plain.training < one.training && plain.validation > one.validation + 1,
      },
      penaltyHelps: {
        statement:
          'Alpha 10 shrinks the weights, misses more in training, and misses less in 2014.',
        holds:
          squares(ten) < squares(plain) &&
          ten.training > plain.training &&
          ten.validation < plain.validation,
      },
      tooMuch: {
        statement: 'At alpha 10,000 every weight is under 0.1, and the miss in 2014 is over 7 °C.',
        holds: huge.weights.every((weight) => Math.abs(weight) < 0.1) && huge.validation > 7,
      },
      searchIsNear: {
        statement: 'In 2014, the searched alpha misses by under 0.7 °C more than the best alpha.',
        holds: curve[ALPHAS.indexOf(searched)] - Math.min(...curve) < 0.7,
      },
    };
  },
});
