import { expectedFor } from '../../support/expected';
import { centreOf, drag, expect, openLab, openStory, test, tickOf } from '../site';

const PAGE = 'lessons/held-out-data.html';
const sklearn = expectedFor('held-out-data').labs;

// These tests measure a step as soon as it shows, so nothing may still be gliding.
test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: 'reduce' }));

test('held-out-data: the test score follows the fold and the labels', async ({ page }) => {
  const { lab, sentence } = await openLab(page, PAGE, 'Hide some birds');
  await lab.getByRole('slider', { name: 'Hidden group' }).fill('4');
  await expect(sentence).toContainText(`${sklearn.fold4.real} test birds`);
  await lab.getByRole('radio', { name: 'Scrambled' }).check();
  await expect(sentence).toContainText(`${sklearn.fold4.scrambled} test birds`);
  await expect(lab.getByRole('row', { name: 'Training birds' })).toContainText('100.0%');
});

test('held-out-data: a dragged bird gets its nearest neighbour’s label', async ({ page }) => {
  const { lab, sentence } = await openStory(page, PAGE, 'Hide some birds');
  await lab.getByRole('button', { name: 'Next' }).click();
  const bird = lab.getByRole('slider', { name: 'New bird' });
  await expect(bird).toBeVisible();
  await expect(sentence).not.toContainText(sklearn.at35by20);
  const { x } = await centreOf(tickOf(lab, 'x', '35'));
  const { y } = await centreOf(tickOf(lab, 'y', '20'));
  await drag(page, bird, { x, y });
  await expect(sentence).toContainText(sklearn.at35by20);
});

test('held-out-data: dragging along the folds adds their rounds', async ({ page }) => {
  const { lab, stage } = await openStory(page, PAGE, 'Give every fold a turn');
  const scores = stage.locator('[data-layer=rounds]').getByText('%');
  for (const rounds of [1, 2]) {
    await lab.getByRole('button', { name: 'Next' }).click();
    await expect(scores).toHaveCount(rounds);
  }
  const line = lab.getByRole('slider', { name: 'Test fold' });
  await drag(page, line, await centreOf(tickOf(lab, 'x', '4')));
  await expect(scores).toHaveText(sklearn.rounds.slice(0, 4));
});
