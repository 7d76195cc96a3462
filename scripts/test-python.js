// Reruns every listing, exercise, notebook, fixture and workbench script in real scikit-learn. `--update` records them.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

// Without a `--` before it, npm keeps the flag for itself and passes it on in the environment.
const update =
  process.argv.includes('--update') || process.env.npm_config_update ? ['--update'] : [];
const python = process.env.PYTHON || (process.platform === 'win32' ? 'python' : 'python3');

// Several programs run at once, and these small tables gain nothing from more threads.
process.env.OMP_NUM_THREADS ??= '1';

/** @param {string[]} words */
async function passes([program, ...args]) {
  const [status] = await once(spawn(program, args, { stdio: 'inherit' }), 'exit');
  return status === 0;
}

const VITEST = [
  'node_modules/vitest/vitest.mjs',
  'run',
  '--config',
  'tests/python/vitest.config.ts',
];
const listings = passes([process.execPath, 'bin/honest-score.js', 'listings', ...update]);
const fixtures = await passes([python, 'tests/fixtures/generate.py', ...update]);
// The notebooks are compared with the listings' records.
if (update.length > 0) await listings;
const passed = [fixtures, await passes([process.execPath, ...VITEST]), await listings];
process.exit(passed.every(Boolean) && rerunTemplate() ? 0 : 1);

/** The listings that `new` writes come with a record too. */
function rerunTemplate() {
  const cwd = mkdtempSync(join(tmpdir(), 'honest-score-template-'));
  const succeeded = [
    ['init'],
    ['new', 'lesson'],
    ['new', 'python-lesson', '--python'],
    ['listings', ...update],
  ].every(
    (args) =>
      spawnSync(process.execPath, [resolve('bin/honest-score.js'), ...args], {
        cwd,
        stdio: ['ignore', 'ignore', 'inherit'],
      }).status === 0,
  );
  if (succeeded && update.length > 0)
    for (const name of ['lesson', 'python-lesson'])
      copyFileSync(
        join(cwd, `src/content/lessons/${name}/listing.out`),
        `templates/${name}/listing.out`,
      );
  rmSync(cwd, { recursive: true });
  return succeeded;
}
