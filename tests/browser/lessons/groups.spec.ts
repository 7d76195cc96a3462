import { expectedFor } from '../../support/expected';
import { centreOf, drag, expect, openLab, test } from '../site';

const { before, after } = expectedFor('groups').labs;

test('groups: splitting by country stops a country from copying itself', async ({ page }) => {
  const { lab, sentence } = await openLab(page, 'lessons/groups.html', 'Name the region');
  await expect(sentence).toContainText(
    new RegExp(`is ${before.accuracy}.* copies ${before.copies}`),
  );
  const step = lab.getByRole('slider', { name: 'Mix the countries' });
  await drag(page, step, await centreOf(lab.getByText('After the split')));
  await expect(sentence).toContainText(new RegExp(`is ${after.accuracy}.* copies ${after.copies}`));

  const pin = lab.getByRole('slider', { name: 'Test row' });
  const { x, y } = await centreOf(pin);
  await drag(page, pin, { x: x + 2000, y });
  await expect(pin).toHaveAttribute('aria-valuetext', /China|India/);
});
