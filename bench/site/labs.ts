import type { Browser, CDPSession, Locator, Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { median, quantile } from '../../src/lib/ml';
import { installProbes, recordFrames, timeResult } from './probes';

export interface LabTimes {
  readonly lab: string;
  readonly paint: number;
  readonly frame?: number;
  readonly first?: number;
  readonly final?: number;
  readonly shift: number;
}

const SLOWDOWN = 4;
const INPUTS = 20;
const PAUSE_MS = 250;
/** A finger reports its place at the screen's rate, whether or not the page keeps up. */
const [DRAG_STEPS, STEP_MS] = [120, 16];

/** Uses each lab of a page on a slow phone, starting from a fresh visit. */
export async function timeLabs(browser: Browser, address: string): Promise<LabTimes[]> {
  const times: LabTimes[] = [];
  for (let position = 0, count = 1; position < count; position++) {
    const context = await browser.newContext({
      viewport: { width: 375, height: 667 },
      deviceScaleFactor: 2,
      isMobile: true,
      hasTouch: true,
    });
    context.setDefaultTimeout(120_000);
    await context.addInitScript(installProbes, SLOWDOWN);
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    await page.goto(address);
    await page.locator('html:not([data-recheck=running])').waitFor();
    count = await page.locator('[data-lab]').count();
    if (count > 0)
      times.push(await timeLab(page, session, page.locator('[data-lab]').nth(position)));
    await context.close();
  }
  return times;
}

async function timeLab(page: Page, session: CDPSession, lab: Locator): Promise<LabTimes> {
  await lab.evaluate((element) => element.scrollIntoView());
  await lab.locator('.lab-actions button:enabled').first().waitFor();
  const paint = await timeInputs(page, lab);
  await reset(lab);
  const frame = await timeDrag(page, session, lab);
  await reset(lab);
  const [again] = await lab.locator('.lab-actions button').all();
  const results: { first: number; final: number }[] = [];
  if ((await again.textContent()) !== 'Reset')
    while (results.length < 3 && (results[0]?.final ?? 0) < 2000)
      results.push(await again.evaluate(timeResult));
  const middle = (key: 'first' | 'final'): number | undefined =>
    results.length > 0 ? median(results.map((result) => result[key])) : undefined;
  return {
    lab: String(await lab.getAttribute('data-lab')),
    paint,
    frame,
    first: middle('first'),
    final: middle('final'),
    shift: await page.evaluate(() => window.probes.shift),
  };
}

async function reset(lab: Locator): Promise<void> {
  await lab.getByRole('button', { name: 'Reset', exact: true }).click();
  await lab.evaluate((element) => element.scrollIntoView());
  await sleep(4 * PAUSE_MS);
}

/** Presses arrow keys on each slider and choice in turn. Gives the 95th percentile of input to next paint. */
async function timeInputs(page: Page, lab: Locator): Promise<number> {
  const controls = await lab
    .locator(':is([role=radiogroup], [role=slider], [type=range]):visible')
    .all();
  for (let input = 0; input < INPUTS; input++) {
    await controls[input % controls.length].evaluate((control) =>
      (control.querySelector<HTMLElement>(':checked') ?? control).focus(),
    );
    await page.keyboard.press(Math.floor(input / controls.length) % 2 ? 'ArrowLeft' : 'ArrowRight');
    await sleep(PAUSE_MS);
  }
  const slow = Object.values(await page.evaluate(() => window.probes.paints));
  return quantile([...slow, ...Array<number>(Math.max(0, INPUTS - slow.length)).fill(16)], 0.95);
}

/** Drags each handle across the lab and back. Gives the worst one's 95th percentile of frame time. */
async function timeDrag(
  page: Page,
  session: CDPSession,
  lab: Locator,
): Promise<number | undefined> {
  const worst: number[] = [];
  for (const handle of await lab.locator(':is([role=slider], [type=range]):visible').all()) {
    await handle.scrollIntoViewIfNeeded();
    const box = await handle.boundingBox();
    if (!box) continue;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const reach =
      (await handle.getAttribute('type')) === 'range' ? box.width / 2 : x < 190 ? 150 : -150;
    // Playwright's mouse runs scripts in the page at each move, and they would be timed too.
    const touch = (type: 'touchStart' | 'touchMove', across: number): Promise<unknown> =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: x + across, y }] });
    await touch('touchStart', 0);
    await page.evaluate(recordFrames);
    const moves = [];
    for (let step = 1; step <= DRAG_STEPS; step++) {
      moves.push(touch('touchMove', reach * Math.sin((2 * Math.PI * step) / DRAG_STEPS)));
      await sleep(STEP_MS);
    }
    await Promise.all(moves);
    worst.push(
      quantile(
        await page.evaluate(() => ((window.probes.isRecording = false), window.probes.frames)),
        0.95,
      ),
    );
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await sleep(4 * PAUSE_MS);
  }
  return worst.length > 0 ? Math.max(...worst) : undefined;
}
