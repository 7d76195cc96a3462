import { readFileSync } from 'node:fs';
import { asCsv, asPolishExcel, loans, messy, passengers, rowsOf } from '../support/tables';
import { violationsIn } from './axe';
import { downloadedBy, expect, test } from './site';

const RUNS = JSON.parse(readFileSync('tests/fixtures/score.json', 'utf8'));
const [IRIS] = RUNS;

const step = (page, name) => page.getByRole('region', { name });
const scores = (page) => page.getByRole('group', { name: 'Scores' }).getByRole('row');

async function choose(page, name, buffer) {
  const input = page.getByLabel('Choose a file');
  await expect(input).toBeEnabled();
  await input.setInputFiles({ name, mimeType: 'text/csv', buffer });
}

async function run(page) {
  await page.getByRole('button', { name: /^Run/ }).click();
  await expect(
    page.getByRole('status').filter({ hasText: 'The results are ready.' }),
  ).toBeAttached();
  await expect(page.getByText('from your earlier choices')).toBeHidden();
  return scores(page).allTextContents();
}

const downloaded = async (page, name) =>
  (await downloadedBy(page.getByRole('button', { name }))).text;

test.beforeEach(({ page }) => page.goto('workbench.html'));

test('a Polish Excel file gets its clean twin’s scores, its leak is reported, and a bad file changes nothing', async ({
  page,
}) => {
  await choose(page, 'clean.csv', asCsv(loans()));
  await page.getByRole('checkbox', { name: 'kNN' }).check();
  const clean = await run(page);
  expect(clean).toHaveLength(4);

  await choose(page, 'kredyty.csv', asPolishExcel(loans()));
  await expect(page.getByRole('list', { name: 'What was assumed' })).toContainText(
    'read as Windows-1250',
  );
  await expect(scores(page)).toHaveCount(0);
  await expect(page.getByRole('row', { name: /^miasto/ })).toContainText('Łódź');
  const trouble = step(page, 'Look for trouble');
  await expect(trouble).toContainText(
    '"windykacja" alone predicts the target, with 100.0% accuracy',
  );
  await expect(trouble.getByRole('link', { name: 'The leak hunt' })).toHaveAttribute(
    'href',
    'lessons/leak-hunt.html',
  );
  await expect(trouble.getByRole('link', { name: 'From the future' })).toBeVisible();
  await page.getByRole('checkbox', { name: 'kNN' }).check();
  expect(await run(page)).toEqual(clean);
  await expect(page.getByRole('group', { name: 'Results' })).toContainText(
    /probably too high[^]*The best of 2 scores is optimistic/,
  );

  await choose(page, 'bad.csv', Buffer.from('a,b\n1,2\nx,3\n4,5'));
  await expect(page.getByRole('alert')).toContainText(
    'bad.csv could not be read. Line 3: The column "a" should hold numbers',
  );
  expect(await scores(page).allTextContents()).toEqual(clean);
  await trouble.getByRole('button', { name: 'Leave out "windykacja"' }).click();
  await expect(trouble).toContainText('Found no sign of a leak');
  await expect(page.getByText('from your earlier choices')).toBeVisible();
  expect(await run(page)).not.toEqual(clean);

  await page.getByRole('button', { name: 'Read "x" as missing' }).click();
  await expect(step(page, 'Open a table')).toContainText('bad.csv has 3 rows and 2 columns.');
});

test('pasted cells give scikit-learn’s scores, and every export can be saved @folder', async ({
  page,
}) => {
  const [header, ...rows] = rowsOf('tests/fixtures/tables/iris.csv');
  const text = [['<b>x</b>', ...header.slice(1)], ...rows].map((row) => row.join('\t')).join('\n');
  await page.getByRole('button', { name: 'Paste a table' }).click();
  await page.getByRole('textbox', { name: 'Pasted table' }).fill(text);
  await page.getByRole('button', { name: 'Read this table' }).click();
  await expect(page.getByRole('rowheader', { name: '<b>x</b>' })).toBeVisible();
  await page.getByRole('checkbox', { name: 'kNN' }).check();
  await run(page);
  const line = (await downloaded(page, 'results (CSV)'))
    .split('\r\n')
    .find((row) => row.startsWith('knn,standard'));
  expect(line.split(',').slice(-50).map(Number)).toEqual(IRIS.scores);
  expect(await downloaded(page, 'Python script')).toContain('FILE = "pasted.csv"');
  expect(JSON.parse(await downloaded(page, 'notebook')).cells[3].source).toContain(
    'FILE = "pasted.csv"\n',
  );
  const report = await downloaded(page, 'Download the report');
  expect([report.includes('&lt;b&gt;x&lt;/b&gt;'), report.includes('<b>x</b>')]).toEqual([
    true,
    false,
  ]);
  expect(await downloaded(page, 'Download pasted.csv')).toBe(text);
});

test('one of the book’s tables can be split by group, and a run can be cancelled @hosted @all', async ({
  page,
}) => {
  await page.getByRole('button', { name: 'Gapminder' }).click();
  await page.getByLabel('Target').selectOption('region');
  await expect(page.getByLabel('Group column')).toHaveValue('country');
  await page.getByLabel('Split the rows').selectOption('random');
  await page.getByRole('button', { name: 'Split by "country"' }).click();
  await page.getByRole('checkbox', { name: 'Random forest' }).check();
  await expect(page.getByRole('checkbox', { name: 'country' })).not.toBeChecked();
  // One double click, straight from the box, must start the run and not cancel it.
  await page.getByLabel('Shuffles').fill('50');
  await page.getByRole('button', { name: /^Run/ }).dblclick();
  await expect(page.getByRole('progressbar', { name: /^[1-9]\d* of 505 fits/ })).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText('The run was cancelled.')).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(1);

  await page.getByLabel('Shuffles').fill('1');

  await run(page);
  await expect(page.getByRole('group', { name: 'Results' })).toContainText(
    '5 folds that keep each "country" together, on 1 shuffle',
  );
});

test('a dropped file opens, its reading can be changed, and the page stays accessible at 320 px @hosted', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await expect(page.getByLabel('Choose a file')).toBeEnabled();
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], 'kredyty.csv'));
      return transfer;
    },
    [...asPolishExcel(loans())],
  );
  await page.getByText('Drop a CSV file here').dispatchEvent('drop', { dataTransfer });
  await page.getByLabel('Encoding', { exact: true }).selectOption('windows-1252');
  await expect(page.getByRole('row', { name: /^miasto/ })).toContainText('£ódŸ');
  await page.getByRole('button', { name: 'Undo my changes' }).click();
  await expect(page.getByRole('row', { name: /^miasto/ })).toContainText('Łódź');
  await run(page);
  await page.getByLabel('Type of miasto').selectOption('number');
  await expect(page.getByRole('alert')).toContainText('could not be read in that way');
  await expect(page.getByLabel('Type of miasto')).toHaveValue('category');
  await expect(page.getByRole('img', { name: 'Differences' })).toBeVisible();
  const sizes = await page
    .locator('select, textarea, [type=text], [type=number], [type=search]')
    .evaluateAll((all) => all.map((field) => parseFloat(getComputedStyle(field).fontSize)));
  expect(Math.min(...sizes), 'iOS zooms in on smaller fields').toBe(16);
  expect(await violationsIn(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
});

const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);

/** Opens the loans, changes how they are read and scored, and runs. */
async function work(page, bytes = asCsv(loans())) {
  await choose(page, 'loans.csv', bytes);
  await page.getByLabel('Type of miasto').selectOption('category');
  await page.getByLabel('Shuffles').fill('2');
  return run(page);
}

async function expectWork(page, results) {
  await expect(scores(page)).toHaveText(results);
  await expect(page.getByLabel('Shuffles')).toHaveValue('2');
  await expect(page.getByRole('button', { name: 'Undo my changes' })).toBeVisible();
  await expect(page.getByText('from your earlier choices')).toBeHidden();
}

test('another table never discards the last one’s choices, results or run @hosted', async ({
  page,
}) => {
  const results = await work(page);
  await paste(page, 'Dear all,\nsee below,\nand thanks.');
  const back = page.getByRole('button', { name: 'Back to loans.csv (90 rows, scored)' });
  await expect(back).toBeInViewport();
  await back.click();
  await expectWork(page, results);

  await page.getByRole('button', { name: 'Back to pasted.csv' }).click();
  await choose(page, 'loans.csv', asCsv(loans()));
  await expectWork(page, results);

  await choose(page, 'loans.csv', asCsv(loans(80)));
  await expect(page.getByText('loans.csv has 80 rows')).toBeVisible();
  await expect(page.getByLabel('Shuffles'), 'an edited file keeps its choices').toHaveValue('2');
  await page.getByLabel('Shuffles').fill('30');
  await page.getByRole('checkbox', { name: 'Random forest' }).check();
  await page.getByRole('button', { name: 'Run' }).click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await paste(page, 'a,b\n1,2\n3,4');
  await page
    .getByRole('button', { name: 'Back to loans.csv (version 2, 80 rows, scored)' })
    .click();
  await expect(page.getByRole('group', { name: 'Results' })).toContainText('on 30 shuffles');
});

test('the work is there after a visit to another page, prints, and stays only in its tab', async ({
  page,
}) => {
  const results = await work(page);
  await page.goto('glossary.html');
  await page.goBack();
  await expectWork(page, results);
  expect(
    await page.evaluate(async () => [
      Object.values(localStorage).join().includes('loans'),
      await indexedDB.databases(),
    ]),
  ).toEqual([false, []]);

  await page.emulateMedia({ media: 'print' });
  await expect(scores(page)).toHaveText(results);
  await expect(page.getByRole('button')).toHaveCount(0);
  await page.emulateMedia({ media: 'screen' });

  page.once('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: 'Close the table' }).click();
  await expect(scores(page)).toHaveCount(0);
  await page.waitForFunction(() => !JSON.stringify(sessionStorage).includes('loans'));
});

test('leaving a table that is too large to keep is asked about, and its work comes back with the file @hosted @all', async ({
  page,
}) => {
  const large = asCsv(
    loans().map((row, i) => [...row, i === 0 ? 'remark' : `${i}`.padEnd(50_000, 'x')]),
  );
  const results = await work(page, large);
  const [question] = await Promise.all([
    page.waitForEvent('dialog').then(async (dialog) => (await dialog.accept(), dialog.type())),
    page.reload(),
  ]);
  expect(question).toBe('beforeunload');
  await expect(page.getByText('could not keep loans.csv')).toBeVisible();
  await choose(page, 'loans.csv', large);
  await expectWork(page, results);
});

test('another metric and model give scikit-learn’s score, for the class that was chosen @hosted @all', async ({
  page,
}) => {
  const { scores: folds } = RUNS.find(({ flags }) => flags.positive === 'benign');
  await choose(page, 'cancer.csv', readFileSync('tests/fixtures/tables/breast-cancer.csv'));
  await page.getByLabel('Score it by').selectOption('Negative log loss');
  await expect(page.getByRole('checkbox', { name: 'SVM' })).toHaveCount(0);
  await page.getByLabel('Score it by').selectOption('Average precision');
  await page.getByLabel('Positive class').selectOption('benign');
  for (const name of ['SVM', 'Decision tree']) await page.getByRole('checkbox', { name }).check();
  await page.getByLabel('Shuffles').fill('1');
  const rows = await run(page);
  expect(rows.filter((row) => row.startsWith('Decision tree'))).toHaveLength(1);
  expect(rows).toContainEqual(
    expect.stringContaining(`SVM, standard${(folds.reduce((a, b) => a + b) / 5).toFixed(3)}`),
  );
});

test('a run that leaving cut short says so, and two tables of one name are told apart @hosted @all', async ({
  page,
}) => {
  page.on('dialog', (dialog) => dialog.accept());
  await choose(page, 'a.csv', asCsv(loans()));
  await expect(page.getByLabel('Shuffles')).toBeVisible();
  await choose(page, 'a.csv', readFileSync('tests/fixtures/tables/breast-cancer.csv'));
  await expect(page.getByRole('button', { name: /^Back to a.csv \(\d+ rows/ })).toBeVisible();
  await page.getByRole('checkbox', { name: 'Random forest' }).check();
  await page.getByRole('button', { name: /^Run/ }).click();
  await expect(page.getByRole('button', { name: 'Cancel' })).toBeVisible();
  await expect
    .poll(() => page.evaluate(() => Object.values(sessionStorage).join()))
    .toContain('"wasRunning":true');
  await page.reload();
  await expect(page.getByText('The last run did not finish.')).toBeVisible();
  await page.getByRole('button', { name: /^Back to a.csv/ }).click();
  await expect(
    page.getByRole('button', { name: 'Back to a.csv (version 2, 569 rows)' }),
  ).toBeVisible();
});

test('it opens on a plan that scores every row, with reasons that follow the reader’s changes', async ({
  page,
}) => {
  await choose(page, 'ship.csv', asCsv(passengers(300)));
  const reasons = page.getByRole('list', { name: 'The suggested plan' }).getByRole('listitem');
  const gaps = reasons.filter({ hasText: 'Fill the gaps' });
  await expect(gaps.getByRole('link', { name: 'Missing values' })).toHaveAttribute(
    'href',
    'lessons/missing-values.html',
  );
  await expect(reasons.filter({ hasText: 'Leave out' })).toHaveText([
    /"PassengerId"/,
    /"Name"/,
    /"Born"/,
    /"Ship"/,
  ]);
  await expect(step(page, 'Score')).toContainText('on 300 rows');

  await page.getByLabel('If a value is missing').selectOption('drop');
  await expect(gaps).toContainText('Overruled');
  await page.getByRole('button', { name: 'Back to the suggestion' }).click();
  await expect(gaps).not.toContainText('Overruled');

  await page.getByRole('checkbox', { name: 'Deck' }).uncheck();
  await page.getByLabel('Seed').fill('3');
  await page.getByLabel('Target').selectOption('Age');
  await expect(reasons.first()).toContainText('Predict "Age" as a number');
  await expect(page.getByLabel('Seed')).toHaveValue('3');
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(6);
  await expect(page.getByRole('checkbox', { name: 'Deck' })).not.toBeChecked();
  await run(page);
  await expect(page.getByRole('img', { name: 'The residuals' })).toBeVisible();
  await expect(
    page.getByRole('table', { name: 'The fall in the score' }).getByRole('row').first(),
  ).toContainText('Survived');
});

test('a threshold can be dragged, and the report has the plan, the warning and the results', async ({
  page,
}) => {
  await choose(page, 'loans.csv', asCsv(loans()));
  await run(page);
  const report = await downloaded(page, 'Download the report');
  expect(report).toMatch(
    /probably too high[^]*Start with logistic regression[^]*Likely leak: "windykacja"[^]*Confusion matrix/,
  );
  await page.getByRole('button', { name: 'Print the report' }).click();
  await expect(page.frameLocator('iframe').locator('h1')).toHaveText('Report on loans.csv');

  await page.getByRole('button', { name: 'Leave out "windykacja"' }).click();
  await run(page);
  const cells = page.getByRole('table', { name: 'Confusion matrix' }).locator('tbody td');
  const counts = async () => (await cells.allTextContents()).map(Number);
  const [rightNo, wrongYes, wrongNo, rightYes] = await counts();
  expect(rightNo + wrongYes + wrongNo + rightYes).toBe(90);
  const threshold = page.getByRole('slider', { name: 'Threshold' });
  const wrongBars = page.locator('figure', { has: threshold }).locator('.areas path').last();
  const atHalf = await wrongBars.getAttribute('d');
  await threshold.hover();
  await page.mouse.down();
  await page.mouse.move(0, (await threshold.boundingBox()).y + 50, { steps: 4 });
  await page.mouse.up();
  await expect(threshold).toHaveAttribute('aria-valuenow', '0');
  await expect(wrongBars).not.toHaveAttribute('d', atHalf);
  await expect.poll(counts).toEqual([0, rightNo + wrongYes, 0, wrongNo + rightYes]);
  await expect(page.getByText('It finds 100% of those rows')).toBeVisible();
});

test('a workbook’s reader is loaded only for a workbook, whose sheet can be chosen @folder', async ({
  page,
}) => {
  const loads = [];
  page.on('request', (request) => request.url().includes('workbook-worker') && loads.push(request));
  await choose(page, 'class.csv', messy('class.csv'));
  const twin = await run(page);
  expect(loads).toHaveLength(0);
  await choose(page, 'class.xlsx', messy('class.xlsx'));
  await expect(page.getByLabel('Sheet')).toHaveValue('Runs & scores');
  expect([await run(page), loads.length]).toEqual([twin, 1]);
  await page.getByLabel('Sheet').selectOption('Other');
  await expect(page.getByText('class.xlsx has 40 rows and 2 columns')).toBeVisible();
  await choose(page, 'half.ods', messy('class.ods').subarray(0, 5000));
  await expect(page.getByRole('alert')).toContainText('is damaged');
});

test('categories can be put in order, and a code can be missing in every column @hosted @all', async ({
  page,
}) => {
  await choose(page, 'likert.csv', messy('likert.csv'));
  await page.getByRole('checkbox', { name: 'Linear regression' }).check();
  await page.getByRole('checkbox', { name: 'Ordinal' }).check();
  await page.getByRole('button', { name: 'Give an order' }).click();
  await expect(page.getByLabel('Code 0, the lowest')).toBeInViewport();
  await page.getByLabel('Code 0').selectOption('Strongly disagree');
  await expect(page.getByLabel('Code 4')).toHaveValue('Agree');
  await page.getByLabel('Code 3').selectOption('Agree');
  await expect(page.getByLabel('Code 4')).toHaveValue('Strongly agree');
  expect(await run(page)).toContainEqual(
    expect.stringMatching(/^Linear regression, standard0\.940/),
  );

  await choose(page, 'hours.csv', messy('missing-code.csv'));
  await expect(page.getByText('hours.csv has 30 rows')).toBeVisible();
  await expect(step(page, 'Look for trouble')).toContainText('-77 lies far');
  await page.getByLabel('Missing in any column').fill('-77');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row', { name: /^hours/ })).toContainText(/From 1 to 12.*3$/);
});

test('a huge run lets go of the table, and reads it again for the next choice @hosted @all', async ({
  page,
}) => {
  await page.goto('workbench.html');
  const names = [...'abcdefghijk'];
  // Only "a" says anything, and 120,000 of the 200,000 rows are "low".
  const rows = Array.from({ length: 200_000 }, (_, row) => [
    row % 10,
    ...names.slice(1).map((_, i) => Math.floor(row / 10) % (i + 7)),
    row % 10 < 6 ? 'low' : 'high',
  ]);
  await choose(page, 'huge.csv', asCsv([[...names, 'label'], ...rows]));
  const leak = step(page, 'Look for trouble').getByText('"a" alone predicts the target');
  await expect(leak).toBeVisible({ timeout: 90_000 });
  await page.getByLabel('Shuffles').fill('1');
  await page.getByRole('button', { name: /^Run/ }).click();
  await expect(scores(page).filter({ hasText: 'Baseline' })).toContainText('0.600', {
    timeout: 120_000,
  });
  await expect(scores(page).filter({ hasText: 'Logistic' })).toContainText('1.000');
  await page.getByRole('button', { name: 'Leave out "a"' }).first().click();
  await expect(leak).toBeHidden({ timeout: 90_000 });
  await expect(page.getByText('and a baseline, on 200,000 rows')).toBeVisible();
});
