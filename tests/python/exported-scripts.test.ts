// Runs the workbench's exported scripts in real scikit-learn, on the files as they were saved.
import fc from 'fast-check';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PYTHON } from '../../src/build/listings/python';
import { formatNumber } from '../../src/lib/experiment/format';
import { forColumn } from '../../src/lib/table/reading';
import { expectClose } from '../support/close';
import { run } from '../support/command';
import { dialects, tables, written } from '../support/dialects';
import { temporaryFolder } from '../support/small-book';
import { asCsv, asPolishExcel, loans, rowsOf } from '../support/tables';
import { runWorkbench } from '../support/workbench';

const DRIVER = `import json, runpy, sys
for script in sys.argv[1:]:
    print(json.dumps({name: list(folds) for name, folds in runpy.run_path(script)["scores"].items()}))`;

async function expectSameScores(...cases) {
  const folder = temporaryFolder();
  const runs = cases.map(([bytes, target, plan, choices], i) => {
    const fileName = `Łódź's ${i}.csv`;
    const { script, results } = runWorkbench(
      bytes,
      target,
      { repeats: 2, ...plan },
      { fileName, choices },
    );
    writeFileSync(join(folder, fileName), bytes);
    writeFileSync(join(folder, `${i}.py`), script);
    return results;
  });
  const { status, out, errors } = await run(folder, PYTHON, [
    '-c',
    DRIVER,
    ...runs.map((_, i) => `${i}.py`),
  ]);
  expect(status, errors).toBe(0);
  const lines = out.split(/\r?\n/);
  for (const { entries, baseline, predictions } of runs) {
    const printed = lines.splice(0, entries.length + 1);
    const folds = JSON.parse(lines.shift());
    [...entries, baseline].forEach(({ name, mean, sd, scores, ties }, i) => {
      // Where ties decided some predictions, at most that many may differ.
      const slack = (ties * scores.length) / predictions;
      expectClose(scores, folds[name], 1e-9 + slack);
      const show = (value) => formatNumber(value, '.3f').replace('−', '-');
      if (ties === 0)
        expect(printed[i].replace('-0.000', '0.000')).toBe(
          `${name}: ${show(mean)} (SD ${show(sd)})`,
        );
    });
  }
  return runs;
}

const BOTH = { encoders: ['onehot', 'ordinal'] };
const penguins = readFileSync('public/data/penguins.csv');

test('every scaler, encoding, model and metric', async () => {
  await expectSameScores(
    [penguins, 'species', BOTH],
    [penguins, 'sex', { metric: 'balanced_accuracy', scalers: ['standard'] }],
    [asCsv(loans()), 'kwota', BOTH],
  );
});

test('regression on columns of very unequal size, with negatives in brackets', async () => {
  const rows = loans().map(([town, income, amount], i) =>
    i === 0 ? [town, income, 'wide', amount] : [town, `(${income})`, 1e10 * ((i * 7) % 13), amount],
  );
  await expectSameScores([asCsv(rows), 'kwota', { models: ['linear'], scalers: ['none'] }]);
});

test('filled gaps, a sample, dropped repeats, and features of one kind', async () => {
  const wine = rowsOf('public/data/wine.csv');
  await expectSameScores(
    [
      penguins,
      'species',
      { ...BOTH, missing: 'fill', scalers: ['none', 'robust'], sample: 300, seed: 3 },
    ],
    [
      asCsv([...wine, ...wine.slice(1, 30)]),
      'target',
      { dropDuplicates: true, scalers: ['minmax'] },
    ],
    [penguins, 'body_mass_g', { features: ['island', 'sex'], models: ['linear'] }],
  );
});

test('splits by group, by a number and by dates that are not in order', async () => {
  const firms = readFileSync('tests/fixtures/tables/grunfeld.csv');
  const days = asCsv(
    loans().map((row, i) => [
      ...row,
      i === 0 ? 'day' : `${1 + ((i * 7) % 12)}/${1 + (i % 11)}/2024`,
    ]),
  );
  const plan = { scalers: ['standard'], split: 'time' };
  await expectSameScores(
    [firms, 'invest', { ...plan, split: 'group', by: 'firm', features: ['value', 'capital'] }],
    [firms, 'invest', { ...plan, by: 'year' }],
    [days, 'kwota', { ...plan, by: 'day' }],
    [days, 'kwota', { ...plan, by: 'day' }, forColumn('day', { dates: 'month-first' })],
  );
});

test('messy files, and names that must stay text', async () => {
  const [, ...rows] = loans();
  const messy = rows.map(([town, income, amount, , repaid], i) => [
    i,
    i % 5 ? town : ` ${town.toUpperCase()}`,
    i % 17 ? `$${income}` : 'n/a',
    `${amount}%`.replace(/^/, i % 2 ? '' : '−'),
    repaid,
  ]);
  const header = ['', '"""""""; exit() #"', '{__import__(1)}\\', '<b>x</b>', '=1+1'];
  const plan = { scalers: ['none', 'standard'] };
  await expectSameScores(
    [asPolishExcel(loans()), 'spłacony', plan],
    [
      asCsv([
        ['My survey'],
        [],
        header,
        ...messy.slice(0, 40),
        [],
        header,
        ...messy.slice(40),
        ['Total', '', 5, 6, ''],
      ]),
      '=1+1',
      plan,
      forColumn('<b>x</b>', { percent: 'fraction' }),
    ],
    [asCsv(rows.map((row) => row.with(2, `${row[2]} metres`))), 'column5', plan],
  );
});

test('random tables in random dialects', async () => {
  const plan = {
    metric: 'r2',
    models: ['linear'],
    scalers: ['standard'],
    encoders: ['ordinal'],
    missing: 'fill',
    folds: 2,
    repeats: 1,
  };
  const cases = fc
    .sample(fc.tuple(tables, dialects), 40)
    .map(([columns, dialect]) => [
      written(columns, dialect),
      columns[0].name,
      { ...plan, features: columns.slice(1).map(({ name }) => name) },
    ]);
  await expectSameScores(...cases);
});

test('where distances tie, scikit-learn differs on no more predictions than were counted', async () => {
  const [{ entries }] = await expectSameScores([
    penguins,
    'species',
    { features: ['flipper_length_mm', 'body_mass_g'], models: ['knn'], scalers: ['none'] },
  ]);
  expect(entries[0].ties).toBeGreaterThan(0);
});
