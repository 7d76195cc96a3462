import { afterEach, expect, test, vi } from 'vitest';
import { noteMove } from '../../src/components/compute/hand';
import { LatestRun } from '../../src/components/compute/latest-run';

const FRAME = 16;

/** Answers a run at once, with the number of the frame that asked for it. */
class EchoWorker {
  postMessage({ input }) {
    if (input) this.onmessage({ data: { output: { result: input[1].frame } } });
  }
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('in a long drag, skipped requests hold up no answer', async () => {
  vi.useFakeTimers();
  vi.stubGlobal('Worker', EchoWorker);
  vi.stubGlobal('document', { getElementById: () => ({ textContent: '{}' }) });
  const [runner, shown] = [new LatestRun('part', false), []];
  let controller;
  for (let frame = 0; frame < 60; frame++) {
    noteMove(true);
    controller?.abort();
    controller = new AbortController();
    runner.request({
      settings: { frame },
      signal: controller.signal,
      onOutcome: ({ result }) => shown.push(result),
      onFailure: expect.unreachable,
    });
    await vi.advanceTimersByTimeAsync(FRAME);
  }
  // An answer is followed by a pause of 150 ms, and then by the newest request's answer.
  expect(shown).toEqual([0, 1, 2, 3, 4, 5, 6].map((answer) => Math.floor((150 * answer) / FRAME)));
});
