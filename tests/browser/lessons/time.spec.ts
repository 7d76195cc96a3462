import { expectedFor } from '../../support/expected';
import { centreOf, drag, expect, openLab, test } from '../site';

const { forwardIn1990, realIn1990, realOfLine } = expectedFor('time').labs;

test('time: forward folds follow the present as it is dragged back', async ({ page }) => {
  const { lab, stage } = await openLab(page, 'lessons/time.html', 'Forecast the next');
  const present = lab.getByRole('slider', { name: 'The present' });
  await drag(page, present, { x: 1, y: (await centreOf(present)).y });
  await expect(stage.getByRole('row', { name: 'Forward test' })).toContainText(forwardIn1990);
  await expect(stage.getByRole('row', { name: 'Real future' })).toContainText(realIn1990);
});

test('time: the bars follow the folds, and the errors follow the model', async ({ page }) => {
  const { lab, stage } = await openLab(page, 'lessons/time.html', 'Forecast the next');
  const tested = stage.locator('[data-layer=rounds] path').last();
  const shuffled = await tested.getAttribute('d');
  await lab.getByRole('radio', { name: 'Forward' }).check();
  await expect(tested).not.toHaveAttribute('d', shuffled);
  await lab.getByRole('radio', { name: 'Line' }).check();
  await expect(stage.getByRole('row', { name: 'Real future' })).toContainText(realOfLine);
});

test('time: the past follows the hand, without waiting for a worker @hosted', async ({ page }) => {
  const { lab, stage } = await openLab(page, 'lessons/time.html', 'Forecast the next');
  const past = stage.locator('[data-layer=readings] path').first();
  const before = await past.getAttribute('d');
  await page.evaluate(() => (Worker.prototype.postMessage = () => undefined));
  await lab.getByRole('slider', { name: 'The present' }).press('ArrowLeft');
  await expect(past).not.toHaveAttribute('d', before);
});
