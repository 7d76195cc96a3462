// These walk over whatever was built, so a new lesson is covered with no new test.

import { violationsIn } from './axe';
import { ALL_PAGES, expect, PAGES, test } from './site';

/** Containment would cut off what sticks out of a block, and so hide it from this measure. */
const overflow = (page) =>
  page.evaluate(() => {
    const blocks = [...document.querySelectorAll('.prose > *')];
    for (const { style } of blocks) style.contain = 'none';
    const extra = document.documentElement.scrollWidth - innerWidth;
    for (const { style } of blocks) style.contain = '';
    return extra;
  });
/** What the test's use of a page leaves as it was. */
const PLAIN_PROSE = '.prose > :is(p, h2, h3, ul, ol, .picture, .listing, .prose-table)';
const KEYS = {
  radio: ['ArrowRight'],
  checkbox: ['Space'],
  slider: ['ArrowRight', 'ArrowLeft', 'ArrowLeft'],
};

/** Answers every question wrongly and then rightly, inside the page for speed. It gives those that then fail to explain every option. */
function answerAll() {
  return [...document.querySelectorAll('[data-quiz]')].flatMap((question) => {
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
  const stateOf = () =>
    lab.evaluate((frame) =>
      String(
        [...frame.querySelectorAll('input, [role=slider]')].map((control) => [
          control.checked,
          control.value,
          control.ariaValueText,
        ]),
      ),
    );
  const controls = await lab
    .locator(':is([role=radiogroup], [role=slider], [type=range]):visible')
    .count();
  let used = 0;
  await lab.focus();
  for (;;) {
    await page.keyboard.press('Tab');
    const role = await lab.evaluate((frame) => {
      const { activeElement: active } = document;
      if (!frame.contains(active) || active.closest('.lab-actions')) return 'end';
      return active.role ?? { range: 'slider' }[active.type] ?? active.type;
    });
    if (role === 'end') break;
    if (!KEYS[role]) continue;
    const states = new Set([await stateOf()]);
    for (const key of KEYS[role]) {
      if (states.size > 1) break;
      await page.keyboard.press(key);
      states.add(await stateOf());
    }
    expect(states.size, `a ${role} answers to the keyboard`).toBe(2);
    used++;
  }
  expect(used).toBeGreaterThanOrEqual(controls);
  await expect(lab).toHaveAttribute('aria-busy', 'false');
  await expect(lab.getByRole('alert')).toHaveCount(0);
  await expect(lab).not.toContainText(/NaN|undefined|Infinity/);
}

for (const path of ALL_PAGES) {
  test(`${path} is accessible before and after use, and fits 320 px @hosted`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(path);
    for (const name of ['name=description', 'property="og:title"'])
      await expect(page.locator(`meta[${name}]`)).toHaveAttribute('content', /\w/);
    expect(await violationsIn(page)).toEqual([]);
    // A 1280 px window at 200% zoom is 640 px wide.
    for (const width of [640, 320]) {
      await page.setViewportSize({ width, height: 640 });
      expect(await overflow(page)).toBe(0);
    }
    if (!PAGES.includes(path)) return;

    expect(await page.evaluate(answerAll)).toEqual([]);
    for (const lab of await page.locator('[data-lab]').all()) await useByKeyboard(page, lab);
    for (const opener of await page
      .locator('.lab-claims > summary, .lab-side .chart-data > summary')
      .all())
      await opener.press('Enter');
    await page.locator('[data-figure]:visible').first().press('Enter');
    expect(await violationsIn(page, [PLAIN_PROSE])).toEqual([]);
    expect(await overflow(page)).toBe(0);
  });
}

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });
  for (const path of PAGES) {
    test(`${path} shows its charts, their data, its answers and its figures’ cards @hosted`, async ({
      page,
    }) => {
      await page.goto(path);
      const charts = page.locator('.prose figure.chart');
      await expect(charts.getByRole('img')).toHaveCount(await charts.count());
      for (const chart of (await charts.all()).slice(0, 1)) {
        await chart.getByText('Description and data').click();
        await expect(chart.getByRole('cell').first()).toBeVisible();
      }
      for (const question of (await page.locator('[data-quiz]').all()).slice(0, 1)) {
        await question.getByText('Show the answer').click();
        await expect(question.getByText('✓ Right.')).toBeVisible();
      }
      await page.locator('[data-figure]:visible').first().click();
      await expect(page.getByRole('dialog')).toContainText('Protocol');
    });
  }
});
