import { expectedFor } from '../../support/expected';
import { centreOf, drag, expect, openLab, test, tickOf } from '../site';

test('support-vectors: a fruit dragged into the margin narrows it', async ({ page }) => {
  const { lab, stage } = await openLab(page, 'lessons/support-vectors.html', 'Find the widest gap');
  await expect(stage).toContainText('Your ripe fruit has no effect');
  const handle = lab.getByRole('slider', { name: 'Your ripe fruit' });
  const [{ x }, { y }] = [await centreOf(tickOf(lab, 'x', '5')), await centreOf(handle)];
  await drag(page, handle, { x, y });
  await expect(stage).toContainText(
    `The grey margin is ${expectedFor('support-vectors').labs.inTheMiddle} wide. Your ripe fruit is a support vector.`,
  );
});

test('support-vectors: the votes add up to scikit-learn’s total', async ({ page }) => {
  const { onDay4, withNarrowHills } = expectedFor('support-vectors').labs;
  const { lab, sentence } = await openLab(page, 'lessons/support-vectors.html', 'Add up the votes');
  await expect(sentence).toContainText(`The total is ${onDay4}. So the SVM says “good”`);
  await lab.getByRole('slider', { name: 'Gamma' }).press('End');
  await expect(sentence).toContainText(`The total is ${withNarrowHills}. So the SVM says “bad”`);
});
