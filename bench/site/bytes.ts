import type { Browser } from '@playwright/test';
import { gzipSync } from 'node:zlib';

/** What a first visit downloads before anything is touched, gzipped as a host would send it. The offline copy is left out. */
export async function bytesOf(
  browser: Browser,
  address: string,
): Promise<{ html: number; script: number; all: number }> {
  const context = await browser.newContext({
    serviceWorkers: 'block',
    viewport: { width: 375, height: 667 },
  });
  const sizes: Promise<[kind: string, bytes: number]>[] = [];
  context.on('response', (response) => {
    if (response.url().startsWith('http'))
      sizes.push(
        response.body().then((body) => [response.request().resourceType(), gzipSync(body).length]),
      );
  });
  const page = await context.newPage();
  await page.goto(address);
  // An idle network says little: on a slow machine, it can come before the page has asked for its scripts.
  await page.waitForFunction(
    () => !document.querySelector('astro-island[ssr], html[data-recheck=running]'),
  );
  await page.waitForTimeout(500);
  const loaded = await Promise.all(sizes);
  await context.close();
  const total = (only?: string): number =>
    loaded.reduce((sum, [kind, bytes]) => sum + (!only || kind === only ? bytes : 0), 0);
  return { html: total('document'), script: total('script'), all: total() };
}
