import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { countLit, formatLayout, parseLayout, parseRulebook } from '../../src/index.js';
import { CHROMIUM } from '../support/browser.js';
import { BUGS, deepgrid } from '../support/process.js';
import { LAYOUT, ROOT } from '../support/samples.js';
import {
  afterDrawing,
  button,
  drop,
  expectBoard,
  expectReadout,
  expectText,
  expectValue,
  goTo,
  holdWorkers,
  linkTo,
  MY_LAYOUT,
  MY_RULES,
  paste,
  press,
  region,
  startSimulator,
  stepField,
  taskBar,
  textBox,
} from './page.js';

const { open } = await startSimulator();

const ANSWER = 'Your answer or output';
const EXAMPLE = formatLayout(LAYOUT);
const pickAnswer = (page, text) =>
  page
    .getByLabel('File with your output')
    .setInputFiles({ name: 'trace.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });

describe.skipIf(!CHROMIUM)('an input is replaced only by an input', () => {
  it('so in the check, what is dropped outside the inputs is an answer', async () => {
    const page = await open({ view: 'check' });
    const card = region(page, 'Check my answer');
    const drops = [[button(card, 'Open a file…'), 'a.txt'], [card.locator('.hint'), 'b.txt'], [page.locator('h1')]];
    for (const [index, [target, name]] of drops.entries()) {
      await drop(target, formatLayout(index + 1), name);
      await expectValue(textBox(page, ANSWER)).toBe(formatLayout(index + 1));
    }
    await expectValue(textBox(page, 'Layout')).toBe(EXAMPLE);
    await drop(region(page, 'Layout input'), MY_LAYOUT, 'mine.txt');
    await expectValue(textBox(page, 'Layout')).toBe(MY_LAYOUT);
  });

  it.each([
    ['Layout input', 'Layout'],
    ['Rulebook input', 'Rulebook'],
    ['Check my answer', ANSWER],
  ])('so a picture that is dropped on %s is refused there', async (card, box) => {
    const page = await open({ view: 'check' });
    const before = await textBox(page, box).inputValue();
    await drop(region(page, card), readFileSync(`${ROOT}docs/images/fractal.png`, 'utf8'), 'art.png');
    await expectText(region(page, card)).toMatch(/art.png was not opened.*not UTF-8 text/);
    await expectValue(textBox(page, box)).toBe(before);
  });

  it('so a trace is no layout', async () => {
    const page = await open();
    await drop(page.locator('h1'), deepgrid(`${BUGS} --trace`).stdout, 'trace.txt');
    await expectText(page.locator('.remark')).toContain('trace.txt was not opened');
  });

  it.each([
    ['Rulebook', JSON.stringify(MY_RULES), undefined],
    ['Rulebook', MY_RULES.replaceAll('=>', '->'), 'line 1,'],
    ['Layout', '.##.#/#...#/##x.#/.#.##/#.#..', 'line 1, column 15'],
    ['Layout', '.##.##...###x.#.#.###.#..', 'line 1, column 13'],
  ])('and a whole one in any form replaces the %s: %#', async (box, text, error) => {
    const page = await open({ view: box === 'Layout' ? 'flat' : 'fractal', layout: 5 });
    await paste(page, box, text);
    await expectValue(textBox(page, box)).toBe(text);
    if (error) await expectText(page.getByRole('alert')).toContain(error);
    else await expectReadout(page, 'Part 2').toBe(String(countLit(parseRulebook(MY_RULES), 18)));
  });
});

describe.skipIf(!CHROMIUM)('a reload', () => {
  it('keeps a text with an error, and the very last step, but another visit does not', async () => {
    const page = await open();
    await textBox(page, 'Layout').fill('##x');
    await press(page, 'Step forward');
    await page.reload();
    await expectValue(textBox(page, 'Layout')).toBe('##x');
    await expectValue(stepField(page)).toBe('1');
    await expect.poll(() => page.url()).toContain('flatMinute=1');
    await page.goto(page.url().replace('#', '?again#'));
    await expectValue(textBox(page, 'Layout')).toBe(EXAMPLE);
  });

  it.each(['Fractal', 'Step forward'])(
    'finds the address written after %s, though the browser refused it at first',
    async (name) => {
      const page = await open();
      await page.evaluate(() => {
        window.refusals = 0;
        for (const method of ['pushState', 'replaceState']) {
          const write = history[method].bind(history);
          history[method] = (...args) => {
            if (++window.refusals <= 2) throw new DOMException('too often', 'SecurityError');
            write(...args);
          };
        }
      });
      await press(page, name);
      await expect.poll(() => page.url()).toContain(name === 'Fractal' ? 'view=fractal' : 'flatMinute=1');
    },
  );
});

describe.skipIf(!CHROMIUM)('a large output', () => {
  it('is shown by its name and its first lines, checked whole, and kept', async () => {
    const page = await open({ view: 'check' });
    await pickAnswer(page, deepgrid(`${BUGS} --trace --recursive`).stdout);
    await expectText(region(page, 'Check my answer')).toContain('trace.txt');
    await page.reload();
    await expectText(region(page, 'Check my answer')).toMatch(/trace.txt has 8\d\d,\d+ characters(?!.*too large)/);
    await expectValue(textBox(page, ANSWER)).toMatch(/^Minute 0.{0,200}…$/s);
    await press(page, 'Check');
    await expectText(region(page, /^Right/)).toContain('201 minutes');
    await press(page, 'Clear');
    await expectValue(textBox(page, ANSWER)).toBe('');
  });

  it('is said to be too large to keep', async () => {
    const page = await open({ view: 'check' });
    await pickAnswer(page, '#....\n'.repeat(2e6));
    await expectText(region(page, 'Check my answer')).toContain('too large to keep across a reload');
  });
});

describe.skipIf(!CHROMIUM)('the history of an input', () => {
  it('has nothing to redo after an edit', async () => {
    const page = await open();
    await paste(page, 'Layout', MY_LAYOUT);
    await press(page, 'Undo');
    await textBox(page, 'Layout').fill(formatLayout(5));
    await expect.poll(() => button(page, 'Redo').isDisabled()).toBe(true);
  });

  it('makes two steps of two runs of typing', async () => {
    const page = await open();
    for (const layout of [5, 6]) {
      await textBox(page, 'Layout').fill(formatLayout(layout));
      await textBox(page, 'Layout').blur();
    }
    await press(page, 'Undo');
    await expectBoard(page).toBe(5);
  });

  it('stops a far run on Undo, even where only the text changes', async () => {
    const page = await open({ view: 'recursive' });
    await textBox(page, 'Layout').fill(`mine\n${EXAMPLE}`);
    await holdWorkers(page);
    await goTo(page, 150_000);
    await taskBar(page, 'The run').waitFor();
    await press(page, 'Undo');
    await taskBar(page, 'The run').waitFor({ state: 'detached' });
    await expectValue(stepField(page)).toBe('10');
  });
});

describe.skipIf(!CHROMIUM)('what is said stays true', () => {
  it('of a damaged link, once the user has given an input', async () => {
    const page = await open(linkTo({ view: 'fractal' }).replace('rules=', 'rules=1'));
    await expectText(page.getByRole('alert')).toContain('stands in');
    await paste(page, 'Rulebook', MY_RULES);
    await expect.poll(() => page.getByRole('alert').count()).toBe(0);
  });

  it('of the benchmark’s input, and of a run that a new input stops', async () => {
    const page = await open({ view: 'benchmark' });
    await expectText(page.locator('main')).toContain('on the example layout and the example rulebook');
    await holdWorkers(page);
    await press(page, 'Run the benchmark');
    await paste(page, 'Layout', MY_LAYOUT);
    await expectText(page.locator('main')).toMatch(/on your layout and the example rulebook.*the last run was stopped/);
  });

  it('of the system to check, which is the one that was in view', async () => {
    const page = await open({ view: 'fractal', layout: parseLayout(MY_LAYOUT) });
    await press(page, 'Check my answer');
    await expectText(page.locator('main [aria-pressed="true"]')).toBe('Fractal');
  });

  it.each([
    ['flat', '#', /^Right/, '4 minutes'],
    ['recursive', '.', /^Not right/, 'minute 3'],
  ])('of levels that right answers follow, for someone from the %s view', async (view, lastCell, title, finding) => {
    const page = await open({ view });
    await press(page, 'Check my answer');
    const trace = deepgrid(`${BUGS} --trace --recursive --minutes 3`).stdout.trimEnd();
    await pickAnswer(page, `${trace.replace(/#$/, lastCell)}\n\n${deepgrid(BUGS).stdout}`);
    await press(page, 'Check');
    await expectText(region(page, title)).toContain(finding);
  });

  it('of the map', async () => {
    const page = await open({ view: 'fractal', iteration: 13 });
    await expectText(page.locator('.position')).toMatch(/50.00% across, 50.00% down.*mostly pixels/);
    await expectText(page.locator('.kind-key')).toContain('blends');
  });

  it('of a faulty line, which is scrolled to', async () => {
    const page = await open({ view: 'fractal' });
    await paste(page, 'Rulebook', MY_RULES.split('\n').with(60, 'x../.../... => ..../..../..../....').join('\n'));
    await afterDrawing(page);
    const [mark, box] = await Promise.all(['.gutter mark', '.editor'].map((part) => page.locator(part).boundingBox()));
    expect([mark.y > box.y, mark.y + mark.height < box.y + box.height]).toEqual([true, true]);
  });
});
