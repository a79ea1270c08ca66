import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { renderWindow } from '../../src/index.js';
import { WHOLE_IMAGE } from '../../web/fractal/camera.js';
import { CHROMIUM } from '../support/browser.js';
import { colourAt, decodePng } from '../support/decode.js';
import { REFERENCE, RULEBOOK, range } from '../support/samples.js';
import {
  afterDrawing,
  copied,
  expectText,
  expectValue,
  linkTo,
  mapOf,
  press,
  saved,
  startSimulator,
  stepField,
} from './page.js';

const { open } = await startSimulator();

const LAPTOP = { viewport: { width: 1366, height: 768 } };

const position = (page, term) => page.locator(`.position dt:text-is("${term}") + dd`);

describe.skipIf(!CHROMIUM)('the map', () => {
  it('draws the pixels of the window that it copies, at iteration 300, and saves them', async () => {
    const page = await open({ view: 'fractal', iteration: 300 });
    await page.locator('.map').hover({ position: { x: 400, y: 100 } });
    for (const _ of range(1, 5)) await page.mouse.wheel(0, -900);
    await press(page, 'Single pixels');
    await expectText(position(page, 'Showing')).toBe('single pixels');
    const drawn = await mapOf(page);
    const canvas = decodePng(drawn);
    const [, x, y, ...sides] = /^--iterations 300 --window (\d+),(\d+),(\d+),(\d+)$/.exec(
      await copied(page, 'Copy --window'),
    );

    // A pixel of the image is this wide, and the edges of the canvas cut the outermost by some unknown amount.
    const pitch = Math.min(canvas.width, canvas.height) / (12 * 3 ** 1.5);
    const [width, height] = sides.map((side) => side - 2);
    const { pixels } = renderWindow(RULEBOOK, 300, { x: BigInt(x) + 1n, y: BigInt(y) + 1n, width, height }, REFERENCE);
    const fits = (left, top) =>
      pixels.every((pixel, index) => {
        const at = [left + (index % width) * pitch, top + Math.floor(index / width) * pitch].map(Math.round);
        return colourAt(canvas, ...at) === [0x222a3c, 0x5eeab4][pixel];
      });
    const offsets = range(1, Math.ceil(1.5 * pitch));
    expect(pixels.length).toBeGreaterThan(3600);
    expect(offsets.some((left) => offsets.some((top) => fits(left, top)))).toBe(true);
    expect(readFileSync(await saved(page, 'Save as PNG')).equals(drawn)).toBe(true);
  });

  it('stays where it is, as does its position, from the whole of iteration 3,000 to single pixels', async () => {
    const page = await open({ view: 'fractal', iteration: 3000 }, LAPTOP);
    const boxes = () => Promise.all(['.map', '.whereabouts'].map((part) => page.locator(part).boundingBox()));
    await expectText(position(page, 'Across')).toBe('4.0 × 10477 pixels');
    const before = await boxes();
    await press(page, 'Single pixels');
    await expectText(position(page, 'Across')).toBe('62 pixels');
    expect(await boxes()).toEqual(before);
  });

  it('zooms and pans by its buttons, a double click and the keys in its hint', async () => {
    const page = await open({ view: 'fractal', iteration: 30 });
    const steps = [
      [() => page.keyboard.press('+'), '1.7'],
      [() => press(page, 'Zoom in'), '3'],
      [() => page.locator('.map').dblclick(), '9'],
      [() => press(page, 'Zoom out'), '5.2'],
      [() => page.keyboard.press('-'), '3'],
    ];
    for (const [step, zoom] of steps) {
      await step();
      await expectText(position(page, 'Zoom')).toBe(`× ${zoom}`);
    }
    await page.keyboard.press('Shift+ArrowRight');
    await expectText(position(page, 'Centre')).toMatch(/^5[1-9].*across, (49\.9|50\.0).*down/);
    await expectValue(stepField(page)).toBe('30');
  });

  it('lets the page scroll when it cannot zoom out', async () => {
    const page = await open({ view: 'fractal' }, LAPTOP);
    await page.locator('.map').hover();
    await page.mouse.wheel(0, 200);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  });

  it.each([true, false])('keeps its brightness from one zoom to the next (by kind: %s)', async (byKind) => {
    const sceneAt = (zoom) => ({ view: 'fractal', iteration: 300, byKind, camera: { ...WHOLE_IMAGE, zoom } });
    const page = await open(sceneAt(1), LAPTOP);
    const means = [];
    for (const tenths of range(10, 21)) {
      await page.evaluate((hash) => Object.assign(location, { hash }) && null, linkTo(sceneAt(tenths / 10)));
      const { rgba } = decodePng(await mapOf(page));
      means.push(rgba.reduce((sum, byte) => sum + byte, 0) / rgba.length);
    }
    const changes = means.slice(1).map((mean, index) => Math.abs(mean - means[index]));
    expect(new Set(means).size).toBe(means.length);
    expect(Math.max(...changes)).toBeLessThan(5);
  });

  it('has a timeline of fixed scale, half of it for the iterations of the puzzle', async () => {
    const page = await open({ view: 'fractal', iteration: 18 });
    const timeline = page.getByLabel('Timeline');
    const scale = () => timeline.evaluate(({ value, max }) => [Number(value), Number(max)]);
    expect(await scale()).toEqual([18, 36]);
    await timeline.press('End');
    await expectValue(stepField(page)).toBe('3000');
    expect(await scale()).toEqual([36, 36]);
  });

  it('has the whole image and the rule of a block on the first screen of a laptop', async () => {
    const page = await open({ view: 'fractal' }, LAPTOP);
    await afterDrawing(page);
    for (const part of ['.map', '.rule']) {
      const { y, height } = await page.locator(part).boundingBox();
      expect(y + height, part).toBeLessThanOrEqual(768);
    }
  });
});
