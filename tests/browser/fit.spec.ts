// In every step, the words, the controls and their effect must be in view together.
import { readFileSync } from 'node:fs';
import { expect, openStory, PAGES, SAMPLE, test } from './site';

const SCREENS = [
  { width: 375, height: 667 },
  { width: 844, height: 340 },
  { width: 900, height: 650 },
  { width: 1280, height: 720, isFull: true },
  { width: 1920, height: 1080, isFull: true },
];
const WITH_SCENES = PAGES.filter((path) =>
  readFileSync(`dist/${path}`, 'utf8').includes('class="scene-lab'),
);

/** Runs in the page: what is cut off, covered or too small in a lab as it stands. */
function faultsIn(lab) {
  const [LEAST_PICTURE, LEAST_TYPE] = [{ width: 200, height: 120 }, 12];
  const [stage, step] = ['.stage', '.story-step[aria-current]'].map((part) =>
    lab.querySelector(part),
  );
  const all = (root, parts) =>
    [...root.querySelectorAll(parts)].filter((one) => one.checkVisibility());
  const boxOf = (element) => element.getBoundingClientRect();
  const isIn = (box, around) =>
    box.top >= around.top - 1 &&
    box.left >= around.left - 1 &&
    box.bottom <= around.bottom + 1 &&
    box.right <= around.right + 1;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const onStage = all(
    stage,
    'figcaption, .scene-x, .scene-label, .handle span, .axes text, .stage-answers > *, .stage-controls > *, button',
  );
  // Free play may have more controls than fit under the stage. They scroll, while the stage stays.
  const beside = all(
    step,
    step.matches('.free-play') ? '.stage-controls > :first-child' : '.step-words',
  );
  const picture = boxOf(stage.querySelector('.scene-frame'));
  const ticks = ['x', 'y'].map((axis) => all(stage, `.ticks-${axis} text`));
  const named = (fault, elements) =>
    elements.map((one) => `${fault}: ${one.textContent.slice(0, 30)}`);
  return [
    ...named(
      'off the screen',
      [stage, ...beside].filter((one) => !isIn(boxOf(one), screen)),
    ),
    ...named(
      'off the stage',
      onStage.filter((one) => !isIn(boxOf(one), boxOf(stage))),
    ),
    ...named(
      'under the stage',
      beside.filter((one) => overlap(boxOf(one), boxOf(stage))),
    ),
    ...named(
      'cut short',
      all(stage, '.stage-sentence').filter((one) => one.scrollHeight > one.clientHeight + 1),
    ),
    ...named(
      'tiny',
      [...onStage, ...beside].filter(
        (one) => parseFloat(getComputedStyle(one).fontSize) < LEAST_TYPE,
      ),
    ),
    ...named(
      'ticks collide',
      ticks.flatMap((own) =>
        own.filter((one, i) => i > 0 && overlap(boxOf(one), boxOf(own[i - 1]))),
      ),
    ),
    ...(picture.width < LEAST_PICTURE.width || picture.height < LEAST_PICTURE.height
      ? [`the picture is ${picture.width} × ${picture.height}`]
      : []),
  ];
}

/** Runs in the page, for speed: goes from a lab's first step to free play, and measures each once its result is in. */
async function faultsInSteps(lab) {
  const count = lab.querySelectorAll('.story-step').length;
  const isAt = (step) =>
    count === 1 ||
    lab
      .querySelector('.step-count')
      .textContent.includes(step < count ? `Step ${step} ` : 'Free play');
  const faults = [];
  for (let step = 1; step <= count; step++) {
    if (step > 1)
      [...lab.querySelectorAll('button')].find((one) => /^Next\b/.test(one.textContent)).click();
    // A step asks for its result only once it has been drawn.
    for (let calm = 0; calm < 3; calm = isAt(step) && lab.ariaBusy === 'false' ? calm + 1 : 0)
      await new Promise(requestAnimationFrame);
    faults.push(...window.faultsIn(lab).map((fault) => `step ${step}: ${fault}`));
  }
  return faults;
}

test.beforeEach(async ({ page }) => {
  await page.addInitScript(`window.faultsIn = ${faultsIn}`);
  await page.emulateMedia({ reducedMotion: 'reduce' });
});

test('the sample, the home page and five more lessons have scenes @hosted', () => {
  expect(WITH_SCENES.length).toBeGreaterThanOrEqual(7);
});

test('the measure finds a step that is too long @hosted', async ({ page, site }) => {
  await page.setViewportSize(SCREENS[0]);
  const { lab } = await openStory(
    page,
    site.altered(SAMPLE, (html) => html.replaceAll('Each mark is', 'Word. '.repeat(90))),
    'Which species',
  );
  await lab
    .locator('.story-step')
    .first()
    .evaluate((step) => step.scrollIntoView());
  expect(await lab.evaluate(faultsInSteps)).toEqual([
    expect.stringContaining('step 1: off the screen: Word.'),
  ]);
});

for (const path of WITH_SCENES) {
  test(`every step of ${path} fits every screen @hosted @all`, async ({ page }) => {
    // A window in real full screen cannot be resized, and the page lays itself out the same without it.
    await page.addInitScript(() => delete Element.prototype.requestFullscreen);
    const faults = [];
    for (const { isFull, ...screen } of SCREENS) {
      await page.setViewportSize(screen);
      await page.goto(path);
      for (const lab of await page.locator('.scene-lab').all()) {
        await expect(lab.getByRole('button', { name: 'Reset' })).toBeEnabled();
        const count = await lab.locator('.story-step').count();
        await lab
          .locator(count > 1 ? '.story-step' : '.stage')
          .first()
          .evaluate((start) => start.scrollIntoView());
        if (isFull) {
          await lab.getByRole('button', { name: 'Full screen' }).click();
          await expect(lab).toHaveAttribute('data-full-screen');
        }
        const where = `${await lab.getAttribute('data-lab')}, ${screen.width} × ${screen.height}`;
        faults.push(...(await lab.evaluate(faultsInSteps)).map((fault) => `${where}, ${fault}`));
        if (!isFull) continue;
        await lab.getByRole('button', { name: 'Leave full screen' }).click();
        await expect(lab).not.toHaveAttribute('data-full-screen');
      }
    }
    expect(faults).toEqual([]);
  });
}
