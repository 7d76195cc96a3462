import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defineLongPart } from '../../src/lib/experiment/long-part';
import { runLong } from '../../src/lib/experiment/long-run';
import { jobsFor } from '../../src/lib/experiment/worker';
import { RandomState, range } from '../../src/lib/ml';

const squares = defineLongPart({
  taskName: 'numbers',
  fewestTasks: 3,
  tasks: ({ settings }) => range(settings.count),
  runTask(number, { settings }) {
    if (number === settings.breaksAt) throw new Error(`No square for ${number}.`);
    return number ** 2;
  },
  combine: (outputs) => outputs,
});

/** Workers whose replies overtake one another, in an order that the seed decides. */
function unevenWorkers(seed, asked = []) {
  const random = new RandomState(seed);
  return async (job, ...input) => {
    asked.push(job);
    for (let wait = random.randint(40); wait > 0; wait--) await Promise.resolve();
    return jobsFor({ squares }, {})[job](...input);
  };
}
const run = (settings, more) =>
  runLong({
    part: 'squares',
    settings,
    lanes: 3,
    ask: unevenWorkers(0),
    mayContinue: () => true,
    ...more,
  });

test('any number of workers, in any order, give the same result, and each partial result is its beginning', async () => {
  let partials = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 1, max: 300 }),
      fc.integer({ min: 1, max: 8 }),
      fc.nat(),
      async (count, lanes, seed) => {
        const all = range(count).map((number) => number * number);
        const onPartial = ({ result }, { done, total }) => {
          partials++;
          expect([result, total, done >= 3 && done < count]).toEqual([
            all.slice(0, done),
            count,
            true,
          ]);
        };
        expect(
          (await run({ count }, { lanes, ask: unevenWorkers(seed), onPartial })).result,
        ).toEqual(all);
      },
    ),
  );
  expect(partials).toBeGreaterThan(50);
});

test('a first partial result comes as soon as the lanes have brought enough between them', async () => {
  const firsts = [];
  const ask = async (job, ...input) => {
    // Combining is slow, so the other lanes report in the meantime. No later batch ever does.
    if (job === 'combine') await new Promise((resolve) => setTimeout(resolve));
    else if (input[2] >= 3) await new Promise(() => undefined);
    return jobsFor({ squares }, {})[job](...input);
  };
  void run({ count: 100 }, { ask, onPartial: ({ result }) => firsts.push(result) });
  await expect.poll(() => firsts).toEqual([[0, 1, 4]]);
});

test('a stopped run gives nothing, and starts no further batch', async () => {
  const asked = [];
  let allowed = 4;
  expect(
    await run(
      { count: 10_000 },
      { ask: unevenWorkers(1, asked), mayContinue: () => allowed-- > 0 },
    ),
  ).toBeUndefined();
  expect(asked.length).toBeLessThanOrEqual(4);
});

test('a task that throws fails the run with its message, and the other workers stop', async () => {
  const asked = [];
  await expect(
    run({ count: 100_000, breaksAt: 20 }, { ask: unevenWorkers(2, asked) }),
  ).rejects.toThrow('No square for 20.');
  const soFar = asked.length;
  await new Promise((resolve) => setTimeout(resolve));
  expect(asked).toHaveLength(soFar);
});
