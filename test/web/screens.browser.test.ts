// Small screens, sharp screens and fingers.

import { describe, expect, it } from 'vitest';
import { CHROMIUM } from '../support/browser.js';
import { button, expectReadout, startSimulator, textBox } from './page.js';

const { open } = await startSimulator();

const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

describe.skipIf(!CHROMIUM)('on a phone', () => {
  it('a pinch that starts on the rim of the recursive view goes on through the depths', async () => {
    const page = await open({ view: 'recursive', minute: 30 }, phone(375, 667));
    const { x, y, width } = await page.locator('.nest').boundingBox();
    const touch = await page.context().newCDPSession(page);
    for (let step = 0; step <= 30; step++) {
      const spread = 5 * 1.125 ** step;
      const touchPoints = [-spread, spread].map((across, id) => ({ x: x + width / 2 + across, y: y + 10, id }));
      await touch.send('Input.dispatchTouchEvent', { type: step === 0 ? 'touchStart' : 'touchMove', touchPoints });
    }
    await expect.poll(() => page.getByRole('spinbutton', { name: 'Depth' }).inputValue()).toBe('2');
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });

  it('that is held sideways, the ratings can be read', async () => {
    const page = await open('', phone(667, 375));
    const cell = page.locator('.board .cell').first();
    expect(await cell.evaluate((each) => Number.parseFloat(getComputedStyle(each).fontSize))).toBeGreaterThan(9);
  });

  it('320 px wide, the depths of minute 20,000 fit their box', async () => {
    const page = await open({ view: 'recursive', minute: 20_000 }, phone(320, 568));
    await expectReadout(page, 'Depths').toContain(' to ');
    const readout = page.locator('.readout', { hasText: 'Depths' });
    const [box, figure] = await Promise.all([readout, readout.locator('output')].map((each) => each.boundingBox()));
    expect(figure.x + figure.width).toBeLessThan(box.x + box.width - 5);
  });

  it('Tab goes into the input after "Your input"', async () => {
    const page = await open('', phone(375, 667));
    await button(page, 'Your input').press('Enter');
    await page.keyboard.press('Tab');
    expect(await textBox(page, 'Layout').evaluate((box) => box === document.activeElement)).toBe(true);
  });
});

it.skipIf(!CHROMIUM)('redraws the map on a sharper screen', async () => {
  const page = await open({ view: 'fractal' }, { viewport: { width: 2400, height: 900 } });
  const sharpness = () => page.$eval('.map canvas', (canvas) => Math.round(canvas.width / canvas.clientWidth));
  await expect.poll(sharpness).toBe(1);
  const screen = await page.context().newCDPSession(page);
  // Emulation tells the page only if the size changes too. The map is already at its widest, so the map's size stays.
  await screen.send('Emulation.setDeviceMetricsOverride', {
    width: 2401,
    height: 900,
    deviceScaleFactor: 2,
    mobile: false,
  });
  await expect.poll(sharpness).toBe(2);
});
