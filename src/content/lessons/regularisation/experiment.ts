import { alike, defineExperiment, definePart, stops } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { ALPHAS, meanMiss, MOST_DAYS, partsOf, search } from './days';
import { practice } from './practice';
import { units } from './units';

const WEATHER = { data: ['newYork'], settings: { seed: { type: 'seed', default: 0 } } } as const;
/** Each is fitted with every alpha, so that a drag need not wait. More would delay a reshuffle. */
const DAY_COUNTS = [1, 2, 3, 5, 7, 10, 15, 20, 25, MOST_DAYS];

export const forecast = definePart({
  ...WEATHER,
  view: {
    days: stops('Past days used', MOST_DAYS, DAY_COUNTS),
    alpha: stops('Penalty, alpha', 0, ALPHAS),
  },
  run({ data: { newYork }, settings: { seed } }) {
    const fits = DAY_COUNTS.map((count) => {
      const { few, validation } = partsOf(newYork, seed, count);
      const scaler = ml.standardScaler().fit(few.X);
      const [seen, unseen] = [few, validation].map(({ X, y }) => ({
        X: scaler.transform(X).rows as number[][],
        y,
      }));
      return ALPHAS.map((alpha) => {
        const model = (alpha ? ml.ridge({ alpha }) : ml.linearRegression()).fit(seen.X, seen.y);
        // The page carries every fit, and a bar cannot show more digits than these.
        const weights = model.coef.map((weight) => Math.round(weight * 100) / 100);
        return { weights, training: meanMiss(model, seen), later: meanMiss(model, unseen) };
      });
    });
    const { few } = partsOf(newYork, seed);
    const searched = search(few, seed).bestParams;
    return { fits, firstRow: [few.y[0], ...few.X[0]], searched };
  },
  figures: ({ fits, searched }) => ({
    searched: { value: searched, format: 'd', how: 'The alpha that grid search picks.' },
    ...alike('.1f °C', {
      oneValidation: [fits[0][0].later, 'Mean miss on the days of 2014.', { days: 1 }],
      plainValidation: [fits[fits.length - 1][0].later, 'Mean miss on the days of 2014.'],
    }),
  }),
  claims({ fits, searched }) {
    const [[one], all] = [fits[0], fits[fits.length - 1]];
    const [plain, ten, huge, found] = [0, 10, 10000, searched].map((at) => all[ALPHAS.indexOf(at)]);
    return {
      moreIsWorse: {
        statement: 'Unpenalised, 30 days beat one in training, but miss by over 1 °C more in 2014.',
        holds: plain.training < one.training && plain.later > one.later + 1,
      },
      penaltyHelps: {
        statement: 'Alpha 10 shrinks the weights, and misses less in 2014.',
        holds: Math.hypot(...ten.weights) < Math.hypot(...plain.weights) && ten.later < plain.later,
      },
      tooMuch: {
        statement: 'At alpha 10,000 every weight is under 0.1, and the miss in 2014 is over 7 °C.',
        holds: huge.weights.every((weight) => Math.abs(weight) < 0.1) && huge.later > 7,
      },
      searchIsNear: {
        statement: 'In 2014, the searched alpha misses by under 0.7 °C more than the best alpha.',
        holds: found.later - Math.min(...ml.pluck(all, 'later')) < 0.7,
      },
    };
  },
});

/** The test year. Training on many days is the control: if few rows do the harm, it should vanish. */
const verdict = definePart({
  ...WEATHER,
  run({ data: { newYork }, settings: { seed } }) {
    const [short, long] = [partsOf(newYork, seed, 1), partsOf(newYork, seed)];
    return (['few', 'many'] as const).map((part) => ({
      one: meanMiss(ml.linearRegression().fit(short[part].X, short[part].y), short.test),
      plain: meanMiss(ml.linearRegression().fit(long[part].X, long[part].y), long.test),
      ridge: meanMiss(search(long[part], seed), long.test),
    }));
  },
  figures: ([few, many]) =>
    alike('.1f °C', {
      fewOne: [few.one, 'Mean miss in 2015: one feature, few rows.'],
      fewPlain: [few.plain, 'Mean miss in 2015: 30 features, few rows, no penalty.'],
      fewRidge: [few.ridge, 'Mean miss in 2015: 30 features, few rows, a searched alpha.'],
      manyOne: [many.one, 'Mean miss in 2015: one feature, all the rows.'],
      manyPlain: [many.plain, 'Mean miss in 2015: 30 features, all the rows, no penalty.'],
      manyRidge: [many.ridge, 'Mean miss in 2015: 30 features, all the rows, a searched alpha.'],
    }),
  claims: ([few, many]) => ({
    repairsMost: {
      statement:
        'With few rows, ridge undoes over half of the harm, but gains under 0.3 °C on one feature.',
      holds: few.plain - few.ridge > (few.plain - few.one) / 2 && few.ridge > few.one - 0.3,
    },
    rowsCure: {
      statement: 'With all the rows, 30 features beat one, and ridge changes under 0.1 °C.',
      holds: many.plain < many.one && Math.abs(many.plain - many.ridge) < 0.1,
    },
  }),
});

export default defineExperiment({ forecast, verdict, units, practice });
