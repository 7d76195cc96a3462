import type { Ask } from '../../lib/experiment/long-run';
import { ExperimentWorker } from './experiment-worker';
import { isHandMoving } from './hand';

/** A long run uses this many workers. More than four gain little, and heat a phone. */
export const laneCount = (): number => Math.min(4, navigator.hardwareConcurrency || 1);

/** How long a worker may go on with a job that nobody wants. Keeping it keeps its compiled code. */
const GRACE_MILLISECONDS = 1000;

const idle: ExperimentWorker[] = [];
let busyCount = 0;

/** Sends jobs to the page's workers, and starts one whenever none is idle. */
export function askWorkers(signal?: AbortSignal): Ask {
  return async (job, ...input) => {
    // In a drag, jobs take turns. A second worker, and its start above all, would take frames from the picture.
    while (busyCount > 0 && isHandMoving()) await new Promise(requestAnimationFrame);
    const worker = idle.pop() ?? new ExperimentWorker();
    busyCount++;
    let timer: number | undefined;
    const abandon = (): void =>
      void (timer = window.setTimeout(() => worker.stop(), GRACE_MILLISECONDS));
    signal?.addEventListener('abort', abandon);
    try {
      const output = await worker.ask(job, ...input);
      idle.push(worker);
      return output;
    } catch (error) {
      worker.stop();
      throw error;
    } finally {
      busyCount--;
      signal?.removeEventListener('abort', abandon);
      clearTimeout(timer);
    }
  };
}
