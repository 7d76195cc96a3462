import { chromium } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findChromium } from '../../scripts/find-browsers.js';

/** Opens a file in the workbench of dist/ and runs its suggested plan. Gives the peak memory of the tab and its workers in kB, as Linux reports it. */
export async function peakInBrowser(file: string): Promise<number> {
  if (process.platform !== 'linux') return NaN;
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu', '--disable-background-networking', '--disable-component-update'],
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(600_000);
    await page.goto(pathToFileURL(resolve('dist/workbench.html')).href);
    await page.getByLabel('Choose a file').and(page.locator(':enabled')).setInputFiles(file);
    await page.getByRole('button', { name: /^Run/ }).click();
    await page.getByText('The results are ready.').waitFor({ state: 'attached' });
    const session = await browser.newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const peakOf = (id: number): number =>
      Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1]);
    return Math.max(
      ...processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => peakOf(id)),
    );
  } finally {
    await browser.close();
  }
}
