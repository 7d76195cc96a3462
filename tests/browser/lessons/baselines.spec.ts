import { expectedFor } from '../../support/expected';
import { centreOf, drag, expect, openLab, openStory, test, tickOf } from '../site';

test('baselines: dragging the threshold changes both scores', async ({ page }) => {
  const { lab, stage } = await openLab(page, 'lessons/baselines.html', 'Race against');
  const handle = lab.getByRole('slider', { name: 'Threshold' });
  await drag(page, handle, await centreOf(tickOf(lab, 'x', '5')));
  await expect(handle).toHaveAttribute('aria-valuetext', '5 °C');
  await expect(stage.getByRole('row', { name: 'Your rule' }).getByRole('cell')).toHaveText(
    expectedFor('baselines').labs.at5,
  );
});

test('baselines: R² is shown as the share of one total that is removed', async ({ page }) => {
  const { noSkillTotal, linesTotal, trainingR2 } = expectedFor('baselines').labs;
  const { lab, sentence } = await openStory(page, 'lessons/baselines.html', 'Fit a line');
  await lab
    .locator('.story-step')
    .nth(4)
    .evaluate((step) => step.scrollIntoView());
  await expect(lab.getByRole('row', { name: 'Baseline' })).toContainText(noSkillTotal);
  await expect(lab.getByRole('row', { name: 'This line' })).toContainText(linesTotal);
  await expect(sentence).toContainText(`= ${trainingR2}`);
});
