// `audit` plants leaks and counts false alarms. `sizes` times large files beside pandas, and measures their memory in the command and in the browser.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PYTHON } from '../../src/build/listings/python';
import { only, printHeader, printRow } from '../flags';
import { rowsOf, WRITERS } from './files';
import { peakInBrowser } from './in-browser';
import { auditOf, bookTable, LEAKS, TARGETS, usableTargets, verdictOn } from './leaks';

/** Each file's kind, rows and measurements. The last of each kind is about as large as the limits allow. */
const FILES = [
  ['csv', 20_000, 3],
  ['csv', 200_000, 3],
  ['csv', 200_000, 36],
  ['xlsx', 20_000, 3],
  ['xlsx', 200_000, 3],
  ['xlsx', 200_000, 17],
  ['ods', 20_000, 3],
  ['ods', 200_000, 3],
] as const;
const PEAK =
  'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';
const PANDAS = `import sys, time, pandas
start = time.perf_counter()
(pandas.read_csv if sys.argv[1].endswith("csv") else pandas.read_excel)(sys.argv[1])
print(time.perf_counter() - start)`;

function measureAudit(): void {
  const tables = Object.keys(TARGETS).map((name) => [name, bookTable(name)] as const);
  printHeader(['Planted leak', 'Called a likely leak', 'Only asked about', 'Missed']);
  for (const kind of Object.keys(LEAKS)) {
    const verdicts = tables.flatMap(([name, table]) =>
      TARGETS[name].map((target) => verdictOn(table, target, kind)),
    );
    printRow([
      kind,
      ...['found', 'asked', 'missed'].map(
        (one) => verdicts.filter((verdict) => verdict === one).length,
      ),
    ]);
  }
  const clean = tables.flatMap(([name, table]) =>
    usableTargets(table).map((target) => ({
      name,
      target,
      leak: auditOf(table, target).find(({ isLeak }) => isLeak),
    })),
  );
  const alarms = clean.filter(({ leak }) => leak);
  console.log(
    `\nWith nothing planted, ${alarms.length} of ${clean.length} targets get a likely leak:`,
  );
  for (const { name, target, leak } of alarms) console.log(`- ${name}, ${target}: ${leak?.title}`);
}

async function measureSizes(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'honest-score-bench-'));
  const lastNumber = (program: string, ...args: string[]): number => {
    const { status, stdout, stderr } = spawnSync(program, args, { encoding: 'utf8' });
    if (status !== 0)
      console.error(stderr?.trim().split('\n').at(-1) ?? `${program} was not found.`);
    return status === 0 ? Number(stdout.trim().split('\n').at(-1)) : NaN;
  };
  printHeader([
    'File',
    'Rows',
    'Columns',
    'MB',
    'Reading (s)',
    'Against pandas',
    'All of `score` (s)',
    'Peak memory (MB)',
    'In the workbench (MB)',
  ]);
  for (const [kind, count, measurements] of FILES) {
    const file = join(folder, `table.${kind}`);
    writeFileSync(file, await WRITERS[kind](rowsOf(count, measurements)));
    const reading = lastNumber(
      process.execPath,
      fileURLToPath(new URL('read-one.js', import.meta.url)),
      file,
    );
    const pandas = lastNumber(PYTHON, '-c', PANDAS, file);
    const start = performance.now();
    const flags = ['--target', 'passed', '--suggested', '--repeats', '1'];
    const peak = lastNumber(
      process.execPath,
      '--import',
      PEAK,
      'bin/honest-score.js',
      'score',
      file,
      ...flags,
    );
    printRow([
      kind,
      count.toLocaleString('en'),
      measurements + 3,
      (statSync(file).size / 2 ** 20).toFixed(1),
      reading.toFixed(1),
      `${(reading / pandas).toPrecision(2)}×`,
      ((performance.now() - start) / 1000).toFixed(0),
      Math.round(peak / 1024),
      Math.round((await peakInBrowser(file)) / 1024),
    ]);
  }
  rmSync(folder, { recursive: true });
}

if (only.length === 0 || only.includes('audit')) measureAudit();
if (only.length === 0 || only.includes('sizes')) await measureSizes();
