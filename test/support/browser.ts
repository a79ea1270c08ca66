import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { findProgram } from './programs.js';

export const CHROMIUM = findProgram('CHROMIUM', 'chromium', 'chromium-browser', 'google-chrome');

const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/**
 * Starts Chromium for a file of tests, and returns a way to open pages in it. A page fails its test if it logs an
 * error or asks any other server for anything. `before` runs ahead of the page's own scripts.
 */
export async function startBrowser() {
  const browser = CHROMIUM && (await chromium.launch({ executablePath: CHROMIUM, args: QUIET }));
  afterAll(() => browser?.close());
  return async (address, { before, ...options } = {}) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, colorScheme: 'dark', ...options });
    const problems = [];
    page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('request', (request) => request.url().startsWith(new URL(address).origin) || problems.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(problems).toEqual([]);
    });
    // Errors that no script throws, such as a ResizeObserver's, reach only this listener.
    await page.addInitScript(() => addEventListener('error', ({ message }) => console.error(message)));
    if (before) await page.addInitScript(before);
    await page.goto(address);
    return page;
  };
}
