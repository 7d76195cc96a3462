import { readFileSync } from 'node:fs';
import { centreOf, drag, expect, openLab, openStory, SAMPLE, test } from './site';

const STEPS =
  readFileSync('src/content/lessons/nearest-neighbours/index.mdx', 'utf8').split('<Step ').length -
  1;

async function open(page, path = SAMPLE) {
  const parts = await openStory(page, path, 'Which species');
  const { lab, stage } = parts;
  const isAt = (step) =>
    expect(lab.locator('.step-count')).toHaveText(
      step > STEPS ? 'Free play' : `Step ${step} of ${STEPS}`,
    );
  return {
    ...parts,
    isAt,
    bird: stage.getByRole('slider', { name: 'New bird' }),
    layers: () =>
      stage.locator('[data-layer]').evaluateAll((all) => all.map(({ dataset }) => dataset.layer)),
    async scrollTo(step) {
      await lab
        .locator('.story-step')
        .nth(step - 1)
        .evaluate((words) => words.scrollIntoView());
      await isAt(step);
    },
  };
}

test('scrolling brings each step its layers, controls and settings, and the stage stays in view', async ({
  page,
}) => {
  const { stage, layers, scrollTo, bird } = await open(page);
  await scrollTo(1);
  expect(await layers()).toEqual(['birds']);
  await expect(bird).toHaveCount(0);
  await scrollTo(3);
  expect(await layers()).toEqual(['birds', 'voters', 'bird']);
  await expect(stage.getByRole('radio')).toHaveCount(0);
  await scrollTo(6);
  await expect.poll(layers).toEqual(['regions', 'birds', 'voters', 'bird']);
  await expect(stage.getByRole('radio', { name: 'Kilograms' })).toBeChecked();
  await expect(stage).toBeInViewport({ ratio: 1 });
  await scrollTo(5);
  await expect(stage).toContainText('Body mass (g)');
  // Reading is no change of the reader's, so the address stays as it was.
  await expect(page).toHaveURL(/html$/);
});

test('a small scroll never undoes the reader’s change, and a step sets only what it names @hosted', async ({
  page,
}) => {
  // Playwright would scroll the page to reach a control that is gliding.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const { lab, stage, scrollTo, isAt, bird } = await open(page);
  await scrollTo(6);
  // Just short of where the next step, which sets the units, takes over.
  await lab
    .locator('.step-words')
    .nth(6)
    .evaluate((words) => scrollBy(0, words.getBoundingClientRect().top - 0.6 * innerHeight - 20));
  await stage.getByRole('radio', { name: 'Standardised' }).check();
  const start = await bird.getAttribute('aria-valuetext');
  await bird.press('ArrowUp');
  await expect(bird).not.toHaveAttribute('aria-valuetext', start);
  const place = await bird.getAttribute('aria-valuetext');
  await page.evaluate(
    () => (
      scrollBy(0, 60),
      new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))
    ),
  );
  await isAt(6);
  await expect(stage.getByRole('radio', { name: 'Standardised' })).toBeChecked();

  await page.evaluate(() => scrollBy(0, 100));
  await isAt(7);
  await scrollTo(9);
  await expect(bird).toHaveAttribute('aria-valuetext', place);
  await scrollTo(6);
  await expect(stage.getByRole('radio', { name: 'Standardised' })).toBeChecked();
});

test('Next, Back and the arrow keys go from step to step, and read each one out @hosted', async ({
  page,
}) => {
  const { lab, scrollTo, isAt } = await open(page);
  await scrollTo(1);
  const next = lab.getByRole('button', { name: 'Next' });
  await next.click();
  await isAt(2);
  await expect(lab.locator('[aria-current=step] .step-words')).toBeInViewport({ ratio: 1 });
  await expect(lab.locator('.step-buttons [aria-live]')).toContainText('The purple diamond');
  await next.press('ArrowRight');
  await isAt(3);
  await lab.getByRole('slider', { name: 'New bird' }).press('ArrowRight');
  await lab.getByRole('button', { name: 'Back' }).click();
  await isAt(2);
});

test('Tab, and the last Next, both lead to the controls of free play @hosted', async ({ page }) => {
  const { lab, scrollTo, isAt } = await open(page);
  const firstControl = lab.locator('.free-play input').first();
  await scrollTo(STEPS);
  await lab.getByRole('button', { name: 'Checked by computation' }).last().press('Tab');
  await isAt(STEPS + 1);
  await expect(firstControl).toBeFocused();

  await scrollTo(STEPS);
  await lab.getByRole('button', { name: 'Next' }).press('Enter');
  await isAt(STEPS + 1);
  await page.keyboard.press('Tab');
  await expect(firstControl).toBeFocused();
});

test('in full screen a clicker gives a lecture, even from a control, and leaving keeps the step', async ({
  page,
}) => {
  const { lab, scrollTo, isAt, bird } = await open(page);
  await scrollTo(2);
  await lab.getByRole('button', { name: 'Full screen' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toBeHidden();
  await bird.press('PageDown');
  await isAt(3);
  await expect(lab.locator('.step-words:visible')).toHaveText([/^The model finds/]);
  await page.keyboard.press('PageDown');
  await page.keyboard.press('PageDown');
  await page.keyboard.press('PageUp');
  await isAt(4);
  await lab.getByRole('button', { name: 'Leave full screen' }).click();
  await expect(lab.getByText('Here is why.')).toBeInViewport();
  await isAt(4);
});

test('a link opens free play, and leaves the steps their own settings @hosted', async ({
  page,
}) => {
  const { lab, sentence, scrollTo, isAt } = await open(
    page,
    `${SAMPLE}?v=1&neighbours.k=3&neighbours.units=standard`,
  );
  await isAt(STEPS + 1);
  await expect(lab.getByRole('slider', { name: 'Neighbours, k' })).toBeInViewport();
  await expect(sentence).toContainText('The vote is 3 Chinstrap');
  await scrollTo(3);
  await expect(sentence).toContainText('The vote is 4 Adelie, 1 Chinstrap');
});

test('the picture follows a drag before it ends, and needs no Plot @hosted', async ({ page }) => {
  const { stage, scrollTo, bird, sentence } = await open(page);
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await scrollTo(3);
  const spokes = stage.locator('[data-layer=voters] path').first();
  const before = await spokes.getAttribute('d');
  const { x, y } = await centreOf(bird);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y - 200, { steps: 8 });
  await expect(spokes).not.toHaveAttribute('d', before);
  await expect(sentence).toContainText('5 Gentoo');
  await page.mouse.up();
  await drag(page, bird, { x, y });
  await scrollTo(6);
  expect(requests.filter((address) => address.includes('/redraw.'))).toEqual([]);
});

for (const reducedMotion of ['no-preference', 'reduce']) {
  test(`with motion set to ${reducedMotion}, marks ${reducedMotion === 'reduce' ? 'jump' : 'glide'} to their next places @hosted`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await page.clock.install();
    const { lab, stage } = await openStory(
      page,
      'lessons/categories-and-scaling.html?v=1&wine.scaling=none',
      'Every measurement',
    );
    const path = stage.locator('[data-layer=wines] path').first();
    await lab.getByRole('radio', { name: 'Robust' }).waitFor();
    await page.clock.pauseAt(Date.now() + 60_000);
    const drawings = new Set([await path.getAttribute('d')]);
    await lab.getByRole('radio', { name: 'Robust' }).dispatchEvent('click');
    for (let tenth = 0; tenth < 8; tenth++) {
      await page.clock.runFor(100);
      drawings.add(await path.getAttribute('d'));
    }
    if (reducedMotion === 'reduce') expect(drawings.size).toBe(2);
    else expect(drawings.size).toBeGreaterThan(4);
  });
}

const expectStills = async (page) => {
  const lab = page.getByRole('region', { name: 'Which species' });
  await expect(lab.locator('.stage')).toBeHidden();
  await expect(lab.locator('.story-step:not(.free-play) .step-words:visible')).toHaveCount(STEPS);
  const kilograms = lab.locator('.story-step').filter({ hasText: 'Write the masses' });
  await expect(kilograms.getByRole('img', { name: 'Which species' })).toBeVisible();
  await expect(kilograms).toContainText('Body mass (kg)');
  await expect(kilograms.locator('[data-layer=regions] path')).toHaveCount(3);
};

test('on a slow device the picture and the words keep up with a drag, and end at its last value @hosted', async ({
  page,
}) => {
  const { lab, stage, sentence } = await openLab(page, 'lessons/read-the-table.html', 'Who drops');
  const limit = lab.getByRole('slider', { name: 'Mass limit' });
  await limit.press('End');
  await limit.evaluate((handle) => {
    // The lab times itself, so a fast clock makes every change seem slow.
    const now = performance.now.bind(performance);
    performance.now = () => 3 * now();
    window.seen = { picture: new Set(), words: new Set() };
    const own = handle.closest('.stage');
    addEventListener('pointermove', () => {
      window.seen.picture.add(own.querySelector('[data-layer=dropped]').innerHTML);
      window.seen.words.add(own.querySelector('.stage-sentence').textContent);
    });
  });
  const from = await centreOf(limit);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(1, from.y, { steps: 80 });
  await page.mouse.up();
  const counts = await page.evaluate(() => Object.values(window.seen).map(({ size }) => size));
  expect(Math.min(...counts)).toBeGreaterThan(2);

  await expect(limit).toHaveAttribute('aria-valuenow', await limit.getAttribute('aria-valuemin'));
  await expect(limit).toHaveText(await limit.getAttribute('aria-valuetext'));
  const crosses = () =>
    stage.locator('[data-layer=dropped]').evaluate((layer) => layer.innerHTML.match(/M\d/g).length);
  await expect(async () =>
    expect(await sentence.textContent()).toContain(`We keep ${344 - (await crosses())} of 344`),
  ).toPass({ timeout: 10_000 });
});

test('on paper, the steps have pictures of their own @hosted', async ({ page }) => {
  await open(page);
  await page.emulateMedia({ media: 'print' });
  await expectStills(page);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });
  test('the steps have pictures of their own @hosted', async ({ page }) => {
    await page.goto(SAMPLE);
    await expectStills(page);
  });
});
