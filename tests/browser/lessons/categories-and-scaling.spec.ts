import { expectedFor } from '../../support/expected';
import { expect, openStory, test } from '../site';

const PAGE = 'lessons/categories-and-scaling.html';

test('categories-and-scaling: R² is shown as the share of one total that is removed', async ({
  page,
}) => {
  const { noSkillTotal, linesTotal, trainingR2 } = expectedFor('categories-and-scaling').labs;
  const { lab, sentence } = await openStory(page, PAGE, 'Fit a line');
  await lab
    .locator('.story-step')
    .nth(4)
    .evaluate((step) => step.scrollIntoView());
  await expect(lab.getByRole('row', { name: 'Flat line' })).toContainText(noSkillTotal);
  await expect(lab.getByRole('row', { name: 'This line' })).toContainText(linesTotal);
  await expect(sentence).toContainText(`= ${trainingR2}`);
});
