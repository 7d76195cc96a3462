import { expectedFor } from '../support/expected';
import { centreOf, drag, expect, openLab, playFreely, swipe, test, tickOf } from './site';

const sklearn = Object.assign(
  ...['/', 'nearest-neighbours', 'categories-and-scaling'].map((page) => expectedFor(page).labs),
);
const NEIGHBOURS = 'lessons/nearest-neighbours.html';
const SCALING = 'lessons/categories-and-scaling.html';
const tally = (votes) =>
  Object.entries(votes)
    .filter(([, count]) => count)
    .sort((a, b) => b[1] - a[1])
    .map(([name, count]) => `${count} ${name}`)
    .join(', ');

test('the home page’s example follows its slider', async ({ page }) => {
  const { lab, sentence } = await openLab(page, 'index.html', 'One model, two scores');
  await lab.getByRole('slider', { name: 'Wines that vote' }).press('End');
  await expect(sentence).toContainText(
    `On known wines ${sklearn.with31[0]} On new wines ${sklearn.with31[1]}`,
  );
});

test('the new bird’s vote follows the units, the pointer and the keys', async ({ page }) => {
  const { lab, stage, sentence, score } = await openLab(page, NEIGHBOURS, 'Which species');
  const bird = lab.getByRole('slider', { name: 'New bird' });
  await expect(sentence).toContainText(
    `The vote is ${tally(sklearn.voteInGrams)}, so the answer is Adelie`,
  );
  await lab.getByRole('radio', { name: 'Standardised' }).check();
  await expect(sentence).toContainText(
    `The vote is ${tally(sklearn.voteStandardised)}, so the answer is Chinstrap`,
  );

  await drag(page, bird, {
    x: (await centreOf(tickOf(lab, 'x', '50'))).x,
    y: (await centreOf(tickOf(lab, 'y', '6000'))).y,
  });
  await expect(bird).toHaveAttribute('aria-valuetext', 'Bill length 50 mm, Body mass 6000 g');
  await expect(sentence).toContainText('5 Gentoo');
  await bird.press('ArrowLeft');
  await bird.press('Shift+ArrowDown');
  await expect(bird).toHaveAttribute('aria-valuetext', 'Bill length 49.7 mm, Body mass 5750 g');
  await drag(page, bird, { x: 1, y: 1 });
  await expect(bird).toHaveAttribute('aria-valuetext', 'Bill length 31 mm, Body mass 6400 g');

  await lab.getByRole('radio', { name: 'All four' }).check();
  await expect(score).toHaveText('Standardised 98.7%');
  await lab.getByRole('slider', { name: 'Neighbours, k' }).press('End');
  await expect(score).toContainText(sklearn.fourStandardisedWith25);
  await lab.getByRole('radio', { name: 'Kilograms' }).check();
  await expect(stage).toContainText('Body mass (kg)');
  await expect(tickOf(lab, 'y', '6')).toBeVisible();
});

test('the wine lab rescales, reshuffles, keeps its state in the link, and resets @folder', async ({
  page,
}) => {
  const { lab, stage, score } = await openLab(page, SCALING, 'Every measurement');
  await expect(score).toContainText('70.6%');
  for (const [name, text] of Object.entries({
    'Min-max': '96.3%',
    Standard: '96.2%',
    Robust: '95.2%',
  })) {
    await lab.getByRole('radio', { name }).check();
    await expect(score).toHaveText(`${name} ${text}`);
  }
  await lab.getByRole('button', { name: 'Reshuffle' }).click();
  await expect(score).toContainText(sklearn.robustOnShuffle1);
  await expect(lab.getByRole('status')).toContainText(sklearn.robustOnShuffle1);
  await lab.getByText('Description and data').click();
  await expect(lab.getByRole('group', { name: 'Data: Every' }).getByRole('row')).toHaveCount(7);
  await expect(lab).toContainText('on shuffle 1: 2 of 2');

  await expect(page).toHaveURL(/\?v=1&wine\.seed=1&wine\.scaling=robust$/);
  await page.reload();
  await playFreely(lab);
  await expect(score).toHaveText(`Robust ${sklearn.robustOnShuffle1}`);
  await expect(stage).toContainText('IQRs from the median');
  await lab.getByRole('button', { name: 'Reset' }).click();
  await expect(score).toContainText('70.6%');
  await expect(stage).toContainText('Value, as recorded');
  await expect(page).toHaveURL(/\.html$/);
});

test('the islands can be reordered, which matters to codes but not to one-hot', async ({
  page,
}) => {
  const { lab, score } = await openLab(page, SCALING, 'Put the islands in order');
  const tile = (name) => lab.getByRole('slider', { name });
  await expect(score).toContainText('0.464');
  await drag(page, tile('Torgersen'), await centreOf(tile('Biscoe')));
  await expect(score).toContainText('0.179');
  await lab.getByRole('radio', { name: 'One-hot' }).check();
  await expect(score).toContainText('0.542');
  await tile('Dream').press('ArrowLeft');
  await expect(tile('Biscoe')).toHaveAttribute('aria-valuetext', 'place 3 of 3');
  await tile('Torgersen').click();
  await expect(tile('Dream')).toHaveAttribute('aria-valuetext', 'place 1 of 3');
  await expect(score).toContainText('0.542');
});

test('two keys in one frame, straight after a drag, both move a handle @hosted', async ({
  page,
}) => {
  const { lab } = await openLab(page, NEIGHBOURS, 'Which species');
  const bird = lab.getByRole('slider', { name: 'New bird' });
  // With the clock stopped, the hand seems to be still moving when the keys come.
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  await drag(page, bird, { x: 1, y: 1 });
  await expect(bird).toHaveAttribute('aria-valuetext', 'Bill length 31 mm, Body mass 6400 g');
  await bird.evaluate((handle) => {
    for (const key of ['ArrowRight', 'ArrowDown'])
      handle.dispatchEvent(new KeyboardEvent('keydown', { key }));
  });
  await expect(page).toHaveURL(/=31\.3\b/);
  await page.evaluate(() => delete performance.now);
  await expect(bird).toHaveAttribute('aria-valuetext', 'Bill length 31.3 mm, Body mass 6350 g');
});

test('Copy link gives an address that restores the lab @hosted', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const { lab, sentence } = await openLab(page, SCALING, 'Put the islands in order');
  await lab.getByRole('slider', { name: 'Biscoe' }).press('ArrowRight');
  await lab.getByRole('button', { name: 'Copy link' }).click();
  await expect(lab.getByRole('button', { name: 'Link copied' })).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto('index.html');
  await page.goto(link);
  await expect(sentence).toContainText('0.179');
  await expect(sentence).toBeInViewport();
});

for (const [query, reason] of Object.entries({
  'v=1&neighbours.units=standard&neighbours.k=<b>900</b>':
    '“k” must be from 1 to 25, in steps of 1, not “<b>900</b>”',
  'v=9&neighbours.units=standard': 'a format that this edition does not know',
  'v=1&nobody.k=3': 'this page has no lab “nobody”',
})) {
  test(`the link ?${query} falls back to the defaults and says so`, async ({ page }) => {
    const { lab } = await openLab(page, `${NEIGHBOURS}?${query}`, 'Which species');
    await expect(lab.getByRole('alert')).toContainText(
      `${reason}. The lab shows its default settings.`,
    );
    await expect(lab.getByRole('radio', { name: 'Grams', exact: true })).toBeChecked();
    await expect(lab.getByRole('slider', { name: 'Neighbours, k' })).toHaveValue('5');
  });
}

test('a tracker’s additions to a link change nothing, and raise no warning @hosted', async ({
  page,
}) => {
  const { lab } = await openLab(
    page,
    `${SCALING}?v=1&wine.scaling=robust&utm.source=x`,
    'Every measurement',
  );
  await expect(lab.getByRole('radio', { name: 'Robust' })).toBeChecked();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await lab.getByRole('button', { name: 'Reset' }).click();
  await expect(page).toHaveURL(/html\?utm\.source=x$/);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test('a finger drags the bird, and scrolls the page from anywhere else on the chart @hosted', async ({
    page,
  }) => {
    const { lab, sentence } = await openLab(page, `${NEIGHBOURS}#lab-neighbours`, 'Which species');
    const bird = lab.getByRole('slider', { name: 'New bird' });
    const swipeUp = (from) => swipe(page, from, [0, -88]);
    const start = await centreOf(bird);
    const scrolled = await page.evaluate(() => scrollY);
    await swipeUp(start);
    await expect(sentence).toContainText('Gentoo');
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
    await swipeUp({ x: start.x - 120, y: start.y });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled);
  });

  test('the page is held still only while a finger drags, and a swipe along a handle scrolls it @hosted', async ({
    page,
  }) => {
    const { lab } = await openLab(page, 'lessons/baselines.html', 'Race against');
    const line = lab.locator('.stage').getByRole('slider');
    const overflows = await page.evaluateHandle((seen) => {
      const html = document.documentElement;
      new MutationObserver(() => seen.push(getComputedStyle(html).overflowY)).observe(html, {
        attributeFilter: ['data-held'],
      });
      return seen;
    }, []);
    const scrolled = await page.evaluate(() => scrollY);
    await swipe(page, await centreOf(line), [80, 0]);
    await expect.poll(() => overflows.jsonValue()).toEqual(['hidden', 'visible']);
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
    await swipe(page, await centreOf(line), [2, -120]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled + 60);
  });

  test('a swipe that starts on a slider scrolls the page and leaves the value, while a tap or a slide sets it @hosted', async ({
    page,
  }) => {
    const { lab } = await openLab(page, `${NEIGHBOURS}#lab-neighbours`, 'Which species');
    const slider = lab.getByRole('slider', { name: 'Neighbours, k' });
    const farEnd = async () => {
      await slider.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await slider.boundingBox();
      return { x: x + width - 4, y: y + height / 2 };
    };
    await slider.tap({ position: { x: 3, y: 15 } });
    await expect(slider).toHaveAttribute('aria-valuetext', '1');
    await swipe(page, await centreOf(slider), [150, 4]);
    await expect(slider).toHaveAttribute('aria-valuetext', '25');
    await slider.press('Home');

    const from = await farEnd();
    const scrolled = await page.evaluate(() => scrollY);
    await swipe(page, from, [3, -120]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled);
    await slider.press('ArrowRight');
    await expect(slider).toHaveAttribute('aria-valuetext', '2');
  });

  test('a claim’s tick answers to a tap @hosted', async ({ page }) => {
    await page.goto(NEIGHBOURS);
    const tick = page.getByRole('button', { name: 'Checked by computation' }).first();
    const statement = (await tick.getAttribute('title')).replace('Checked by computation: ', '');
    await tick.tap();
    await expect(page.getByRole('dialog', { name: 'What was checked' })).toContainText(statement);
  });
});
