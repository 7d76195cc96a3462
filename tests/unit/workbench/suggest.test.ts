import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { missesInWords } from '../../../src/components/workbench/outcome-words';
import { RandomState, range } from '../../../src/lib/ml';
import { intervalOf } from '../../../src/lib/workbench/difference';
import { isFollowed } from '../../../src/lib/workbench/reasons';
import { verdictOn } from '../../../src/lib/workbench/verdict';
import { expectClose } from '../../support/close';
import { ourBook } from '../../support/our-book';
import { asCsv, loans, messy, passengers } from '../../support/tables';
import { opened, runWorkbench } from '../../support/workbench';

const data = (name) => readFileSync(`public/data/${name}.csv`);

const CASES = [
  [
    asCsv(passengers()),
    'Survived',
    {
      features: ['Sex', 'Age', 'Port', 'Deck'],
      missing: 'fill',
      pool: 13,
      split: 'random',
      metric: 'accuracy',
      models: ['logistic'],
    },
    1300,
  ],
  [data('wine'), 'alcohol', { metric: 'r2', models: ['ridge'], missing: 'drop', repeats: 10 }, 178],
  [
    data('seattle-weather'),
    'weather',
    {
      split: 'time',
      by: 'date',
      features: ['precipitation', 'temp_max', 'temp_min', 'wind'],
      metric: 'balanced_accuracy',
    },
    1461,
  ],
  [
    data('gapminder'),
    'life_expect',
    { split: 'group', by: 'country', metric: 'neg_mean_absolute_error' },
    682,
  ],
  [data('bird-strikes'), 'damaged', { metric: 'average_precision', positive: '1' }, 3334],
  [messy('patients.csv'), 'ill', { split: 'group', by: 'patient', features: ['a', 'b', 'c'] }, 60],
  [messy('short-rows.csv'), 'passed', { features: ['hours', 'comment'], missing: 'fill' }, 12],
  [
    asCsv(loans(30).map((row, i) => row.with(4, i ? Number(i < 4) : 'rare'))),
    'rare',
    { metric: 'average_precision', folds: 3 },
    30,
  ],
];

test.each(CASES)(
  'plan %# suits its table, runs on all its rows, and gives each choice a lesson',
  async (file, target, choices, rows) => {
    const jobs = opened(file);
    const { plan, reasons } = jobs.suggest({ target });
    expect(plan).toMatchObject(choices);
    expect(jobs.review(plan).size).toMatchObject({ rows, slow: undefined });
    const slugs = (await ourBook).book.lessons.map(({ id }) => id);
    expect(
      reasons.filter((reason) => !slugs.includes(reason.lesson) || !isFollowed(reason, plan)),
    ).toEqual([]);
  },
);

test('what was given is kept, and the rest follows it', () => {
  const { plan, reasons } = opened(data('wine')).suggest({
    target: 'target',
    models: ['linear'],
    exclude: ['hue'],
  });
  expect([plan.metric, plan.models, plan.features.length]).toEqual(['r2', ['linear'], 12]);
  expect(reasons.map(({ choice }) => choice)).toEqual(['Split at random', 'Score it by R²']);
});

test('a large table gets fewer shuffles, and keeps its rows', () => {
  const random = new RandomState(0);
  const rows = range(100_000).map((row) => [...range(8).map(() => random.randint(1e4)), row % 2]);
  const { plan } = opened(asCsv([[...'abcdefghy'], ...rows])).suggest({ target: 'y' });
  expect([plan.repeats < 10, plan.sample]).toEqual([true, undefined]);
});

test('a score’s interval is the corrected one, within what the metric can give', () => {
  // The scores have SD 0.1, and t(0.975, 2) is 4.302652729749464.
  const reach = 4.302652729749464 * 0.1 * Math.sqrt(1 / 3 + 1 / 2);
  expectClose(intervalOf({ scores: [0.7, 0.8, 0.9] }, 'accuracy', 1 / 2), [0.8 - reach, 1]);
  expectClose(intervalOf({ scores: [-0.1, 0, 0.1] }, 'r2', 1 / 2), [-reach, reach]);
  expect(intervalOf({ scores: [0.5, 0.5] }, 'accuracy', 1)).toBeUndefined();
});

test('the interval holds a known accuracy in about nineteen tables of twenty', () => {
  // Two classes of SD 1, with means 2 apart, allow an accuracy of Φ(1).
  const held = range(100).filter((seed) => {
    const random = new RandomState(seed);
    const rows = range(150).map((row) => [
      (2 * (row % 2) + random.standardNormal()).toFixed(4),
      row % 2,
    ]);
    const { results } = runWorkbench(asCsv([['x', 'y'], ...rows]), 'y', {
      models: ['logistic'],
      scalers: ['none'],
      repeats: 2,
    });
    const [low, high] = intervalOf(results.entries[0], 'accuracy', results.testToTrain);
    return low < 0.8413 && 0.8413 < high;
  });
  expect(held.length).toBeGreaterThanOrEqual(90);
});

test('under a split by group, noise beats the baseline, and is not credited with a lead', () => {
  const leads = range(20).map((seed) => {
    const random = new RandomState(seed);
    const rows = range(320).map((row) => [
      `S${row >> 3}`,
      ...range(4).map(() => random.randomSample()),
      row < 160 ? 'ill' : 'well',
    ]);
    const { plan, results } = runWorkbench(
      asCsv([['subject', 'a', 'b', 'c', 'd', 'status'], ...rows]),
      'status',
      { split: 'group', by: 'subject', features: [...'abcd'], models: ['knn'], scalers: ['none'] },
    );
    // The folds are of one size, and half of all the rows are ill.
    expectClose(results.fixed.mean, 0.5);
    expect(results.baseline.mean).toBeLessThan(0.5);
    return verdictOn(plan, results).lead;
  });
  expect(leads.filter((lead) => lead.includes('too large to be luck'))).toEqual([]);
  expect(leads).toContainEqual(expect.stringContaining('from all the rows, scores 0.500'));
});

test('a model that follows the target within each group keeps its lead', () => {
  const rows = range(200).map((row) => [`S${row >> 2}`, row % 7, row % 7 > 3 ? 'ill' : 'well']);
  const { plan, results } = runWorkbench(asCsv([['subject', 'x', 'status'], ...rows]), 'status', {
    ...{ split: 'group', by: 'subject', features: ['x'], models: ['knn'], scalers: ['none'] },
  });
  expect(verdictOn(plan, results).lead).toContain('too large to be luck');
});

test('a prediction that lags a rising target is said to be too low', () => {
  const rows = range(120).map((day) => [day, day % 2, 10 * day]);
  const { details } = runWorkbench(asCsv([['day', 'odd', 'sold'], ...rows]), 'sold', {
    ...{ split: 'time', by: 'day', features: ['odd'], models: ['ridge'], scalers: ['none'] },
  });
  expect(missesInWords(details().misses)).toContain('too low for 100% of the rows');
});

test('the suggested model is still followed when another is ticked beside it', () => {
  const { plan, reasons } = opened(data('wine')).suggest({ target: 'target' });
  const reason = reasons.find((one) => one.plan?.models);
  expect(isFollowed(reason, { ...plan, models: [...plan.models, 'forest'] })).toBe(true);
  expect(isFollowed(reason, { ...plan, models: ['forest'] })).toBe(false);
});
