import type { WorkbenchJobs } from '../../lib/workbench/jobs';
import { JobWorker } from '../compute/job-worker';

type Jobs = Pick<WorkbenchJobs, keyof WorkbenchJobs>;

/**
 * A worker that holds a table or a problem. A browser lets a worker's garbage grow to several times its data, and
 * frees it only when the worker stops. So this one can be stopped between jobs, and is then given again what it held.
 */
export class HoldingWorker {
  private worker?: JobWorker<Jobs>;
  private isFilled = false;
  private refill?: (worker: JobWorker<Jobs>) => Promise<unknown>;

  constructor(private readonly address: string) {}

  async ask<Name extends keyof Jobs>(
    job: Name,
    ...input: Parameters<Jobs[Name]>
  ): Promise<ReturnType<Jobs[Name]>> {
    const worker = (this.worker ??= new JobWorker<Jobs>(this.address));
    const fills = job === 'open' || job === 'load';
    if (!fills && !this.isFilled) {
      await this.refill?.(worker);
      this.isFilled = true;
    }
    const output = await worker.ask(job, ...input);
    if (fills && !('fault' in Object(output))) {
      this.refill = (fresh) => fresh.ask(job, ...input);
      this.isFilled = true;
    }
    return output;
  }

  stop(): void {
    this.worker?.stop();
    [this.worker, this.isFilled] = [undefined, false];
  }
}
