import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { PYTHON } from '../../src/build/listings/python';
import { allPages, notebooksOf } from '../../src/lib/book/lookup';
import { notebookOf } from '../../src/build/practice/notebook';
import { run } from '../support/command';
import { ourBook } from '../support/our-book';
import { temporaryFolder } from '../support/small-book';

const { book } = await ourBook;
const pages = allPages(book).filter((page) => notebooksOf(book, page).length > 0);

async function inJupyter(page, ...areSolved) {
  const folder = temporaryFolder();
  const files = areSolved.map((isSolved) => `${isSolved}.ipynb`);
  for (const [i, file] of files.entries())
    writeFileSync(join(folder, file), notebookOf(book, page, areSolved[i]));
  const { status, out, errors } = await run(folder, PYTHON, [
    resolve('tests/python/run_notebook.py'),
    ...files,
  ]);
  expect(status, errors).toBe(0);
  return JSON.parse(out);
}

const checksIn = ({ task }) => task?.sections.filter(({ kind }) => kind === 'check').length ?? 0;

test('every lesson has a notebook, and some have a task', () => {
  expect(pages).toEqual(expect.arrayContaining([...book.lessons]));
  expect(pages.filter(checksIn).length).toBeGreaterThanOrEqual(6);
});

test('a check that cannot use an answer says so in plain words', async () => {
  const sections = [
    { kind: 'starter', code: 'share = 0,5' },
    { kind: 'check', code: 'assert share < 1, "Too large."' },
  ];
  const [{ errors }] = await inJupyter(
    { language: book.language, listings: {}, task: { sections } },
    false,
  );
  expect(errors).toEqual([expect.stringMatching(/^AssertionError: .*Decimals take a point/)]);
});

test.each(pages)(
  '$id runs from an empty folder and prints what its listings print. Solved, it passes its checks; untouched, it fails each, and is told why',
  { timeout: 600_000 },
  async (page) => {
    const [solved, untouched] = await inJupyter(page, true, false);
    expect([...solved.warnings, ...solved.errors]).toEqual([]);
    for (const { record } of Object.values(page.listings))
      expect(solved.printed).toContain(record.output);
    expect(solved.printed.split('✓ This part is right.').length - 1).toBe(checksIn(page));
    expect(untouched.errors.filter((error) => /^AssertionError: \w/.test(error))).toHaveLength(
      checksIn(page),
    );
    expect(untouched.printed).not.toContain('✓');
  },
);
