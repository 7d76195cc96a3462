import { alike, choice, defineExperiment, definePart, slider, stops } from 'honest-score/kit';
import { mean, mostFrequent, RandomState } from 'honest-score/ml';
import { rowsOf, trial } from './trial';

const SEED = { type: 'seed', default: 0 } as const;
const TEN_SEEDS = { seeds: '0 to 9' };
const SPLITS = { before: 'By row', after: 'By country' };
const PICTURES = { table: 'Table', trails: 'Trails' };

export const countries = definePart({
  data: ['gapminder'],
  settings: {
    years: stops('Rows per country', 11, [1, 2, 3, 6, 11]),
    seed: SEED,
  },
  view: {
    side: choice('Split', 'before', SPLITS),
    picture: choice('Picture', 'table', PICTURES),
    // A position in the file. This one is Iceland in 1965.
    row: slider('Row to follow', 321, { min: 0, max: 681 }),
  },
  run({ data: { gapminder }, settings: { years, seed } }) {
    const rows = rowsOf(gapminder, years);
    const [before, after] = [trial(rows, 'row', seed), trial(rows, 'country', seed)];
    const commonest = mostFrequent(rows.map(({ region }) => region));
    const baseline = mean(rows.map(({ region }) => Number(region === commonest)));
    const fromOwn = mean(rows.map((row, i) => +(rows[before.nearest[i]].country === row.country)));
    return { rows, before, after, baseline, fromOwn };
  },
  figures: ({ before, after, baseline, fromOwn }) => ({
    ...alike('.0%', TEN_SEEDS, {
      leaky: [before.score, 'Accuracy of kNN (k = 1) on known countries.', { side: 'before' }],
      honest: [after.score, 'Accuracy of kNN (k = 1) on new countries.', { side: 'after' }],
    }),
    fromOwn: {
      value: fromOwn,
      format: '.0%',
      protocol: '5 folds split by row, on the first shuffle',
      how: 'The share of test rows whose nearest training row is from the same country.',
    },
    baseline: {
      value: baseline,
      format: '.0%',
      settings: null,
      how: 'The share of rows that are in the commonest region.',
    },
  }),
  claims: ({ before, after, baseline, fromOwn }) => ({
    rowsFlatter: {
      statement: 'Splitting by row scores over 20 points more than splitting by country.',
      holds: before.score.mean - after.score.mean > 0.2,
    },
    copiesItself: {
      statement: 'Split by row, over a third of the answers are copied from the same country.',
      holds: fromOwn > 1 / 3,
    },
    littleSkill: {
      statement: 'On new countries, the model is within 12 points of the baseline.',
      holds: Math.abs(after.score.mean - baseline) < 0.12,
    },
    noGap: {
      statement: 'Both ways to split give the same score.',
      holds: before.score.mean === after.score.mean,
    },
  }),
});

/** The same trial with nothing to learn: the regions are dealt out at random. */
const dealt = definePart({
  data: ['gapminder'],
  settings: { seed: SEED },
  run({ data: { gapminder }, settings: { seed } }) {
    const rows = rowsOf(gapminder, 11);
    const firsts = rows.filter(({ year }) => year === 1955);
    const toCountries = new RandomState(seed).shuffled(firsts.map(({ region }) => region));
    const shared = toCountries.flatMap((region) => Array<string>(11).fill(region));
    const unshared = new RandomState(seed).shuffled(shared);
    return [shared, unshared].flatMap((regions) =>
      (['row', 'country'] as const).map((by) => trial(rows, by, seed, regions).score),
    );
  },
  figures: ([sharedRows, sharedCountries, unsharedRows, unsharedCountries]) =>
    alike('.0%', TEN_SEEDS, {
      sharedRows: [sharedRows, 'Accuracy with a random region for each country.'],
      sharedCountries: [sharedCountries, 'Accuracy with a random region for each country.'],
      unsharedRows: [unsharedRows, 'Accuracy with a random region for each row.'],
      unsharedCountries: [unsharedCountries, 'Accuracy with a random region for each row.'],
    }),
  claims: ([sharedRows, sharedCountries, unsharedRows, unsharedCountries]) => ({
    needsSharing: {
      statement: 'Random regions leave a gap over 20 points if shared, and under 5 if not.',
      holds:
        sharedRows.mean - sharedCountries.mean > 0.2 &&
        Math.abs(unsharedRows.mean - unsharedCountries.mean) < 0.05,
    },
  }),
});

export default defineExperiment({ countries, dealt });
