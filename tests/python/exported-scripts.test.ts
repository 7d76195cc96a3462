// Runs the workbench's exported scripts in real scikit-learn, on the files as they were saved.
import fc from 'fast-check';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PYTHON } from '../../src/build/listings/python';
import { formatNumber } from '../../src/lib/experiment/format';
import { mean, RandomState, range, sum } from '../../src/lib/ml';
import { contentOf } from '../../src/lib/table/open';
import { ENCODINGS } from '../../src/lib/table/options';
import { forColumn } from '../../src/lib/table/reading';
import { asNotebook } from '../../src/lib/workbench/export/notebook';
import { METRIC_NAMES, METRICS, taskOf } from '../../src/lib/workbench/metrics';
import { modelsFor } from '../../src/lib/workbench/plan';
import { summaryOf } from '../../src/lib/workbench/results';
import { expectClose } from '../support/close';
import { run } from '../support/command';
import { choicesFor, dialects, tables, written } from '../support/dialects';
import { temporaryFolder } from '../support/small-book';
import {
  asCsv,
  asPolishExcel,
  encoded,
  loans,
  messy,
  passengers,
  rowsOf,
  sums,
  WORDS_IN,
} from '../support/tables';
import { runWorkbench } from '../support/workbench';

const DRIVER = `import json, runpy, sys
for script in sys.argv[1:]:
    print(json.dumps({name: list(folds) for name, folds in runpy.run_path(script)["scores"].items()}))`;

const show = (value) => formatNumber(value, '.3f').replace('−', '-');

async function expectSameScores(...cases) {
  const folder = temporaryFolder();
  const contents = await Promise.all(cases.map(([bytes]) => contentOf(bytes, {})));
  const runs = cases.map(([bytes, target, plan, choices], i) => {
    const fileName = `Łódź's ${i}.csv`;
    const { script, results } = runWorkbench(
      contents[i],
      target,
      plan === 'suggested' ? plan : { repeats: 2, ...plan },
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
  expect(errors).not.toMatch(/(Metric|Convergence|LinAlg)Warning/);
  const lines = out.split(/\r?\n/);
  for (const { entries, baseline, predictions } of runs) {
    const printed = lines.splice(0, entries.length + 1);
    const folds = JSON.parse(lines.shift());
    [...entries, baseline].forEach(({ name, mean, sd, scores, ties }, i) => {
      // Where ties decided some predictions, at most that many may differ.
      const slack = (ties * scores.length) / predictions;
      expectClose(scores, folds[name], 1e-9 + slack);
      if (ties === 0) expect(printed[i]).toBe(`${name}: ${show(mean)} (SD ${show(sd)})`);
    });
  }
  return runs;
}

const BOTH = { encoders: ['onehot', 'ordinal'] };
const penguins = readFileSync('public/data/penguins.csv');

test('every model, with every metric that can score it', async () => {
  await expectSameScores(
    ...METRIC_NAMES.map((metric) => [
      penguins,
      taskOf({ metric }) === 'numbers' ? 'body_mass_g' : METRICS[metric].forMore ? 'sex' : 'island',
      {
        metric,
        models: modelsFor(metric),
        scalers: ['standard'],
        repeats: 1,
        folds: 3,
        seed: 2,
        positive: metric === 'f1' ? 'FEMALE' : undefined,
      },
    ]),
  );
});

test('every scaler and encoding', async () => {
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

test('the files that people have, on their suggested plans', async () => {
  const scale = ['Strongly disagree', 'Disagree', 'Neutral', 'Agree', 'Strongly agree'];
  const sparse = Buffer.from(
    `${messy('survey.arff')}\n{0 4, 2 no} % why\n{1 library}\n?,"at home",no`,
  );
  const named = rowsOf('tests/fixtures/tables/messy/patients.csv').map((row, i) =>
    i ? row.with(0, `R_${row[0]}_${i}`) : row,
  );
  await expectSameScores(
    ...Object.entries({
      'total-on-top.csv': 'score',
      'mean-and-sd-below.csv': 'score',
      'stacked-header.csv': 'Close',
      'three-header-rows.csv': 'Q3',
      'durations.csv': 'score',
      'accounting.csv': 'score',
      'short-rows.csv': 'passed',
      'colon-and-flags.tsv': '2023',
      'class.xlsx': 'passed',
      'class.ods': 'fee',
    }).map(([file, target]) => [messy(file), target, 'suggested']),
    [
      asCsv([
        ['ward', 'dose', 'cost'],
        ...range(3).flatMap((ward) => [
          ...range(10).map((i) => [
            i ? '' : 'ABC'[ward],
            i || ward ? 10 * ward + i : '<0.5',
            ((i * 7) % 10) + 10 * ward,
          ]),
          ['Total', '', 45 + 100 * ward],
        ]),
      ]),
      'cost',
      { models: ['ridge'], scalers: ['standard'] },
      forColumn('ward', { blanks: 'above' }),
    ],
    [sparse, 'passed', 'suggested'],
    [asCsv(named), 'ill', 'suggested'],
    [messy('missing-code.csv'), 'score', 'suggested', { missingCodes: ['-77'] }],
    [messy('likert.csv'), 'score', 'suggested', forColumn('enjoy', { order: scale })],
    [
      asCsv(passengers(300)),
      'Survived',
      { ...BOTH, missing: 'fill', pool: 6, models: ['logistic'], scalers: ['standard'] },
    ],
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
      choicesFor(dialect),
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

const QUICK = { models: ['knn'], scalers: ['standard'], repeats: 1 };

/** Runs `code` beside the exported script, score.py, and its table. */
function besideScript(rows, target, plan, code, files = {}) {
  const [folder, bytes] = [temporaryFolder(), asCsv(rows)];
  const { script } = runWorkbench(bytes, target, { ...QUICK, ...plan });
  for (const [name, content] of Object.entries({
    'table.csv': bytes,
    'score.py': script,
    ...files,
  }))
    writeFileSync(join(folder, name), content);
  return run(folder, PYTHON, ['-X', 'utf8', '-c', `import json, runpy\n${code}`]);
}
const RUN = 'runpy.run_path("score.py")';

test('every encoding has a Python codec that spells the same words', async () => {
  const cases = Object.entries(ENCODINGS).map(([encoding, [, codec]]) => [
    codec,
    encoded(WORDS_IN[encoding].join(), encoding).toString('hex'),
  ]);
  const { out } = await run('.', PYTHON, [
    '-c',
    `import json; print(json.dumps([bytes.fromhex(data).decode(codec) for codec, data in ${JSON.stringify(cases)}]))`,
  ]);
  expect(JSON.parse(out)).toEqual(Object.keys(ENCODINGS).map((name) => WORDS_IN[name].join()));
});

const AFTER = `import numpy as np
from sklearn.base import clone
from sklearn.inspection import permutation_importance
from sklearn.metrics import confusion_matrix
from sklearn.model_selection import cross_val_predict
run = ${RUN}
X, y, model = run["X"], np.asarray(run["y"]), next(iter(run["pipelines"].values()))
splits = list(run["splits"].split(X, y))[:5]
is_class = y.dtype != float
drops = [
    permutation_importance(clone(model).fit(X.iloc[train], y[train]), X.iloc[test], y[test], random_state=0).importances_mean
    for train, test in splits
]
answers = cross_val_predict(model, X, y, cv=splits, method="predict_proba" if is_class else "predict")
print(json.dumps({
    "drops": dict(zip(X, np.mean(drops, axis=0))),
    "counts": is_class and [confusion_matrix(y == 0, answers[:, 0] > cut).tolist() for cut in (0.5, 0.2)],
    "misses": not is_class and [np.abs(y - answers).mean(), np.quantile(np.abs(y - answers), 0.9), int(np.abs(y - answers).argmax()) + 2],
}))`;

test.each([
  ['spłacony', 'logistic'],
  ['kwota', 'ridge'],
])('the mistakes and the importances for %s are scikit-learn’s', async (target, model) => {
  // The rarer class, whose chance is shown, is the one that sorts first.
  const rows = loans().filter((row, i) => row[4] !== 'nie' || i % 3 > 0);
  const plan = {
    ...QUICK,
    models: [model],
    features: ['miasto', 'dochód', target === 'kwota' ? 'spłacony' : 'kwota'],
  };
  const { out, errors } = await besideScript(rows, target, plan, AFTER);
  expect(errors).toBe('');
  const { drops, counts, misses: sizes } = JSON.parse(out.trim().split('\n').at(-1));
  const { importances, classes, misses } = runWorkbench(asCsv(rows), target, plan).details();
  expectClose(
    importances.map(({ drop }) => drop),
    importances.map(({ name }) => drops[name]),
  );
  if (misses) return expectClose([misses.typical, misses.most, misses.largest[0].line], sizes);
  const at20 = classes.byChance.map((own) => [sum(own.slice(0, 21)), sum(own.slice(21))]);
  expect([classes.names, classes.counts, at20]).toEqual([['tak', 'nie'], ...counts]);
});

test('the notebook runs in Jupyter, and prints the scores', async () => {
  const folder = temporaryFolder();
  const fileName = join(folder, 'class\n# %% .xlsx');
  writeFileSync(fileName, messy('class.xlsx'));
  const { script, results } = runWorkbench(
    await contentOf(messy('class.xlsx'), {}),
    'passed',
    'suggested',
    { fileName },
  );
  writeFileSync(join(folder, 'a.ipynb'), asNotebook(script));
  const { out } = await run('.', PYTHON, ['tests/python/run_notebook.py', join(folder, 'a.ipynb')]);
  expect(JSON.parse(out)[0]).toEqual({
    printed: expect.stringContaining(
      `${results.entries[0].name}: ${show(results.entries[0].mean)}`,
    ),
    warnings: [],
    errors: [],
  });
});

test('a cell of 140,000 characters', async () => {
  const rows = loans().map((row, i) => (i === 5 ? row.with(0, 'x'.repeat(140_000)) : row));
  await expectSameScores([asCsv(rows), 'kwota', { ...QUICK, models: ['linear'] }]);
});

test('a mean or an SD that lands on a tie is shown with the same digits', async () => {
  const random = new RandomState(0);
  // Accuracies on 40 rows, over 50 folds, have a mean that ends in 5 at the fourth decimal half of the time.
  const lists = range(1500).map(() => range(50).map(() => (20 + random.randint(16)) / 40));
  // Three evenly spaced scores have their spacing for an SD.
  lists.push(...range(500).map((i) => [0, 1, 2].map((step) => 0.3 + (step * (2 * i + 1)) / 2000)));
  lists.push([-0.0001, -0.0002]);
  const { out } = await besideScript(
    loans(),
    'spłacony',
    {},
    `import numpy as np
shown = ${RUN}["shown"]
lists = [np.array(scores) for scores in json.load(open("lists.json"))]
print(json.dumps([[shown(a.mean()), shown(a.std(ddof=1)), f"{a.mean():.3f}"] for a in lists]))`,
    { 'lists.json': JSON.stringify(lists) },
  );
  const printed = JSON.parse(out.trim().split('\n').at(-1));
  expect(lists.map(summaryOf).map(({ mean, sd }) => [show(mean), show(sd)])).toEqual(
    printed.map((row) => row.slice(0, 2)),
  );
  // The lists are a real trial: left to the order of adding, many would differ.
  expect(lists.filter((scores, i) => show(mean(scores)) !== printed[i][2]).length).toBeGreaterThan(
    100,
  );
});

const hostile = loans().with(0, ['a', 'b', 'c', '"""""""; exit(3) # {0}"', 'y']);
test.each([
  [hostile, 'y', {}, /^These scores are probably too high\. """"; exit\(3\) # \{0\}" alone/],
  [sums(), 'total', { models: ['linear'] }, /^A score this close to perfect is rare/],
  [loans(), 'spłacony', { features: ['kwota'] }, /^$/],
])('script %# prints the run’s warning', async (rows, target, plan, warning) => {
  expect(await besideScript(rows, target, plan, RUN)).toMatchObject({
    status: 0,
    errors: expect.stringMatching(warning),
  });
});

test('the script stops on a scikit-learn before 1.7, and says which it needs', async () => {
  const { status, out, errors } = await besideScript(
    loans(),
    'spłacony',
    { features: ['kwota'] },
    `import sklearn
for sklearn.__version__ in ["1.7rc1", "1.10.0", "2.0.dev0", "1.6.1"]:
    ${RUN}`,
  );
  expect([status, out.match(/Baseline/g).length, errors.trim()]).toEqual([
    1,
    3,
    'This script needs scikit-learn 1.7 or later, but found 1.6.1. Run: pip install --upgrade scikit-learn',
  ]);
});
