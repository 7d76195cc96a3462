import { expect, openLab, test } from './site';

const NEIGHBOURS = 'lessons/nearest-neighbours.html';
const PHONE = { width: 375, height: 667 };

test('the form of a chart that was hidden catches up when it is shown @hosted', async ({
  page,
}) => {
  const { lab } = await openLab(page, NEIGHBOURS, 'Which species');
  const [map, bird] = [
    lab.getByRole('img', { name: 'Drag the ?' }),
    lab.getByRole('slider', { name: 'New bird' }),
  ];
  await lab.getByRole('radio', { name: 'Kilograms' }).check();
  await bird.press('ArrowUp');
  await expect(map).toContainText('Body mass (kg)');
  const place = await bird.getAttribute('aria-valuetext');

  await page.setViewportSize(PHONE);
  await expect(map).toHaveAttribute('width', '340');
  await expect(map).toContainText('Body mass (kg)');
  await expect(bird).toHaveAttribute('aria-valuetext', place);
});

test('a chart below the screen is redrawn too, with no scrolling @hosted', async ({ page }) => {
  await page.setViewportSize(PHONE);
  const { lab } = await openLab(page, NEIGHBOURS, 'Which species');
  const scores = lab.getByRole('img', { name: 'Score on birds' });
  await lab.evaluate((frame) => frame.scrollIntoView());
  for (const key of ['ArrowRight', 'End']) {
    const before = await scores.textContent();
    await lab.getByRole('slider', { name: 'Neighbours, k' }).press(key);
    await expect(scores).not.toHaveText(before);
  }
  await expect(scores).not.toBeInViewport();
});

test('the sentence never gives back room, so what is under it stays still @hosted', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  const { lab, sentence } = await openLab(page, 'lessons/groups.html', 'Name the region');
  const heightAfter = async (key) => {
    await lab.getByRole('slider', { name: 'Test row' }).press(key);
    return (await sentence.boundingBox()).height;
  };
  // Large type makes every country's name matter to the number of lines.
  await sentence.evaluate(({ style }) => (style.fontSize = '40px'));
  const heights = [];
  for (let step = 0; step < 15; step++) heights.push(await heightAfter('ArrowUp'));
  expect(new Set(heights).size).toBeGreaterThan(1);
  expect(heights).toEqual(heights.toSorted((a, b) => a - b));
});

// One careless `:has()` in the stylesheet makes the browser restyle the whole page at every move.
test('a change to a lab restyles only a part of that lab @hosted', async ({ page, browser }) => {
  const { lab, sentence } = await openLab(page, NEIGHBOURS, 'Which species');
  const map = lab.getByRole('img', { name: 'Drag the ?' });
  await lab.getByRole('radio', { name: 'Standardised' }).check();
  await expect(sentence).toContainText('Chinstrap.');
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await lab.getByRole('radio', { name: 'Kilograms' }).check();
  await expect(map).toContainText('Body mass (kg)');
  const restyled = JSON.parse(await browser.stopTracing())
    .traceEvents.filter(({ name }) => name === 'UpdateLayoutTree')
    .map(({ args }) => args.elementCount ?? 0);
  expect(Math.max(...restyled)).toBeGreaterThan(0);
  const shown = await lab
    .locator('*')
    .evaluateAll((all) => all.filter((one) => one.checkVisibility()).length);
  expect(Math.max(...restyled)).toBeLessThan(shown);
});

test('a lab that was changed on a phone is printed as it stands @hosted', async ({ page }) => {
  await page.setViewportSize(PHONE);
  const { lab } = await openLab(page, NEIGHBOURS, 'Which species');
  const map = lab.getByRole('img', { name: 'Drag the ?' });
  await lab.getByRole('radio', { name: 'Kilograms' }).check();
  await expect(map).toContainText('Body mass (kg)');
  await page.emulateMedia({ media: 'print' });
  await page.setViewportSize({ width: 760, height: 1000 });
  await expect(map).toHaveAttribute('width', '340');
  await expect(map).toContainText('Body mass (kg)');
});
