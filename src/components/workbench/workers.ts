import { range } from '../../lib/ml/arrays';
import type { Sheet } from '../../lib/table/reading';
import type { Fault } from '../../lib/table/table-error';
import type { Survey } from '../../lib/table/workbook';
import { bestOf } from '../../lib/workbench/best';
import type { Details, FoldDetails } from '../../lib/workbench/details';
import { MODELS } from '../../lib/workbench/models';
import type { Problem } from '../../lib/workbench/problem';
import type { Results } from '../../lib/workbench/results';
import type { FoldScore } from '../../lib/workbench/score-fold';
import { foldCount } from '../../lib/workbench/splits';
import { addressOfScript, JobWorker } from '../compute/job-worker';
import { laneCount } from '../compute/pool';
import { loadScript } from '../site/load-script';
import { HoldingWorker } from './holding-worker';

/** In a run's size, each row counts as this many more cells. */
const ROW_CELLS = 20;
/** To stay under 1 GB, a large run has one worker and no other, and a huge one has a new worker for each fold. */
const [LARGE, HUGE] = [2_000_000, 6_000_000];

const addresses: Record<string, string> = {};
let tableWorker: HoldingWorker | undefined;
let queue: Promise<unknown> = Promise.resolve();

async function workerAddress(kind: 'workbench' | 'workbook' = 'workbench'): Promise<string> {
  const failure = 'The workbench could not be loaded. Check your connection.';
  return (addresses[kind] ??= addressOfScript(
    (await loadScript(`${kind}-worker.js`, failure)).dataset.script ?? '',
  ));
}

type Unpacked = Sheet | { readonly fault: Fault };

let unpacked: { bytes: Uint8Array; chosen?: string; sheet: Unpacked } | undefined;

interface WorkbookJobs {
  survey(bytes: Uint8Array): Survey | { readonly fault: Fault };
  read(bytes: Uint8Array, chosen: string | undefined, survey: Survey): Unpacked;
}

/** A workbook's sheet. Each pass over it has a worker that is stopped at once, to free the memory. The last sheet is kept. */
export async function unpack(bytes: Uint8Array, chosen?: string): Promise<Unpacked> {
  if (unpacked?.bytes === bytes && unpacked.chosen === chosen) return unpacked.sheet;
  const address = await workerAddress('workbook');
  const ask: JobWorker<WorkbookJobs>['ask'] = async (job, ...input) => {
    const worker = new JobWorker<WorkbookJobs>(address);
    return worker.ask(job, ...input).finally(() => worker.stop());
  };
  const survey = await ask('survey', bytes);
  const sheet = 'fault' in survey ? survey : await ask('read', bytes, chosen, survey);
  unpacked = { bytes, chosen, sheet };
  return sheet;
}

/** Gives `work` the worker that holds the table, when all earlier work is done. */
export function withTableWorker<Output>(
  work: (worker: HoldingWorker) => Promise<Output>,
): Promise<Output> {
  const done = queue.then(async () =>
    work((tableWorker ??= new HoldingWorker(await workerAddress()))),
  );
  queue = done.catch(() => undefined);
  return done;
}

/** Scores every candidate on every fold, and then looks closer at the best. It has workers of its own, so that cancelling can stop them at once. */
export async function compare(
  problem: Problem,
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<{ results: Results; details: Details }> {
  const script = await workerAddress();
  const { plan, candidates, y } = problem;
  const size = y.length * (plan.features.length + ROW_CELLS);
  const isHeavy = plan.models.some((model) => 2 * y.length > (MODELS[model].mostRows ?? Infinity));
  // The table is read again when it is next needed.
  if (size > LARGE) await withTableWorker(async (worker) => worker.stop());
  signal.throwIfAborted();
  const workers = range(size > LARGE || isHeavy ? 1 : laneCount()).map(
    () => new HoldingWorker(script),
  );
  const stopAll = (): void => workers.forEach((worker) => worker.stop());
  signal.addEventListener('abort', stopAll);

  let done = 0;
  const share = async (
    count: number,
    work: (worker: HoldingWorker, task: number) => Promise<unknown>,
  ): Promise<void> => {
    let next = 0;
    const lane = async (worker: HoldingWorker): Promise<void> => {
      while (next < count) {
        signal.throwIfAborted();
        await work(worker, next++);
        if (size > HUGE) worker.stop();
        onProgress(++done);
      }
    };
    await Promise.all(workers.map(lane));
  };
  try {
    await Promise.all(workers.map((worker) => worker.ask('load', problem)));
    const outcomes = candidates.map((): FoldScore[] => []);
    await share(candidates.length * foldCount(plan), async (worker, task) => {
      const [candidate, fold] = [task % candidates.length, Math.floor(task / candidates.length)];
      outcomes[candidate][fold] = await worker.ask('score', candidate, fold);
    });
    const results = await workers[0].ask('conclude', outcomes);
    const best = results.entries.indexOf(bestOf(results));
    const folds: FoldDetails[] = [];
    await share(
      plan.folds,
      async (worker, fold) => (folds[fold] = await worker.ask('explain', best, fold)),
    );
    return { results, details: await workers[0].ask('gather', best, folds) };
  } finally {
    stopAll();
  }
}
