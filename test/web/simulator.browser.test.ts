import { readFileSync } from 'node:fs';
import { preview } from 'vite';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { randomRulebook } from '../../bench/core/inputs.js';
import {
  countLit,
  evolve,
  formatLayout,
  levelAt,
  parseLayout,
  parseRulebook,
  renderWindow,
  step,
} from '../../src/index.js';
import { formatLink } from '../../web/state/link.js';
import { EXAMPLE_SCENE } from '../../web/state/scene.js';
import { startBrowser } from '../support/browser.js';
import { CHROMIUM } from '../support/chromium.js';
import { colourAt, decodePng } from '../support/decode.js';
import { serve } from '../support/process.js';
import { LAYOUT, REFERENCE, ROOT, RULEBOOK, range, TWO_RULES_TEXT } from '../support/samples.js';

const openPage = await startBrowser();
const server = await serve();
afterAll(() => server.stop());

const MY_LAYOUT = '.##.#\n#...#\n##..#\n.#.##\n#.#..\n';
const MY_RULES = randomRulebook(7);

const open = (scene, options) =>
  openPage(server.address + (scene ? formatLink({ ...EXAMPLE_SCENE, ...scene }) : ''), options);
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const textBox = (page, name) => page.getByRole('textbox', { name, exact: true });
const expectText = (locator) => expect.poll(() => locator.textContent());
const expectFigure = (page, label) => expectText(page.locator('.figure', { hasText: label }).locator('output'));

async function goTo(page, number) {
  await page.getByLabel(/^Go to (minute|iteration)/).fill(String(number));
  await page.keyboard.press('Enter');
}

const boardOf = (page) =>
  page.$$eval('.board .cell', (cells) => cells.reduce((sum, cell) => sum + Number(cell.textContent), 0));

/** The map once it has been drawn and has stopped changing. */
async function mapOf(page) {
  await page.locator('.position').waitFor();
  const reads = [];
  await expect
    .poll(
      async () =>
        reads.push(await page.$eval('.map canvas', (canvas) => canvas.toDataURL())) && reads.at(-2) === reads.at(-1),
    )
    .toBe(true);
  return reads.at(-1);
}

describe.skipIf(!CHROMIUM)('the simulator', () => {
  it('opens on a working example, from any path of a static host', async () => {
    const host = await preview({
      configFile: false,
      base: '/some/path/',
      build: { outDir: `${ROOT}dist/web` },
      preview: { host: '127.0.0.1', port: 0 },
    });
    onTestFinished(() => host.close());
    const page = await openPage(host.resolvedUrls.local[0]);
    await expectFigure(page, 'Part 1').toBe('2129920');
    await expectText(page.locator('.engine')).toBe('WebAssembly SIMD');
    await press(page, 'Recursive bugs');
    await expectText(page.locator('.scale')).toContain('depth -100');
  });

  it('gives both answers to both puzzles from pasted text', async () => {
    const page = await open();
    await textBox(page, 'Layout').fill(`My input:\n${MY_LAYOUT}`);
    await expectFigure(page, 'Part 1').toBe('29766043');
    await press(page, 'Recursive bugs');
    await expectFigure(page, 'Part 2').toBe(String(evolve(parseLayout(MY_LAYOUT), 200, REFERENCE).bugs));
    await press(page, 'Fractal');
    await textBox(page, 'Rulebook').fill(MY_RULES);
    await expectFigure(page, 'Part 1').toBe(String(countLit(parseRulebook(MY_RULES), 5, REFERENCE)));
    await expectFigure(page, 'Part 2').toBe(String(countLit(parseRulebook(MY_RULES), 18, REFERENCE)));
  });

  it('takes a layout from a picked file, a dropped file and a clicked cell', async () => {
    const page = await open();
    const expectBoard = (layout) => expect.poll(() => boardOf(page)).toBe(layout);
    await page
      .getByLabel('File with a layout')
      .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from(MY_LAYOUT) });
    await expectBoard(parseLayout(MY_LAYOUT));
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'b.txt'));
      return transfer;
    }, formatLayout(6));
    await textBox(page, 'Layout').dispatchEvent('drop', { dataTransfer });
    await expectBoard(6);
    await press(page, 'Row 0, column 0, rating 1');
    await expectBoard(7);
    expect(await textBox(page, 'Layout').inputValue()).toBe(formatLayout(7));
  });

  it('steps with the arrows, and plays and pauses with Space', async () => {
    const page = await open();
    await page.keyboard.press('ArrowRight');
    await expect.poll(() => boardOf(page)).toBe(step(LAYOUT, REFERENCE));
    await page.keyboard.press('ArrowLeft');
    await expect.poll(() => boardOf(page)).toBe(LAYOUT);
    await page.keyboard.press('Space');
    await expect.poll(() => boardOf(page)).not.toBe(LAYOUT);
    await page.keyboard.press('Space');
    await expect.poll(() => page.getByRole('button', { name: 'Play', exact: true }).count()).toBe(1);
  });

  it('draws the levels of the reference, and explains a cell by its neighbours', async () => {
    const page = await open({ view: 'recursive', minute: 10 });
    const levels = evolve(LAYOUT, 10, REFERENCE);
    const bugs = await page.$$eval('.nest .bug', (cells) => cells.map((cell) => cell.ariaLabel));
    const bugsAt = (depth) =>
      range(0, 24)
        .filter((cell) => (levelAt(levels, depth) >> cell) & 1)
        .map((cell) => `Depth ${depth}, row ${Math.floor(cell / 5)}, column ${cell % 5}: bug`);
    expect(bugs).toEqual(range(-1, 3).flatMap(bugsAt));

    await page.getByLabel('Depth 0, row 1, column 2').hover();
    await expectText(page.locator('.explanation')).toMatch(/of its 8 neighbours/);
    expect(await page.locator('.neighbour').count()).toBe(8);
    const livesOn = /lives on|gets a bug/.test(await page.locator('.explanation').textContent());
    expect(livesOn).toBe(((levelAt(evolve(levels, 1, REFERENCE), 0) >> 7) & 1) === 1);
  });

  it('jumps to a far minute in a worker, and can cancel a farther one', async () => {
    const page = await open({ view: 'recursive' });
    await goTo(page, 20_000);
    await expectFigure(page, 'Bugs at minute 20,000').toBe('198,445');
    await goTo(page, 10_000_000);
    const task = page.locator('.task', { hasText: 'The run to minute 10,000,000' });
    await task.getByRole('button', { name: 'Cancel' }).click();
    await expectText(task).toContain('is paused');
    await expect.poll(() => page.workers().length).toBe(0);
  });

  it('opens a link to long work paused', async () => {
    const page = await open({ view: 'recursive', minute: 60_000 });
    const task = page.locator('.task', { hasText: 'The run to minute 60,000' });
    await expectText(task).toContain('is paused');
    await task.getByRole('button', { name: 'Start' }).click();
    await expectFigure(page, 'Bugs at minute 60,000').toBe(evolve(LAYOUT, 60_000).bugs.toLocaleString('en-US'));
  });

  it('shows the rule and the transform of a clicked block', async () => {
    const page = await open({ view: 'fractal', iteration: 2 }, { reducedMotion: 'reduce' });
    await textBox(page, 'Rulebook').fill(TWO_RULES_TEXT);
    await press(page, 'Block at row 1, column 0');
    await expectText(page.locator('.rule p')).toMatch(/line 1.*turned 90° clockwise/);
    await expectText(page.locator('.notice')).toContain('stops at iteration 2');
  });

  it('draws the pixels of the reference at iteration 300, and saves them', async () => {
    const page = await open({ view: 'fractal', iteration: 300 });
    await page.locator('.map').hover({ position: { x: 400, y: 100 } });
    for (const _ of range(1, 5)) await page.mouse.wheel(0, -900);
    await press(page, 'Single pixels');
    await expectText(page.locator('.position')).toContain('Single pixels');
    const drawn = Buffer.from((await mapOf(page)).split(',')[1], 'base64');
    const canvas = decodePng(drawn);
    const [, x, y] = /x (\d+), y (\d+)/.exec(await page.locator('.position').textContent());

    // A pixel of the image is this wide, and the first is cut by the edge of the canvas by some unknown amount.
    const pitch = Math.min(canvas.width, canvas.height) / (12 * 3 ** 1.5);
    const [width, height] = [canvas.width, canvas.height].map((side) => Math.floor(side / pitch) - 1);
    const { pixels } = renderWindow(RULEBOOK, 300, { x: BigInt(x) + 1n, y: BigInt(y) + 1n, width, height }, REFERENCE);
    const fits = (left, top) =>
      pixels.every((pixel, index) => {
        const at = [left + (index % width) * pitch, top + Math.floor(index / width) * pitch].map(Math.round);
        return colourAt(canvas, ...at) === [0x222a3c, 0x5eeab4][pixel];
      });
    const offsets = range(1, Math.floor(pitch));
    expect(pixels.length).toBeGreaterThan(4000);
    expect(offsets.some((left) => offsets.some((top) => fits(left, top)))).toBe(true);

    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save as PNG')]);
    expect(readFileSync(await download.path()).equals(drawn)).toBe(true);
  });

  it('reopens the same picture from its address', async () => {
    const page = await open({ view: 'fractal' });
    await textBox(page, 'Rulebook').fill(MY_RULES);
    await goTo(page, 301);
    await press(page, 'Single pixels');
    await expectText(page.locator('.position')).toContain('Single pixels');
    const before = await mapOf(page);
    await page.locator('.map canvas').press('Shift+ArrowLeft');
    await expect.poll(() => mapOf(page)).not.toBe(before);
    const picture = await mapOf(page);
    await expect.poll(async () => (await mapOf(await openPage(page.url()))) === picture).toBe(true);
  });

  it('says that a link is damaged, and works', async () => {
    const page = await openPage(server.address + formatLink(EXAMPLE_SCENE).slice(0, -40));
    await expectText(page.locator('.notice')).toContain('This link is damaged: its rules are incomplete');
    await expectFigure(page, 'Part 1').toBe('2129920');
  });

  it('shows the line and cause of bad input as text, and keeps the text and the picture', async () => {
    const page = await open();
    const text = '....#\n#.<img src=x onerror=alert(1)>#.\n';
    await textBox(page, 'Layout').fill(text);
    await expectText(page.getByRole('alert')).toContain('line 2, column 3: unexpected "<"');
    expect([await textBox(page, 'Layout').inputValue(), await boardOf(page)]).toEqual([text, LAYOUT]);
    expect(await page.locator('img').count()).toBe(0);
  });

  it('runs the benchmark', async () => {
    const page = await open({ view: 'benchmark' });
    await press(page, 'Run the benchmark');
    const result = page.getByRole('region', { name: 'recursive bugs, 200 minutes' });
    await expectText(result).toMatch(/reference.*twin.*wasm.*algorithm gain [\d.]+×wasm gain [\d.]+×/);
  });

  it.each(['flat', 'recursive', 'fractal', 'benchmark'])('labels every control and fits 375 px: %s', async (view) => {
    const page = await open({ view }, { viewport: { width: 375, height: 700 }, colorScheme: 'light' });
    const unlabelled = await page.$$eval('button, input, select, textarea, canvas[tabindex]', (controls) =>
      controls
        .filter((each) => !(each.ariaLabel || each.labels?.length || each.textContent))
        .map((each) => each.outerHTML),
    );
    expect(unlabelled).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  });
});
