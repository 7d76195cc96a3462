// These walk over whatever was built, so a new lesson is covered with no new test.

import { readFileSync } from 'node:fs';
import { violationsIn } from './axe';
import { ALL_PAGES, expect, PAGES, playFreely, SAMPLE, sweep, test } from './site';

/** Containment would cut off what sticks out of a block, and so hide it from this measure. */
const overflow = (page) =>
  page.evaluate(() => {
    const blocks = [...document.querySelectorAll('.prose > *')];
    for (const { style } of blocks) style.contain = 'none';
    const extra = document.documentElement.scrollWidth - innerWidth;
    for (const { style } of blocks) style.contain = '';
    return extra;
  });
/** What looks the same in every lesson, so that its colours need checking in only one. */
const PLAIN_PROSE =
  '.prose > :is(p:not(:has(.quoted)), h2, h3, ul, ol, .listing, .prose-table, .question, .credits)';

/** How many labs and questions a page's author wrote. A loop over none of them would check nothing. */
function viewsIn(path) {
  const folder = path === 'index.html' ? 'home' : path.replace('.html', '');
  const prose = readFileSync(`src/content/${folder}/index.mdx`, 'utf8');
  return {
    labs: prose.split('<Lab ').length - 1,
    questions: prose.split(/<(?:Guess|TrueFalse|MultipleChoice|NumberQuestion) /).length - 1,
  };
}

const KEYS = {
  radio: ['ArrowRight'],
  checkbox: ['Space'],
  slider: ['ArrowRight', 'ArrowLeft', 'ArrowLeft'],
};

/** Answers every question wrongly and then rightly, inside the page for speed. It gives those that then fail to explain every option. */
function answerAll() {
  return [...document.querySelectorAll('[data-quiz]')].flatMap((question) => {
    if (question.dataset.kind === 'number') {
      const isExplained = (note) => {
        question.querySelector('input').value =
          note.dataset.value ?? question.querySelector('[data-answer] [data-figure]').textContent;
        question.querySelector('[data-commit]').click();
        return note.querySelector('.why').checkVisibility();
      };
      return [...question.querySelectorAll('.outcome')].every(isExplained)
        ? []
        : question.dataset.quiz;
    }
    for (const option of ['.option:not([data-right])', '.option[data-right]']) {
      question.querySelector(`${option} input`).click();
      question.querySelector('[data-commit]').click();
    }
    if (question.dataset.kind === 'guess') question.querySelector('.answer').open = true;
    return [...question.querySelectorAll('.why')].every((why) => why.checkVisibility())
      ? []
      : question.dataset.quiz;
  });
}

/** Tabs through a lab. Each control that it stops at must answer to the keyboard, and none may be passed over. */
async function useByKeyboard(page, lab) {
  await expect(lab.getByRole('button', { name: 'Reset', exact: true })).toBeEnabled();
  await playFreely(lab);
  // Until its answer arrives, a lab may still show an earlier step's handle.
  await expect(lab).toHaveAttribute('aria-busy', 'false');
  const stateOf = () =>
    lab.evaluate(async (frame) => {
      await new Promise(requestAnimationFrame);
      return String(
        [...frame.querySelectorAll('input, [role=slider]')].map((control) => [
          control.checked,
          control.value,
          control.ariaValueText,
        ]),
      );
    });
  const controls = lab.locator(
    ':is([role=radiogroup]:has(:enabled), [role=slider], [type=range]:enabled):visible',
  );
  const atFirst = await controls.elementHandles();
  let used = 0;
  await lab.evaluate((frame) => (frame.querySelector('.stage') ?? frame).focus());
  for (;;) {
    await page.keyboard.press('Tab');
    const role = await lab.evaluate((frame) => {
      const { activeElement: active } = document;
      // The words of the steps lie between the stage and free play.
      if (active.closest('.story-step:not(.free-play)'))
        return frame.querySelector('.free-play .step-words').focus();
      if (!frame.contains(active) || active.closest('.lab-actions')) return 'end';
      return active.role ?? { range: 'slider' }[active.type] ?? active.type;
    });
    if (role === 'end') break;
    if (role === undefined) await playFreely(lab);
    if (!KEYS[role]) continue;
    const states = new Set([await stateOf()]);
    for (const key of KEYS[role]) {
      if (states.size > 1) break;
      await page.keyboard.press(key);
      // A lab draws on the next frame, and the next key would undo this one.
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
      );
      states.add(await stateOf());
    }
    expect(states.size, `a ${role} answers to the keyboard`).toBe(2);
    used++;
  }
  // One control can hide another, or bring in one that Tab has already passed.
  const stayed = await controls.evaluateAll(
    (now, first) => now.filter((one) => first.includes(one)).length,
    atFirst,
  );
  expect(used).toBeGreaterThanOrEqual(stayed);
  await expect(lab).toHaveAttribute('aria-busy', 'false');
  await expect(lab.getByRole('alert')).toHaveCount(0);
  await expect(lab).not.toContainText(/NaN|undefined|Infinity/);
}

for (const path of ALL_PAGES) {
  test(`${path} is accessible, and fits 320 px @hosted ${sweep(path)}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(path);
    for (const name of ['name=description', 'property="og:title"'])
      await expect(page.locator(`meta[${name}]`)).toHaveAttribute('content', /\w/);
    // Use adds to a lesson and hides nothing of its own, so only the sample is also checked before it.
    if (path === SAMPLE || !PAGES.includes(path))
      expect(
        await violationsIn(
          page,
          path === 'print.html' ? ['.printed-lesson ~ .printed-lesson'] : [],
        ),
      ).toEqual([]);

    // A 1280 px window at 200% zoom is 640 px wide.
    for (const width of [640, 320]) {
      await page.setViewportSize({ width, height: 640 });
      expect(await overflow(page)).toBe(0);
    }
    if (!PAGES.includes(path)) return;

    const { labs, questions } = viewsIn(path);
    await expect(page.locator('[data-lab]')).toHaveCount(labs);
    await expect(page.locator('[data-quiz]')).toHaveCount(questions);
    expect(await page.evaluate(answerAll)).toEqual([]);
    for (const lab of await page.locator('[data-lab]').all()) await useByKeyboard(page, lab);
    for (const opener of await page
      .locator('.lab-claims > summary, :is(.lab-side, .free-play) .chart-data > summary')
      .all())
      await opener.press('Enter');
    await page.locator('[data-figure]:visible').first().press('Enter');
    expect(await overflow(page)).toBe(0);

    expect(await violationsIn(page, path === SAMPLE ? [] : [PLAIN_PROSE])).toEqual([]);
  });
}

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  for (const path of PAGES) {
    test(`${path} shows its charts, their data, its answers and its figures’ cards @hosted ${sweep(path)}`, async ({
      page,
    }) => {
      await page.goto(path);
      const { labs, questions } = viewsIn(path);
      const charts = page.locator('.prose :is(figure.chart, figure.scene:visible)');
      expect(labs).toBeGreaterThan(0);
      await expect(page.locator('[data-lab]').filter({ has: page.getByRole('img') })).toHaveCount(
        labs,
      );
      await expect(charts.getByRole('img', { name: /\w/ })).toHaveCount(await charts.count());
      const data = page.locator('[data-lab] .chart-data').first();
      await data.getByText('Description and data').click();
      await expect(data.getByRole('cell').first()).toBeVisible();
      if (questions > 0) {
        const question = page.locator('[data-quiz]').first();
        await question.getByText('Show the answer').click();
        await expect(question.getByText('✓ Right.')).toBeVisible();
      }
      await page.locator('[data-figure]:visible').first().click();
      await expect(page.getByRole('dialog')).toContainText('Protocol');
    });
  }
});
