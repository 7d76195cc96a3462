import { expectedFor } from '../../support/expected';
import { expect, openLab, test } from '../site';

test('categories-and-scaling: one-hot columns get scikit-learn’s R²', async ({ page }) => {
  const folds = expectedFor('categories-and-scaling').figures['penguins.oneHot'];
  const r2 = folds.reduce((sum, fold) => sum + fold) / folds.length;
  const { lab, stage } = await openLab(
    page,
    'lessons/categories-and-scaling.html',
    'Put the islands in order',
  );
  await lab.getByRole('radio', { name: 'One-hot columns' }).check();
  await expect(stage.getByRole('row', { name: 'R²' })).toContainText(r2.toFixed(3));
});
