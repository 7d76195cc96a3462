import { expectedFor } from '../../support/expected';
import { centreOf, drag, expect, openLab, test, tickOf } from '../site';

const scipy = expectedFor('how-sure').labs;

test('how-sure: dragging the low end inwards leaves out more resamples', async ({ page }) => {
  const { lab, stage } = await openLab(page, 'lessons/how-sure.html', 'One model, many tests');
  const handle = lab.getByRole('slider', { name: 'Low end' });
  await drag(page, handle, await centreOf(tickOf(lab, 'x', '80')));
  await expect(stage).toContainText(`${scipy.below80} of the resamples lie below your line.`);
});
