import { describe, expect, it } from 'vitest';
import { countLit, formatLayout, parseLayout, parseRulebook } from '../../src/index.js';
import { CHROMIUM } from '../support/browser.js';
import { LAYOUT } from '../support/samples.js';
import {
  button,
  drop,
  expectBoard,
  expectReadout,
  expectText,
  expectValue,
  linkTo,
  MY_LAYOUT,
  MY_RULES,
  paste,
  press,
  region,
  startSimulator,
  textBox,
} from './page.js';

const { open } = await startSimulator();

const MY_PART_2 = String(countLit(parseRulebook(MY_RULES), 18));
const FAULTY_RULES = MY_RULES.split('\n').with(41, '#x./.../... => ..../..../..../....').join('\n');
const ANSWER = 'Your answer or output';

describe.skipIf(!CHROMIUM)('every change of the input is one step', () => {
  it('so Undo takes back typing, and Redo brings it again', async () => {
    const page = await open({ view: 'fractal' });
    await paste(page, 'Rulebook', MY_RULES);
    await page.keyboard.press('ControlOrMeta+Home');
    await page.keyboard.press('Delete');
    await expectText(page.getByRole('alert')).toContain('line 1');
    await press(page, 'Undo');
    await expectValue(textBox(page, 'Rulebook')).toBe(MY_RULES);
    await expectReadout(page, 'Part 2').toBe(MY_PART_2);
    await press(page, 'Redo');
    await expectValue(textBox(page, 'Rulebook')).toBe(MY_RULES.slice(1));
    for (const _ of [1, 2]) await textBox(page, 'Rulebook').press('ControlOrMeta+Z');
    await expectText(page.locator('.input')).toContain('This is the example');
    await expectText(page.locator('.readout').first()).toContain('example');
  });

  it('and one entry in the browser’s history, where Back is a step too', async () => {
    const page = await open();
    const entries = () => page.evaluate(() => history.length);
    const before = await entries();
    await textBox(page, 'Layout').press('ControlOrMeta+Home');
    for (const key of ['Delete', '#', 'Delete', '#', 'Delete', '#']) await page.keyboard.press(key);
    await expectBoard(page).toBe(LAYOUT | 7);
    expect(await entries()).toBe(before + 1);
    await page.goBack();
    await expectBoard(page).toBe(LAYOUT);
    await press(page, 'Undo');
    await expectBoard(page).toBe(LAYOUT | 7);
  });

  it('a whole input replaces the text, with a typo or as dragged text', async () => {
    const page = await open({ layout: 5 });
    const typo = MY_LAYOUT.replace('##..#', '##.x#');
    await paste(page, 'Layout', typo);
    await expectValue(textBox(page, 'Layout')).toBe(typo);
    await drop(textBox(page, 'Layout'), MY_LAYOUT);
    await expectBoard(page).toBe(parseLayout(MY_LAYOUT));
  });

  it('a faulty rulebook in the layout’s box gets its own line and cause', async () => {
    const page = await open();
    await paste(page, 'Layout', FAULTY_RULES);
    await expectValue(textBox(page, 'Rulebook')).toBe(FAULTY_RULES);
    await expectText(page.getByRole('alert')).toContain('line 42, column 2: unexpected "x"');
    await expectText(page.locator('main .notice')).toContain('is for the example');
  });
});

describe.skipIf(!CHROMIUM)('the answer to check', () => {
  it('comes from a file that is dropped or picked, and outlives a reload', async () => {
    const page = await open({ view: 'check' });
    await drop(textBox(page, ANSWER), formatLayout(2129920), 'out.txt');
    await expectValue(textBox(page, ANSWER)).toBe(formatLayout(2129920));
    await expectValue(textBox(page, 'Layout')).toBe(formatLayout(LAYOUT));
    await page
      .getByLabel('File with your output')
      .setInputFiles({ name: 'a', mimeType: 'text/plain', buffer: Buffer.from('134') });
    await expectValue(textBox(page, ANSWER)).toBe('134');
    await press(page.locator('main'), 'Fractal');
    await page.reload();
    await expectValue(textBox(page, ANSWER)).toBe('134');
    expect(await button(page.locator('main'), 'Fractal').getAttribute('aria-pressed')).toBe('true');
  });

  it('is recognised if it is right for another system', async () => {
    const page = await open({ view: 'check' });
    await textBox(page, ANSWER).fill('Part 1: 134\nPart 2: 2903654');
    await press(page, 'Check');
    await expectText(region(page, 'Right: part 1 right, part 2 right')).toMatch(/right for “Fractal”.*for the example/);
  });
});

describe.skipIf(!CHROMIUM)('a link', () => {
  const link = linkTo({ view: 'fractal', rulebook: parseRulebook(MY_RULES) });

  it.each(['.', ')', ').', '%22'])('opens whole with %s after it', async (end) => {
    const page = await open(link + end);
    await expectReadout(page, 'Part 2').toBe(MY_PART_2);
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  it('says when the example stands in for its rules', async () => {
    const page = await open(link.replace('rules=', 'rules=1'));
    await expectText(page.getByRole('alert')).toContain('the example stands in for its rulebook');
  });
});
