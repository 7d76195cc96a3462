import { expectedFor } from '../../support/expected';
import { centreOf, drag, expect, openLab, test, tickOf } from '../site';

const sklearn = expectedFor('calibration').labs;

for (const [model, [said, happened]] of Object.entries(sklearn))
  test(`calibration: a dragged bin compares its promise with what happened: ${model}`, async ({
    page,
  }) => {
    const { lab, stage } = await openLab(page, 'lessons/calibration.html', 'Does it keep');
    await lab.getByRole('radio', { name: model }).check();
    await drag(
      page,
      lab.getByRole('slider', { name: 'Bin' }),
      await centreOf(tickOf(lab, 'x', '25')),
    );
    await expect(stage).toContainText(new RegExp(`Said ${said}\\..*, or ${happened}\\.`));
  });
