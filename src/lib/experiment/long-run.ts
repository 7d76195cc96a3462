import type { Outcome } from './run';
import type { Values } from './settings';
import type { Jobs } from './worker';

/** Gives a job to any free worker. */
export type Ask = <Job extends keyof Jobs>(
  job: Job,
  ...input: Parameters<Jobs[Job]>
) => Promise<ReturnType<Jobs[Job]>>;

export interface Progress {
  readonly done: number;
  readonly total: number;
}

export interface LongRun {
  readonly part: string;
  readonly settings: Values;
  readonly ask: Ask;
  /** How many batches may run at once. */
  readonly lanes: number;
  /** Awaited before each batch. It can hold a lane back, and stops it by answering false. */
  mayContinue(lane: number): boolean | Promise<boolean>;
  /** Told of each batch: how many tasks it held, and how long they took. */
  onBatch?(progress: Progress, batch: { tasks: number; milliseconds: number }): void;
  onPartial?(outcome: Outcome, progress: Progress): void;
}

/** Short enough that a cancelled run ends at once, and long enough that messages cost little. */
const BATCH_MILLISECONDS = 50;
/** Each partial result is a redraw, so they come only this often. */
const PARTIAL_MILLISECONDS = 200;

/**
 * Runs a long part in batches. Outputs are kept in task order and a partial result uses only an
 * unbroken run from the first, so no result depends on the number of workers or on their timing.
 * Undefined if it was stopped.
 */
export async function runLong({
  part,
  settings,
  ask,
  lanes,
  mayContinue,
  onBatch,
  onPartial,
}: LongRun): Promise<Outcome | undefined> {
  const outputs: unknown[] = [];
  const early = new Map<number, readonly unknown[]>();
  let [next, total, stopped, hasEnded, nextPartial] = [0, Infinity, false, false, 0];

  const showPartial = async (): Promise<void> => {
    nextPartial = Infinity;
    const done = outputs.length;
    const outcome = await ask('combine', part, settings, [...outputs]);
    // Those were too few, but another lane has since brought more.
    if (!outcome && !hasEnded && done < outputs.length && outputs.length < total)
      return showPartial();
    if (outcome && !hasEnded) onPartial?.(outcome, { done, total });
    nextPartial = outcome ? performance.now() + PARTIAL_MILLISECONDS : 0;
  };

  const lane = async (_: unknown, index: number): Promise<void> => {
    for (let size = 1; next < total;) {
      const goesOn = (await mayContinue(index)) && !hasEnded;
      stopped ||= !goesOn;
      if (!goesOn || next >= total) return;
      const start = next;
      const batch = await ask('runTasks', part, settings, start, (next += size));
      const { length } = batch.outputs;
      total = batch.total;
      early.set(start, batch.outputs);
      for (let ready; (ready = early.get(outputs.length))?.length;) outputs.push(...ready);
      onBatch?.(
        { done: outputs.length, total },
        { tasks: length, milliseconds: batch.milliseconds },
      );
      size = Math.max(
        1,
        Math.min(
          4 * size,
          1000,
          Math.floor((length * BATCH_MILLISECONDS) / (batch.milliseconds + 1)),
        ),
      );
      if (onPartial && outputs.length < total && performance.now() >= nextPartial)
        await showPartial();
    }
  };

  try {
    await Promise.all(Array.from({ length: lanes }, lane));
    return stopped ? undefined : await ask('combine', part, settings, outputs);
  } finally {
    // After a failure in one lane, the others must neither go on nor report.
    hasEnded = true;
  }
}
