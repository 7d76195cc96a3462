import { defineConfig } from '@playwright/test';
import { existsSync, readdirSync } from 'node:fs';
import { findChromium } from './scripts/find-chromium.js';

const drafts = readdirSync('src/content/lessons').filter(
  (slug) => !existsSync(`dist/lessons/${slug}.html`),
);

export default defineConfig({
  testDir: 'tests/browser',
  // A draft is not in dist/, so its tests start when it is published.
  testIgnore: drafts.map((slug) => `lessons/${slug}.spec.ts`),
  outputDir: 'test-results/browser',
  reporter: [['list'], ['json', { outputFile: 'test-results/browser.json' }]],
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1280, height: 900 },
    launchOptions: {
      executablePath: findChromium(),
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
      ],
    },
  },
  projects: [
    { name: 'hosted' }, // Over `file:`, every lesson's re-check runs the same workers that its lab does.
    { name: 'file', grepInvert: /@hosted/, testIgnore: 'lessons/**' },
  ],
});
