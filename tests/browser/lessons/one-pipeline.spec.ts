import { expectedFor } from '../../support/expected';
import { centreOf, drag, expect, openLab, test } from '../site';

const PAGE = 'lessons/one-pipeline.html';
const sklearn = expectedFor('one-pipeline').labs;

test('one-pipeline: a word on the route for numbers gives no number', async ({ page }) => {
  const { stage } = await openLab(page, PAGE, 'Follow one report');
  const numbers = stage.locator('[data-layer=numbers]');
  await expect(numbers).toContainText(sklearn.scaledSpeed);
  const tile = (name: string) => stage.getByRole('slider', { name });
  await drag(page, tile('Size'), await centreOf(tile('Speed')));
  await expect(numbers).toContainText('Wrong route');
});

test('one-pipeline: routes that learn from one report change its risk', async ({ page }) => {
  const { lab, stage } = await openLab(page, PAGE, 'Follow one report');
  await lab.getByRole('radio', { name: 'This report' }).check();
  await expect(stage).toContainText(`the risk is ${sklearn.riskAlone}`);
});
