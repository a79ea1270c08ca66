// Every text and place that the user leaves has a way back, and a control that shows no change makes none.

import { describe, expect, it } from 'vitest';
import { deepestZoom, WHOLE_IMAGE, zoomedTo } from '../../web/fractal/camera.js';
import { CHROMIUM } from '../support/browser.js';
import {
  afterDrawing,
  expectText,
  expectValue,
  goTo,
  MY_LAYOUT,
  paste,
  press,
  startSimulator,
  stepField,
  textBox,
} from './page.js';

const { open } = await startSimulator();

describe.skipIf(!CHROMIUM)('Undo gives back', () => {
  /** The page's clock stands still, except that `pause` moves it on. */
  const before = () => {
    let now = 0;
    performance.now = () => now;
    window.pause = () => (now += 5000);
  };

  it.each([
    ['typed over', (page) => page.keyboard.press('ControlOrMeta+A').then(() => page.keyboard.type('x'))],
    ['spoilt after a pause', (page) => page.evaluate(() => window.pause()).then(() => page.keyboard.type('xx'))],
  ])('a typed layout that was %s', async (_, spoil) => {
    const page = await open('', { before });
    await textBox(page, 'Layout').selectText();
    await page.keyboard.type(MY_LAYOUT);
    await spoil(page);
    await page.keyboard.press('ControlOrMeta+Z');
    await expectValue(textBox(page, 'Layout')).toBe(MY_LAYOUT);
  });

  it('the input whose answers are shown, after a reload with an error in the box', async () => {
    const page = await open();
    await paste(page, 'Layout', MY_LAYOUT);
    await textBox(page, 'Layout').fill('hello');
    await afterDrawing(page);
    await page.reload();
    await expectValue(textBox(page, 'Layout')).toBe('hello');
    await press(page, 'Undo');
    await expectValue(textBox(page, 'Layout')).toBe(MY_LAYOUT.trim());
  });
});

describe.skipIf(!CHROMIUM)('a deep place in the fractal', () => {
  const DEEP = { view: 'fractal', iteration: 300, camera: zoomedTo(WHOLE_IMAGE, deepestZoom(300), 300) };
  const position = (page) => page.locator('.position');
  const slider = (page) => page.getByRole('slider', { name: 'Zoom' });

  it.each([
    ['Whole image', (page) => press(page, 'Whole image')],
    ['the link to the widest fractal', (page) => press(page, 'A fractal 10⁴⁸ pixels wide')],
    ['Home on the slider', (page) => slider(page).press('Home')],
  ])('comes back with Back after %s', async (_, leave) => {
    const page = await open(DEEP);
    await expectText(position(page)).toContain('single pixels');
    const place = await position(page).textContent();
    await leave(page);
    await expectText(position(page)).toContain('Zoom× 1A');
    await page.goBack();
    await expectText(position(page)).toBe(place);
  });

  it.each([
    [18, (page) => slider(page).press('ArrowRight')],
    [5, (page) => press(page, 'Whole image')],
  ])('outlasts a control that moves nothing at iteration %i', async (iteration, act) => {
    const page = await open(DEEP);
    await expectText(position(page)).toContain('single pixels');
    const place = await position(page).textContent();
    await goTo(page, iteration);
    await act(page);
    await goTo(page, 300);
    await expectText(position(page)).toBe(place);
  });
});

it.skipIf(!CHROMIUM)('gives a rule that is pasted at the end of the example a line of its own', async () => {
  const page = await open({ view: 'fractal' });
  const box = textBox(page, 'Rulebook');
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((rule) => navigator.clipboard.writeText(rule), (await box.inputValue()).split('\n')[0]);
  await box.press('ControlOrMeta+End');
  await box.press('ControlOrMeta+V');
  await expect.poll(async () => (await box.inputValue()).split('\n').length).toBe(109);
  expect(await box.getAttribute('aria-invalid')).toBe('false');
});

it.skipIf(!CHROMIUM)('keeps the depth that is shown when a chart picks a later minute', async () => {
  const page = await open({ view: 'recursive', minute: 200, depth: 60 });
  await press(page, 'Back to the start');
  const depth = page.getByRole('spinbutton', { name: 'Depth' });
  await expectValue(depth).toBe('1');
  await page.locator('.chart .u-over').click();
  await expectValue(stepField(page)).not.toBe('0');
  await expectValue(depth).toBe('1');
});
