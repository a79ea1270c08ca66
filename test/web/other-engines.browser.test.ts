import { readFileSync } from 'node:fs';
import { By, until } from 'selenium-webdriver';
import { preview } from 'vite';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { countLit } from '../../src/index.js';
import { REFERENCE, ROOT, RULEBOOK, RULEBOOK_TEXT } from '../support/samples.js';
import { BROWSERS } from '../support/webdriver.js';
import { linkTo } from './page.js';

/** WebKit's driver cannot read the console, so the page gets a script of ours ahead of its own. */
function recordProblems() {
  window.problems = [];
  for (const method of ['error', 'warn']) console[method] = (...words) => window.problems.push(words.join(' '));
  addEventListener('error', ({ message }) => window.problems.push(message ?? 'a file did not load'), true);
  addEventListener('unhandledrejection', ({ reason }) => window.problems.push(String(reason)));
}

const HTML = readFileSync(`${ROOT}dist/web/index.html`, 'utf8').replace(
  '<title>',
  `<script>(${recordProblems})()</script><title>`,
);
const host = await preview({
  configFile: false,
  build: { outDir: `${ROOT}dist` },
  preview: { host: '127.0.0.1', port: 0 },
  plugins: [
    {
      name: 'record-problems',
      configurePreviewServer({ middlewares }) {
        // As on a slow network, where the script may arrive before the style sheet that has the map's colours.
        middlewares.use(({ url }, response, next) => {
          response.setHeader('cache-control', 'no-store');
          setTimeout(next, url.endsWith('.css') ? 500 : 0);
        });
        middlewares.use('/web/recorded', (_, response) => response.setHeader('content-type', 'text/html').end(HTML));
      },
    },
  ],
});
afterAll(() => host.close());

for (const { name, isInstalled, start } of BROWSERS) {
  describe.skipIf(!isInstalled)(`the simulator in ${name}`, () => {
    const browser = {};
    let visits = 0;
    beforeAll(async () => {
      return Object.assign(browser, await start()).stop;
    });
    afterEach(async () => expect(await browser.driver.executeScript('return problems')).toEqual([]));

    const open = (scene) => browser.driver.get(`${host.resolvedUrls.local[0]}web/recorded?${visits++}${linkTo(scene)}`);
    const find = (locator) => browser.driver.wait(until.elementLocated(locator), 60_000);
    const press = async (label) => (await find(By.xpath(`//button[normalize-space()="${label}"]`))).click();
    const expectTexts = (selector) =>
      expect.poll(() =>
        browser.driver.executeScript(
          (all) => [...document.querySelectorAll(all)].map((each) => each.textContent),
          selector,
        ),
      );

    it('solves the bugs, on WebAssembly', async () => {
      await open({ view: 'flat' });
      await expectTexts('.answer output, .engine').toEqual(['WebAssembly SIMD', '2129920', '1922']);
    });

    it('gets a far minute and both charts from workers', async () => {
      await open({ view: 'recursive', minute: 20_000 });
      await expectTexts('.readout output').toContain('198,445');
      await find(By.css('.spacetime canvas'));
      await find(By.css('.chart canvas'));
    });

    it('solves the fractal, and draws it', async () => {
      await open({ view: 'fractal', iteration: 300 });
      await expectTexts('.answer output').toEqual(
        [5, 18].map((iterations) => String(countLit(RULEBOOK, iterations, REFERENCE))),
      );
      await press('Single pixels');
      const colours = () => {
        const canvas = document.querySelector('.map canvas');
        const pixels = new Uint32Array(canvas.getContext('2d').getImageData(0, 0, 200, 200).data.buffer);
        // Neither of the map's colours is black or transparent.
        return new Set(pixels.filter((pixel) => pixel % 2 ** 24 !== 0)).size;
      };
      await expect.poll(() => browser.driver.executeScript(colours)).toBe(2);
    });

    it('refuses a count that its BigInt cannot hold, and goes on counting', async () => {
      await open({ view: 'flat' });
      const count = (text, done) =>
        // As text, or the test runner would rewrite the import.
        new Function('return import("/index.js")')().then(({ countLit, parseRulebook }) => {
          const attempt = (iterations) => {
            try {
              return String(countLit(parseRulebook(text), iterations) % 1000n);
            } catch (error) {
              return error.code ?? String(error);
            }
          };
          done([1_000_000, 990_000].map(attempt));
        });
      expect(await browser.driver.executeAsyncScript(count, RULEBOOK_TEXT)).toEqual([
        'limit-exceeded',
        String(countLit(RULEBOOK, 990_000) % 1000n),
      ]);
    });

    it('runs the benchmark', async () => {
      await open({ view: 'benchmark' });
      await press('Run the benchmark');
      await expectTexts('.finding').toContainEqual(expect.stringContaining('the source written for AssemblyScript'));
    });

    it('checks an answer', async () => {
      await open({ view: 'check' });
      await (await find(By.css('.printed'))).sendKeys('1922');
      await press('Check');
      await expectTexts('.verdict.right').toEqual([expect.stringContaining('part 2')]);
    });
  });
}
