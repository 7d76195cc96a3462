import { expect, openLab, test } from './site';

/** Runs in the page. It records each job and its worker, and stops the clock, so that a hand that moves never rests. */
function watchJobsInADrag() {
  const send = Worker.prototype.postMessage;
  window.jobs = [];
  Worker.prototype.postMessage = function (request) {
    if (request.job) window.jobs.push({ job: request.job, worker: (this.id ??= Math.random()) });
    send.call(this, request);
  };
  const now = performance.now();
  performance.now = () => now;
}

const workersOf = (page) =>
  page.evaluate(() => new Set(window.jobs.map(({ worker }) => worker)).size);

test('in a drag, the score and the shading take turns on one worker @hosted', async ({ page }) => {
  const { lab } = await openLab(page, 'lessons/nearest-neighbours.html', 'Which species');
  await page.evaluate(watchJobsInADrag);
  await lab.getByRole('slider', { name: 'Neighbours, k' }).press('ArrowRight');
  await expect
    .poll(() => page.evaluate(() => window.jobs.map(({ job }) => job).sort()))
    .toEqual(['run', 'shade']);
  expect(await workersOf(page)).toBe(1);
});

test('in a drag, a long part shows its first task, and starts no other @hosted', async ({
  page,
}) => {
  const { lab } = await openLab(page, 'lessons/target-encoding.html', 'Weigh a penguin');
  await page.evaluate(watchJobsInADrag);
  await lab.getByRole('slider', { name: 'Possible tags' }).press('ArrowRight');
  await expect(lab.locator('.lab-progress')).toContainText('1 of 10 draws');
  expect(await page.evaluate(() => window.jobs.map(({ job }) => job))).toEqual([
    'runTasks',
    'combine',
  ]);
});
