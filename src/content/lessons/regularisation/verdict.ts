import { alike, definePart } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { latest, meanMiss, partsOf, scrambled, search, type Days } from './days';

/** The test year. Training on many days is the control: if few rows do the harm, it should vanish. */
export const verdict = definePart({
  data: ['newYork'],
  settings: { seed: { type: 'seed', default: 0 } },
  run({ data: { newYork }, settings: { seed } }) {
    const { few, many, test } = partsOf(newYork, seed);
    const missesAfter = (days: Days, later = test): Record<'one' | 'plain' | 'ridge', number> => ({
      one: meanMiss(ml.linearRegression().fit(latest(days, 1).X, days.y), latest(later, 1)),
      plain: meanMiss(ml.linearRegression().fit(days.X, days.y), later),
      ridge: meanMiss(search(days, seed), later),
    });
    // A second control: does ridge do as well when the extra features say nothing?
    const random = new ml.RandomState(seed);
    const noise = missesAfter(scrambled(few, random), scrambled(test, random));
    return { few: missesAfter(few), many: missesAfter(many), noise, manyDays: many.y.length };
  },
  figures: ({ few, many, manyDays }) => ({
    manyDays: {
      value: manyDays,
      format: 'd',
      how: 'The days of 2012 and 2013 that have 30 earlier days in the file.',
      settings: null,
    },
    ...alike(
      '.1f °C',
      { protocol: 'fitted on 2012 and 2013, and tested on 2015' },
      {
        fewOne: [few.one, 'Mean miss with one feature and few rows.'],
        fewPlain: [few.plain, 'Mean miss with 30 features, few rows and no penalty.'],
        fewRidge: [few.ridge, 'Mean miss with 30 features, few rows and a searched alpha.'],
        manyOne: [many.one, 'Mean miss with one feature and all the rows.'],
        manyPlain: [many.plain, 'Mean miss with 30 features, all the rows and no penalty.'],
        manyRidge: [many.ridge, 'Mean miss with 30 features, all the rows and a searched alpha.'],
      },
    ),
  }),
  claims: ({ few, many, noise }) => ({
    repairsMost: {
      statement: 'With few rows, ridge undoes over half of the harm done by the extra features.',
      holds: few.plain - few.ridge > (few.plain - few.one) / 2,
    },
    simpleHoldsUp: {
      statement: 'With few rows, ridge does not beat the one-feature model by as much as 0.3 °C.',
      holds: few.ridge > few.one - 0.3,
    },
    noiseIsHarder: {
      statement:
        'With the extra features shuffled, both models miss by over 1 °C more than yesterday alone, and ridge does worse than with the real ones.',
      holds: Math.min(noise.plain, noise.ridge) > noise.one + 1 && noise.ridge > few.ridge,
    },
    rowsCure: {
      statement:
        'With all the rows, 30 features beat one, and ridge changes the miss by under 0.1 °C.',
      holds: many.plain < many.one && Math.abs(many.plain - many.ridge) < 0.1,
    },
  }),
});
