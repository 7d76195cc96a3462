import type { Progress } from '../../lib/experiment/long-run';
import type { Outcome } from '../../lib/experiment/run';
import type { Values } from '../../lib/experiment/settings';
import { isHandMoving, pauseForHand, waitForHand } from './hand';
import { askWorkers, laneCount } from './pool';
import { takeRightOfWay } from './right-of-way';

interface Request {
  readonly settings: Values;
  /** Aborted when a newer request comes. Work that has begun still gives its next answer, so that a drag shows something. */
  readonly signal: AbortSignal;
  /** With `progress`, the outcome is a partial one. */
  onOutcome(outcome: Outcome, progress?: Progress): void;
  onFailure(message: string): void;
}

/** Runs one part for a lab. Requests that are overtaken while they wait never run. */
export class LatestRun {
  private queue = Promise.resolve();
  /** In a drag, the next run starts a moment after the last answer, however many requests it skips. */
  private pause = Promise.resolve();

  constructor(
    private readonly part: string,
    private readonly isLong: boolean,
  ) {}

  request(request: Request): void {
    this.queue = this.queue.then(() => this.run(request)).then(() => this.pause);
    takeRightOfWay(this.queue);
  }

  private async run({ settings, signal, onOutcome, onFailure }: Request): Promise<void> {
    if (signal.aborted) return;
    const { part } = this;
    const ask = askWorkers(signal);
    let hasShown = false;
    const show = (outcome?: Outcome, progress?: Progress): void => {
      hasShown = true;
      if (!outcome) return;
      this.pause = pauseForHand();
      onOutcome(outcome, progress);
    };
    const isWanted = (): boolean => !signal.aborted;
    // In a drag, one lane works until there is something to show, and the rest waits for the hand.
    const mayContinue = async (lane: number): Promise<boolean> => {
      if (lane === 0 && !hasShown && isHandMoving()) return true;
      await waitForHand(isWanted);
      return isWanted();
    };
    try {
      if (!this.isLong) return show(await ask('run', part, settings));
      const { runLong } = await import('../../lib/experiment/long-run');
      show(
        await runLong({
          part,
          settings,
          ask,
          lanes: laneCount(),
          mayContinue,
          onPartial: show,
        }),
      );
    } catch (error) {
      if (!signal.aborted) onFailure((error as Error).message);
    }
  }
}
