// What is lost, moves or stays silent only at the edges: limits, small screens, and two things at once.

import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parseRuns } from '../../bench/report/saved-run.js';
import { deepestZoom, WHOLE_IMAGE, zoomedTo } from '../../web/fractal/camera.js';
import { CHROMIUM } from '../support/browser.js';
import { ROOT } from '../support/samples.js';
import {
  afterDrawing,
  button,
  copied,
  drop,
  expectText,
  expectValue,
  goTo,
  holdWorkers,
  MY_LAYOUT,
  press,
  region,
  startSimulator,
  stepField,
  textBox,
} from './page.js';

const { open, openPage } = await startSimulator();

const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
const DEEP = { view: 'fractal', iteration: 300, camera: zoomedTo(WHOLE_IMAGE, deepestZoom(300), 300) };
const placeOf = (page) => page.locator('.position').textContent();
const topOf = async (locator) => (await locator.boundingBox()).y;

describe.skipIf(!CHROMIUM)('a number field', () => {
  it('drops its number on Escape', async () => {
    const page = await open({ view: 'recursive' });
    await stepField(page).fill('1000000');
    await page.keyboard.press('Escape');
    await page.locator('h1').click();
    await afterDrawing(page);
    expect([await stepField(page).inputValue(), await page.locator('.task', { hasText: 'The run' }).count()]).toEqual([
      '10',
      0,
    ]);
  });

  it('names the limit that a number passes', async () => {
    const page = await open({ view: 'fractal' });
    await goTo(page, 9999);
    await expectText(page.locator('.limit')).toBe('The limit is 3,000.');
  });
});

describe.skipIf(!CHROMIUM)('the recursive view', () => {
  it('keeps the depth that it shows when the levels grow again', async () => {
    const page = await open({ view: 'recursive', minute: 200, depth: 60 });
    await press(page, 'Back to the start');
    for (let step = 0; step < 6; step++) await press(page, 'Step forward');
    await expectValue(stepField(page)).toBe('6');
    await expectValue(page.getByLabel('Depth', { exact: true })).toBe('1');
  });

  it('holds still when Extend appears', async () => {
    const page = await open({ view: 'recursive', minute: 200 });
    await expectText(region(page, 'Population')).toContain('minutes 0 to');
    const tops = () => Promise.all([page.locator('.spacetime'), region(page, 'Population')].map(topOf));
    const before = await tops();
    await press(page, 'Step forward');
    await button(page, 'Extend').waitFor();
    expect(await tops()).toEqual(before);
  });

  it('on a phone has whole labels that leave the heading free, and rings that leave small cells visible', async () => {
    const page = await open({ view: 'recursive', minute: 200 }, PHONE);
    await goTo(page, 100_000);
    await region(page, 'Minute 100,000').waitFor();
    await page.getByLabel('Depth', { exact: true }).fill('-49999');
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: /^depth .49,?999, row 2, column 3/i }).tap();
    const seen = await page.evaluate(() => {
      const heading = document.createRange();
      heading.selectNodeContents(document.querySelector('.card:has(.nest) h2'));
      const ring = getComputedStyle(document.querySelector('.inner .neighbour')).boxShadow;
      return [
        [...document.querySelectorAll('.readout, .readout > span')].some((each) => each.scrollWidth > each.clientWidth),
        heading.getBoundingClientRect().right < document.querySelector('.depth-labels').getBoundingClientRect().left,
        ring.endsWith('0px 0px 0px 1px inset'),
      ];
    });
    expect(seen).toEqual([false, true, true]);
  });
});

describe.skipIf(!CHROMIUM)('the fractal', () => {
  it('keeps a move over a reload that began before the address was written', async () => {
    const page = await open({ view: 'fractal', iteration: 30 });
    const stale = page.url();
    await press(page, 'Zoom in');
    await expect.poll(() => page.url()).not.toBe(stale);
    const place = await placeOf(page);
    await page.evaluate((address) => history.replaceState(null, '', address), stale);
    await page.reload();
    await expect.poll(() => placeOf(page)).toBe(place);
  });

  it('keeps a deep place when the greyed + is pressed at an earlier iteration', async () => {
    const page = await open(DEEP);
    const place = await placeOf(page);
    await goTo(page, 18);
    await button(page, 'Zoom in').click({ force: true });
    await goTo(page, 300);
    await expect.poll(() => placeOf(page)).toBe(place);
  });

  it('has buttons that hold still while its figures grow', async () => {
    const page = await open({ view: 'fractal', iteration: 28 }, { viewport: { width: 1024, height: 768 } });
    const { x, y } = await button(page, 'Step forward').boundingBox();
    for (let click = 0; click < 12; click++) {
      await page.mouse.click(x + 18, y + 18);
      await afterDrawing(page);
    }
    expect([await stepField(page).inputValue(), await topOf(button(page, 'Step forward'))]).toEqual(['40', y]);
  });

  it('follows two fingers that spread at the deepest zoom', async () => {
    const page = await open({ ...DEEP, iteration: 18, camera: zoomedTo(WHOLE_IMAGE, 99, 18) }, PHONE);
    const [place, { x, y }] = [await placeOf(page), await page.locator('.map').boundingBox()];
    const touch = await page.context().newCDPSession(page);
    for (let step = 0; step <= 8; step++) {
      const touchPoints = [60 + 10 * step, 120 + 11 * step].map((across, id) => ({ x: x + across, y: y + 100, id }));
      await touch.send('Input.dispatchTouchEvent', { type: step === 0 ? 'touchStart' : 'touchMove', touchPoints });
    }
    await expect.poll(() => placeOf(page)).not.toBe(place);
  });

  it('stays at 50% while it zooms into the middle', async () => {
    const page = await open({ view: 'fractal', iteration: 300 });
    for (let press = 0; press < 40; press++) {
      await button(page, 'Zoom in').click();
      if (press % 8 === 0) expect(await placeOf(page)).toMatch(/^Centre50\.[0…]+% across, 50\.[0…]+% down/);
    }
  });

  it('takes a small step for an arrow key on the Zoom slider', async () => {
    const page = await open({
      view: 'fractal',
      iteration: 3000,
      camera: zoomedTo(WHOLE_IMAGE, deepestZoom(3000), 3000),
    });
    await page.getByRole('slider', { name: 'Zoom' }).press('ArrowLeft');
    await expect.poll(() => placeOf(page)).toContain('Across16 pixels');
  });
});

describe.skipIf(!CHROMIUM)('the input', () => {
  it('takes two rules at its end as two more rules', async () => {
    const page = await open({ view: 'fractal' });
    const rules = await textBox(page, 'Rulebook').inputValue();
    const two = rules.split('\n').slice(0, 2).join('\n');
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.evaluate((text) => navigator.clipboard.writeText(text), `\n${two}`);
    await textBox(page, 'Rulebook').press('ControlOrMeta+End');
    await page.keyboard.press('ControlOrMeta+V');
    await expectValue(textBox(page, 'Rulebook')).toBe(`${rules}\n${two}`);
  });

  it('names a second file that is dropped with the first', async () => {
    const page = await open();
    await page.locator('main').evaluate((element, text) => {
      const dataTransfer = new DataTransfer();
      for (const name of ['a.txt', 'b.txt']) dataTransfer.items.add(new File([text], name));
      element.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, MY_LAYOUT);
    await expectText(page.locator('.notice')).toContain('Not opened: b.txt');
  });

  it('can be reached from the top of a phone', async () => {
    const page = await open('', PHONE);
    await press(page, 'Your input');
    await expect.poll(() => topOf(textBox(page, 'Layout'))).toBeLessThan(500);
  });
});

describe.skipIf(!CHROMIUM)('the Check view', () => {
  it('offers to use a puzzle input as the input', async () => {
    const page = await open({ view: 'check' });
    await drop(region(page, 'Check my answer'), MY_LAYOUT, 'input.txt');
    await press(page, 'Use it as the layout');
    await expectValue(textBox(page, 'Layout')).toBe(MY_LAYOUT);
  });

  it('speaks of each part, is green only for status 0, and forgets a refusal at the next check', async () => {
    const page = await open({ view: 'check' });
    await textBox(page, 'Your answer or output').fill('Flat: 2129920\nRecursive: 1923');
    await page
      .getByLabel('File with your output')
      .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: Buffer.of(137) });
    await expectText(page.locator('main .error')).toContain('a.png was not opened');
    await press(page, 'Check');
    await region(page, 'No verdict: part 1 right, part 2 not there').waitFor();
    expect(await page.locator('main .error, .verdict.right').count()).toBe(0);
  });

  it('has the chosen system in its link', async () => {
    const page = await open({ view: 'check' });
    await page.locator('.segments').getByRole('button', { name: 'Fractal' }).click();
    const other = await openPage(await copied(page, 'Copy link'));
    await expectText(other.locator('.segments [aria-pressed=true]')).toBe('Fractal');
  });
});

it.skipIf(!CHROMIUM)('explains a finished benchmark, and keeps that one when the next is cancelled', async () => {
  // A saved run stands in for the worker's result, so that the test chooses the verdicts.
  const run = parseRuns(readFileSync(`${ROOT}test/fixtures/benchmark-v2.json`, 'utf8'))[0];
  const page = await open({ view: 'benchmark' });
  const finishWith = async (verdict) => {
    const jobs = run.jobs.map((job) => ({
      ...job,
      comparisons: job.comparisons.map((each) => ({ ...each, verdict })),
    }));
    await page.evaluate(
      (result) => {
        Worker.prototype.postMessage = function () {
          this.onmessage({ data: { status: 'done', share: 1, result } });
        };
      },
      { ...run, jobs },
    );
    await press(page, 'Run the benchmark');
  };
  await finishWith('undecided');
  await expectText(page.locator('main')).toMatch(
    /Timed on the example layout and the example rulebook.*can differ from the ratio of the two times.*A row is undecided when/,
  );
  await finishWith('faster');
  await expectText(page.locator('main')).toMatch(/^(?!.*undecided).*Timed on/);
  const results = await page.locator('.results').allTextContents();
  await holdWorkers(page);
  await press(page, 'Run the benchmark');
  await press(page, 'Cancel');
  await expect.poll(() => page.locator('.results').allTextContents()).toEqual(results);
});
