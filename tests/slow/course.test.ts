import { parseHTML } from 'linkedom';
import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
} from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { run, succeed } from '../support/command';
import { blocksIn, readDoc, saveBlock } from '../support/docs';
import { temporaryFolder, writeFiles } from '../support/small-book';

const GUIDE = blocksIn(readDoc('teaching')).filter(({ action }) => action);
const CACHE = '.honest-score/cache';
const INSTALL = ['install', '--prefer-offline', '--no-audit', '--no-fund'];

const git = (folder, ...args) =>
  succeed(folder, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.org', ...args);

/** The working tree as a repository of its own, in which a test can make a new edition. */
async function repositoryOfBook(folder) {
  const files = execFileSync('git', ['ls-files', '-coz', '--exclude-standard'], {
    encoding: 'utf8',
  });
  for (const file of files
    .split('\0')
    .filter((one) => existsSync(one) && !one.startsWith('tests/')))
    cpSync(file, join(folder, file));
  await git(folder, 'init', '--initial-branch', 'main');
  await git(folder, 'add', '.');
  await git(folder, 'commit', '-m', 'First edition');
}

test('the teachers’ guide gives a course of ten lessons and one more, which takes a new edition with no merge', async () => {
  const scratch = temporaryFolder();
  const [original, course] = ['original', 'my course'].map((name) => join(scratch, name));
  mkdirSync(course);
  await repositoryOfBook(original);
  await succeed(course, 'npm', 'init', '--yes');
  await succeed(course, 'npm', ...INSTALL, `git+${pathToFileURL(original)}`);
  writeFiles(course, { 'handed-in/one.json': readFileSync('tests/release/progress.json') });

  // The experiments have been run for the book's own build.
  if (existsSync(CACHE)) cpSync(CACHE, join(course, CACHE), { recursive: true });

  const update = GUIDE.at(-1);
  for (const block of GUIDE.slice(0, -1)) {
    if (block.file) saveBlock(course, block);
    else await succeed(course, 'sh', '-ec', block.code);
  }
  const read = (file) => readFileSync(join(course, file), 'utf8');
  const textOf = (page) =>
    parseHTML(read(`dist/${page}.html`)).document.querySelector('body').textContent;
  expect(read('src/content/book.yaml').trim().split('\n').length).toBeLessThan(20);
  expect(readdirSync(join(course, 'dist/lessons'))).toHaveLength(11);
  expect(textOf('lessons/boosting')).toContain('Lesson 3.4');
  expect(textOf('syllabus')).toContain('The exam is 60% of the grade. Read 1.2\u00a0Baselines');
  expect(textOf('lessons/outliers')).toContain(
    'This lesson is from Honest Score, by the Honest Score contributors, under CC BY 4.0.',
  );
  expect(textOf('print')).not.toContain('Show the solution');
  expect(readdirSync(join(course, 'dist/notebooks')).join()).not.toContain('solution');
  expect(read('week-1.xml').match(/type="numerical"/g)).toHaveLength(20);
  expect(read('report/students.csv').trim().split('\n')).toHaveLength(2);
  for (const file of readdirSync(join(course, 'dist'), { recursive: true }).filter((one) =>
    one.endsWith('.html'),
  ))
    for (const [, path] of read(`dist/${file}`).matchAll(/ href="(\.[^"#?]*)/g))
      expect(
        existsSync(join(course, 'dist', file, '..', decodeURIComponent(path))),
        `${file}: ${path}`,
      ).toBe(true);

  appendFileSync(
    join(course, 'src/content/lessons/baselines/index.mdx'),
    '\nThe teacher’s words.\n',
  );
  for (const slug of ['baselines', 'outliers'])
    appendFileSync(
      join(original, `src/content/lessons/${slug}/index.mdx`),
      '\nNew in this edition.\n',
    );
  await git(original, 'commit', '-am', 'Second edition');
  const expectNote = ({ status, errors }) =>
    expect([status, errors]).toEqual([
      0,
      expect.stringContaining('baselines/index.mdx:1: note: The original of this file has changed'),
    ]);
  expectNote(await run(course, 'sh', ['-ec', update.code]));

  // Then a tarball of what the update brought, with one more change.
  appendFileSync(
    join(course, 'node_modules/honest-score/src/content/lessons/groups/index.mdx'),
    '\nFrom a tarball.\n',
  );
  const tarball = (
    await succeed(
      course,
      'npm',
      'pack',
      '--ignore-scripts',
      '--silent',
      './node_modules/honest-score',
    )
  ).trim();
  rmSync(join(course, 'node_modules/honest-score'), { recursive: true });
  await succeed(course, 'npm', ...INSTALL, `./${tarball}`);
  expectNote(await run(course, 'npx', ['honest-score', 'build']));
  expect(textOf('lessons/outliers')).toContain('New in this edition.');
  expect(textOf('lessons/baselines')).toMatch(
    /The teacher’s words.*It has been changed for this course/s,
  );
  expect(textOf('lessons/baselines')).not.toContain('New in this edition.');
  expect(textOf('lessons/groups')).toContain('From a tarball.');
}, 1_200_000);
