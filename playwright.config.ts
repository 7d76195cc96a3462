import { defineConfig } from '@playwright/test';
import { existsSync, readdirSync } from 'node:fs';
import { findChromium, findHeadlessShell } from './scripts/find-browsers.js';

const drafts = readdirSync('src/content/lessons').filter(
  (slug) => !existsSync(`dist/lessons/${slug}.html`),
);

const LATER = /@all|lessons.[\w-]+\.spec/;

const launching = (executablePath) => ({
  executablePath,
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
  ],
});

export default defineConfig({
  testDir: 'tests/browser',
  // A draft is not in dist/, so its tests start when it is published.
  testIgnore: drafts.map((slug) => `lessons/${slug}.spec.ts`),
  outputDir: 'test-results/browser',
  reporter: [
    ['list'],
    [
      'json',
      { outputFile: process.env.PLAYWRIGHT_JSON_OUTPUT_FILE ?? 'test-results/browser.json' },
    ],
  ],
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // A busy machine can drop a frame or a key. The reports name any test that needed this.
  retries: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 60_000,
    viewport: { width: 1280, height: 900 },
    launchOptions: launching(findHeadlessShell() ?? findChromium()),
  },
  // A test runs on a host in `npm test`, and again from a folder in `test:all`, unless it has a tag:
  // @hosted is never run from a folder, @folder is in `npm test` too, and @all is only in `test:all`.
  // So is each lesson's own test, since their number grows with the book.
  projects: [
    { name: 'hosted', grepInvert: LATER },
    { name: 'file', grep: /@folder/, grepInvert: LATER },
    { name: 'hosted-rest', grep: LATER },
    // From a folder, the sweep opens every lesson's labs, and they run the same workers as on a host.
    {
      name: 'file-rest',
      grepInvert: /@hosted|^(?!.*@all).*@folder/,
      testIgnore: 'lessons/**',
      // Each feature is then also tried in the whole browser.
      use: { launchOptions: launching(findChromium()) },
    },
    { name: 'firefox', testDir: 'tests/other-browsers', fullyParallel: false },
    { name: 'webkit', testDir: 'tests/other-browsers', fullyParallel: false },
  ],
});
