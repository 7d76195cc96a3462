import { alike, definePart, stops } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { ALPHAS, DAY_COUNTS, MOST_DAYS } from './choices';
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

const ALL_DAYS = DAY_COUNTS.indexOf(MOST_DAYS);

const landmarks = (fits: readonly Fit[][]): Record<'one' | 'plain' | 'ten' | 'huge', Fit> => ({
  one: fits[0][0],
  plain: fits[ALL_DAYS][0],
  ten: fits[ALL_DAYS][ALPHAS.indexOf(10)],
  huge: fits[ALL_DAYS][ALPHAS.indexOf(10000)],
});

export const forecast = definePart({
  data: ['newYork'],
  settings: { seed: { type: 'seed', default: 0 } },
  view: {
    days: stops('Past days used', MOST_DAYS, DAY_COUNTS),
    alpha: stops('Penalty, alpha', 0, ALPHAS),
  },
  run({ data: { newYork }, settings: { seed } }) {
    const { few, validation } = partsOf(newYork, seed);
    return {
      rowCount: few.y.length,
      firstRow: { past: few.X[0], high: few.y[0] },
      // By the number of past days, and then by alpha.
      fits: DAY_COUNTS.map((count) => fitEachAlpha(latest(few, count), latest(validation, count))),
      searched: search(few, seed).bestParams,
    };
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
    const curve = fits[ALL_DAYS].map(({ validation }) => validation);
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
