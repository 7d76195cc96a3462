import { expectedFor } from '../../support/expected';
import { centreOf, drag, expect, openLab, test, tickOf } from '../site';

const sklearn = expectedFor('winners-curse').labs;
const [PAGE, LAB] = ['lessons/winners-curse.html', 'Find the best'];

test('winners-curse: picking after the split gives the nested score', async ({ page }) => {
  const { lab, score } = await openLab(page, PAGE, LAB);
  const step = lab.getByRole('slider', { name: 'Pick the best model' });
  const { x, y } = await centreOf(step);
  await drag(page, step, { x: x + 250, y });
  await expect(score.last()).toHaveText(`Nested score ${sklearn.nested}`);

  const tried = lab.getByRole('slider', { name: 'Models tried' });
  const left = await centreOf(tickOf(lab, 'x', '1'));
  await drag(page, tried, { x: left.x, y: (await centreOf(tried)).y });
  await expect(tried).toHaveAttribute('aria-valuenow', '1');
  await expect(score.last()).toHaveText(`Nested score ${sklearn.nestedWithOne}`);
});

test('winners-curse: a good model keeps its score on the sealed rows', async ({ page }) => {
  const link = `${PAGE}?v=1&contest.truth=oneGood&contest.seal=open#lab-contest`;
  const { score } = await openLab(page, link, LAB);
  await expect(score).toHaveText(
    [`Best score ${sklearn.goodBest}`, `Sealed test ${sklearn.goodSealed}`],
    { timeout: 15_000 },
  );
});
