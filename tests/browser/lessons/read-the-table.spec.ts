import { expectedFor } from '../../support/expected';
import { centreOf, drag, expect, openLab, test } from '../site';

test('read-the-table: dragging the mass limit drops the heavy birds', async ({ page }) => {
  const { lab, sentence } = await openLab(page, 'lessons/read-the-table.html', 'Who drops out?');
  const handle = lab.getByRole('slider', { name: 'Mass limit' });
  const tick = lab.getByRole('img', { name: 'One shape' }).getByText('5000', { exact: true });
  await drag(page, handle, await centreOf(tick));
  await expect(handle).toHaveAttribute('aria-valuetext', '5000 g');
  await expect(sentence).toContainText(
    `keep ${expectedFor('read-the-table').labs.completeUpTo5000} of`,
  );
  for (const [key, end] of [
    ['Home', 'aria-valuemin'],
    ['End', 'aria-valuemax'],
  ]) {
    await handle.press(key);
    await expect(handle).toHaveAttribute('aria-valuenow', await handle.getAttribute(end));
  }
});
