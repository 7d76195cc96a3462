import { unzipSync } from 'fflate';
import { readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { mark } from '../../src/build/practice/marker';
import { newFolder, writeFiles } from '../support/book-files';
import { violationsIn } from './axe';
import { downloadedBy, expect, host, LESSONS, test } from './site';

const BASELINES = 'lessons/baselines.html';
const RIGHT = 'def baseline(labels):\n    return max(map(labels.count, labels)) / len(labels)';

function partsOf(exercise) {
  const button = (name) => exercise.getByRole('button', { name, exact: true });
  const [editor, verdict] = [exercise.getByRole('textbox'), exercise.getByRole('status')];
  return {
    exercise,
    button,
    editor,
    verdict,
    async run(code) {
      await editor.press('Control+a');
      await exercise.page().keyboard.insertText(code);
      await button('Run').click();
    },
  };
}

async function openExercise(page, path = BASELINES, name = 'Work out the baseline') {
  await page.goto(path);
  const exercise = page.getByRole('region', { name });
  await exercise.scrollIntoViewIfNeeded();
  return partsOf(exercise);
}

async function failThenPass({ exercise, button, run, verdict }) {
  await button('Start').click();
  await run(RIGHT.replace('max', 'min'));
  await expect(verdict).toContainText('1 of 5 cases pass', { timeout: 90_000 });
  await expect(exercise.locator('.printed')).toHaveText([
    /Input.*'fog'/,
    'Expected0.75',
    'Got0.25',
  ]);
  await expect(exercise.getByText('always giving the rarest class')).toBeVisible();
  await run(RIGHT);
  await expect(verdict).toHaveText('✓ Passed all 5 cases.');
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true });

  test('Python comes only when asked for; a function fails, says why, passes, and is kept @folder', async ({
    page,
  }) => {
    const fetched = [];
    page.on(
      'request',
      (request) => /\/python\//.test(request.url()) && fetched.push(request.url()),
    );
    const parts = await openExercise(page);
    const { exercise, button, editor } = parts;
    await expect(button('Start')).toBeEnabled();
    await expect(exercise).toContainText(/once: \d\.\d MB|from this folder/);
    await expect(exercise.getByText('Hint 2 of 3')).toBeHidden();
    await exercise.getByText('Hint 1 of 3').click();
    await expect(exercise.getByText('Hint 2 of 3')).toBeVisible();
    await expect(exercise.getByText('Show the solution')).toBeHidden();
    expect(fetched).toEqual([]);
    await failThenPass(parts);
    expect(fetched).toHaveLength(2);
    expect(await violationsIn(page, ['.prose > :not(.exercise)'])).toEqual([]);

    await openExercise(page);
    await expect(exercise).toContainText('Passed, with 1 hint');
    await button('Continue').click();
    await expect(editor).toContainText('max(map(');
    await page.goto('progress.html');
    const item = page.getByRole('listitem').filter({ hasText: 'Work out the baseline' });
    await expect(item).toContainText('Passed, with 1 hint');
    const { version, records } = JSON.parse(
      (await downloadedBy(page.getByRole('button', { name: /^Export/ }))).text,
    );
    expect([version, records['exercise:baselines/baseline']]).toMatchObject([
      2,
      { draft: RIGHT, passedWith: RIGHT, runs: 2, hints: 1, sawSolution: false },
    ]);
  });

  test('a leaky program gets its flattering score and the reason, and the right one passes', async ({
    page,
  }) => {
    const open = () =>
      openExercise(page, 'lessons/target-encoding.html', 'Is the wind in the calendar?');
    const { exercise, button, verdict } = await open();
    const blank = (place) => exercise.getByRole('combobox', { name: `Blank ${place}` });
    await button('Run').click();
    await expect(verdict).toContainText('Blank 1 is still empty');
    for (const [train, own, output, reason] of [
      ['fit(X, y).transform(X_train)', 'transform(X_test)', 'R2: 0.25', 'The score is flattering'],
      [
        'fit_transform(X_train, y_train)',
        'fit_transform(X_test)',
        /line 16[^]*TypeError/,
        'only ever transformed',
      ],
      ['fit_transform(X_train, y_train)', 'transform(X_test)', 'R2: 0.00', 'The honest R² is'],
    ]) {
      await blank(1).selectOption(train);
      await blank(2).selectOption(own);
      await expect(exercise.getByText(reason)).toBeHidden();
      await button('Run').click();
      await expect(exercise.locator('.printed')).toContainText(output);
      await expect(exercise.getByText(reason)).toBeVisible();
    }
    await expect(verdict).toContainText('Passed');
    await open();
    await expect(blank(2)).toHaveValue('transform(X_test)');
  });

  test('a number is taken however it is written, and a typical slip is explained', async ({
    page,
  }) => {
    await page.goto(BASELINES);
    const question = page.locator('[data-quiz="spam-filter"]');
    const [box, status] = [
      question.getByRole('textbox', { name: 'Your answer' }),
      question.getByRole('status'),
    ];
    const { figures } = JSON.parse(readFileSync('tests/fixtures/pages/baselines.json', 'utf8'));
    const [right, plain] = [figures['practice.filterBalanced'], figures['practice.filterAccuracy']];
    const check = async (typed, verdict) => {
      await box.fill(typed);
      await box.press('Enter');
      await expect(status).toContainText(verdict);
    };
    await check('about half', 'Type one number');
    await check(String(plain), 'Read why');
    await expect(question.getByText('That is its plain accuracy')).toBeVisible();
    await expect(question.getByText('The working.')).toBeHidden();
    for (const typed of [
      right.toFixed(2),
      right.toFixed(2).replace('.', ','),
      `${(100 * right).toFixed()}%`,
    ])
      await check(typed, 'Right.');
    await page.reload();
    await expect(question.getByText('The working.')).toBeVisible();
  });
});

test('the page and the draft survive errors, endless loops and floods, and Tab traps no one @hosted @all', async ({
  page,
}) => {
  const { exercise, button, run, editor, verdict } = await openExercise(page);
  await button('Start').click();
  await run('def baseline(labels):\n    print("<img src=x>")\n    return oops');
  await expect(verdict).toContainText('error on line 3', { timeout: 90_000 });
  await expect(exercise.locator('.printed').last()).toHaveText('Your code printed<img src=x>');
  await run('while True:\n    print("x" * 1000)');
  await expect(verdict).toContainText('ran for too long');
  await expect(exercise).toContainText('The rest of the output was cut.');
  // Python cannot interrupt this one itself.
  await run('sum(range(10 ** 15))');
  await expect(verdict).toContainText('still running after 8 seconds');
  await button('Run').click();
  await expect(verdict).toHaveText('Running…', { timeout: 90_000 });
  await button('Stop').click();
  await expect(verdict).toHaveText('Stopped. Your code is kept.');
  await expect(editor).toHaveText('sum(range(10 ** 15))');

  page.on('dialog', (dialog) => dialog.accept());
  await button('Reset').click();
  await expect(editor).toContainText('return 0');
  await button('Undo').click();
  await expect(editor).toHaveText('sum(range(10 ** 15))');

  await editor.press('Control+a');
  await page.keyboard.type('1/“');
  await page.keyboard.press('Tab');
  expect(await editor.textContent()).toBe('    1/"');
  for (const key of ['Escape', 'Tab']) await page.keyboard.press(key);
  await expect(editor).not.toBeFocused();
  await page.keyboard.press('Shift+Tab');
  await expect(editor).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(editor).not.toBeFocused();
  await run(RIGHT);
  await expect(verdict).toContainText('Passed', { timeout: 90_000 });
});

test.describe('offline @hosted @all', () => {
  test.use({ offlineCopy: true });

  test('the first visit leaves Python out; fetched beforehand, it works with the host stopped', async ({
    page,
    allow,
    complaints,
  }) => {
    let [isRefused, asked] = [true, 0];
    const { root, close } = await host(
      'dist',
      (url) => url.includes('/pyodide-') && ++asked && isRefused,
    );
    allow(root);
    await page.goto(`${root}python.html`);
    await expect(page.getByRole('contentinfo')).toContainText('works offline');
    expect(asked).toBe(0);
    await page.getByRole('button', { name: 'Fetch Python' }).click();
    await expect(page.getByText('Python could not be downloaded.')).toBeVisible();
    [isRefused, complaints.length] = [false, 0];
    await page.getByRole('button', { name: 'Fetch Python' }).click();
    await expect(page.getByText('Python is saved on this device')).toBeVisible();
    close();
    await failThenPass(await openExercise(page, root + BASELINES));
    const { name, text } = await downloadedBy(
      page.getByRole('link', { name: 'Download the notebook' }),
    );
    expect([name, text]).toEqual([
      'baselines.ipynb',
      readFileSync('dist/notebooks/baselines.ipynb', 'utf8'),
    ]);
  });

  test('the small zip says where to get Python, and the large one runs it', async ({
    page,
    allow,
    complaints,
  }) => {
    expect(statSync('dist/offline.zip').size).toBeLessThan(8e6);
    const folder = newFolder();
    allow(String(pathToFileURL(folder)));
    const openIn = (zip) => {
      writeFiles(join(folder, zip), unzipSync(readFileSync(`dist/${zip}.zip`)));
      return openExercise(page, String(pathToFileURL(join(folder, zip, BASELINES))));
    };
    const { exercise, button } = await openIn('offline');
    await button('Start').click();
    await expect(exercise).toContainText('This copy of the book has no Python.');
    complaints.length = 0;
    await failThenPass(await openIn('offline-with-python'));
    rmSync(folder, { recursive: true });
  });
});

for (const path of LESSONS.filter((one) =>
  readFileSync(`dist/${one}`, 'utf8').includes('data-exercise='),
))
  test(`${path}: each exercise passes with the solution that it shows @hosted @all`, async ({
    page,
  }) => {
    await page.goto(path);
    const exercises = await page.locator('[data-exercise]').all();
    expect(exercises).not.toEqual([]);
    for (const { exercise, button, verdict } of exercises.map(partsOf)) {
      for (const help of await exercise.locator('.hints summary').all()) await help.click();
      const solution = (await exercise.locator('[data-solution] .line').allTextContents()).join(
        '\n',
      );
      const menus = await exercise.getByRole('combobox').all();
      const data = JSON.parse(await exercise.locator('script').textContent());
      if (menus.length === 0) {
        // This is the page's own marker. The tests above run it in the page, where it takes seconds to start.
        expect(await mark(solution, data)).toMatchObject({ passed: data.cases.length });
        await expect(button('Start')).toBeEnabled();
        continue;
      }
      await expect(button('Run')).toBeEnabled();
      for (const [i, menu] of menus.entries())
        await menu.selectOption({ index: Number(data.right.split('-')[i]) + 1 });
      for (const menu of menus) expect(solution).toContain(await menu.inputValue());
      await button('Run').click();
      await expect(verdict).toContainText('✓ Passed');
      await expect(exercise).toContainText('Passed, with the solution');
    }
  });
