// The steps that the tests of the page share.

import { afterAll, expect } from 'vitest';
import { randomRulebook } from '../../src/common/seeded.js';
import { formatLink } from '../../web/state/link.js';
import { EXAMPLE_SCENE } from '../../web/state/scene.js';
import { startBrowser } from '../support/browser.js';
import { serve } from '../support/process.js';

export const MY_LAYOUT = '.##.#\n#...#\n##..#\n.#.##\n#.#..\n';
export const MY_RULES = randomRulebook(7);

export const linkTo = (scene) => formatLink({ ...EXAMPLE_SCENE, ...scene });

/** For a file of tests. `open` takes the parts of a scene that differ from the example, or a link. */
export async function startSimulator() {
  const [openPage, server] = await Promise.all([startBrowser(), serve()]);
  afterAll(() => server.stop());
  const open = (scene = '', options = {}) =>
    openPage(server.address + (typeof scene === 'string' ? scene : linkTo(scene)), options);
  return { open, openPage };
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const press = (page, name) => button(page, name).click();
export const textBox = (page, name) => page.getByRole('textbox', { name, exact: true });
export const stepField = (page) => page.getByLabel(/^Go to (minute|iteration)/);
export const expectText = (locator) => expect.poll(() => locator.textContent());
export const expectValue = (locator) => expect.poll(() => locator.inputValue());
export const expectReadout = (page, label) =>
  expectText(page.locator('.readout', { hasText: label }).locator('output'));

/** The layout that the flat view shows. */
export const expectBoard = (page) =>
  expect.poll(() =>
    page.$$eval('.board .cell', (cells) => cells.reduce((sum, cell) => sum + Number(cell.textContent), 0)),
  );

export async function goTo(page, number) {
  await stepField(page).fill(String(number));
  await page.keyboard.press('Enter');
}

export async function paste(page, name, text) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
  await textBox(page, name).click();
  await page.keyboard.press('ControlOrMeta+V');
}

/** What a button puts on the clipboard. */
export async function copied(page, name) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  // The word is shown only briefly, so the wait for it starts first.
  await Promise.all([page.locator('.copied').waitFor(), press(page, name)]);
  return page.evaluate(() => navigator.clipboard.readText());
}

/** The path of the file that a button saves. */
export async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return download.path();
}

export const afterDrawing = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
  });

/** The map as a PNG. */
export async function mapOf(page) {
  await page.locator('.map canvas[width]').waitFor();
  await afterDrawing(page);
  return Buffer.from((await page.$eval('.map canvas', (canvas) => canvas.toDataURL())).split(',')[1], 'base64');
}

export const taskBar = (page, text) => page.locator('.task', { hasText: text });
export const region = (page, name) => page.getByRole('region', { name, exact: true });

/** Workers that take their task and never answer, until `release` lets later ones run. */
export async function holdWorkers(page) {
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = () => undefined;
    window.release = () => Object.assign(Worker.prototype, { postMessage });
  });
  return () => page.evaluate(() => void window.release());
}

/** Drops a text on an element, as a file if it has a name. */
export const drop = (locator, text, name) =>
  locator.evaluate(
    (element, [content, fileName]) => {
      const dataTransfer = new DataTransfer();
      if (fileName)
        dataTransfer.items.add(new File([content], fileName, { type: fileName.endsWith('.png') ? 'image/png' : '' }));
      else dataTransfer.setData('text/plain', content);
      element.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [text, name],
  );
