// Runs the stages of `npm test` ("quick") or `npm run test:all` ("rest"), and says how long each took.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

const CLI = 'node bin/honest-score.js';
/** @param {string} project */
const vitest = (project) =>
  `vitest run --project ${project} --outputFile.json test-results/unit-${project}.json`;
/** @param {string[]} projects */
const playwright = (...projects) =>
  `playwright test ${projects.map((name) => `--project ${name}`).join(' ')}`;

/**
 * The stages of one round run side by side. The build comes first, since it fills the cache of experiments.
 * @type {Record<string, Record<string, string>[]>}
 */
const ROUNDS = {
  quick: [
    {
      build: `${CLI} build`,
      lint: 'npm run -s lint',
      'install Chromium': 'node scripts/install-browsers.js shell',
    },
    { types: 'npm run -s types', 'unit and command tests': vitest('quick') },
    { Chromium: playwright('hosted', 'file') },
  ],
  rest: [
    {
      build: `${CLI} build`,
      'install browsers': 'node scripts/install-browsers.js shell chromium firefox webkit',
    },
    { 'other seeds': `${CLI} check --seeds 10` },
    { 'package and released lessons': vitest('slow') },
    { 'Chromium sweeps': playwright('hosted-rest', 'file-rest') },
    { 'Firefox and WebKit': playwright('firefox', 'webkit') },
  ],
};

/** @param {number} start */
const secondsSince = (start) => `${Math.round((performance.now() - start) / 1000)} s`;

/** @param {[string, string]} stage */
async function run([name, command]) {
  const start = performance.now();
  const env = {
    ...process.env,
    // With Node's small default, these programs spend an eighth of their time collecting garbage.
    NODE_OPTIONS: `--max-semi-space-size=64 ${process.env.NODE_OPTIONS ?? ''}`,
    PLAYWRIGHT_JSON_OUTPUT_FILE: `test-results/browser-${name.replaceAll(' ', '-')}.json`,
  };
  const [status] = await once(spawn(command, { shell: true, stdio: 'inherit', env }), 'exit');
  return { name, passed: status === 0, time: secondsSince(start) };
}

const [suite, flag] = process.argv.slice(2);
// Straight after `npm test`, dist/ is fresh.
if (flag === '--built') delete ROUNDS[suite][0].build;

const start = performance.now();
const stages = [];
for (const round of ROUNDS[suite]) {
  stages.push(...(await Promise.all(Object.entries(round).map(run))));
  // Without a build, the later stages would test an old one.
  if (!stages[0].passed) break;
}
console.log();
for (const { name, passed, time } of stages) console.log(`${passed ? '✓' : '✗'} ${name}: ${time}`);
console.log(`In all: ${secondsSince(start)}`);
process.exit(stages.every(({ passed }) => passed) ? 0 : 1);
