import { expectedFor } from '../../support/expected';
import { centreOf, drag, expect, openLab, test, tickOf } from '../site';

test('trees: dragging the corner scores the reader’s own tree', async ({ page }) => {
  const { lab, stage } = await openLab(page, 'lessons/trees.html', 'Cut the lumps apart');
  const { x } = await centreOf(tickOf(lab, 'x', '1000'));
  const { y } = await centreOf(tickOf(lab, 'y', '0.2'));
  await drag(page, lab.getByRole('slider', { name: 'Corner' }), { x, y });
  await expect(stage.getByRole('row', { name: 'Training' }).getByRole('cell')).toHaveText(
    expectedFor('trees').labs.corner,
  );
});
