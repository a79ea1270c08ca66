import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { evolve, formatLayout, formatLevels, levelAt, parseLayout } from '../../src/index.js';
import { CHROMIUM } from '../support/browser.js';
import { BENCH, deepgrid, node } from '../support/process.js';
import { LAYOUT, LAYOUT_TEXT, REFERENCE, range, TWO_RULES_TEXT } from '../support/samples.js';
import {
  afterDrawing,
  button,
  expectBoard,
  expectReadout,
  expectText,
  expectValue,
  goTo,
  holdWorkers,
  MY_LAYOUT,
  paste,
  press,
  region,
  saved,
  startSimulator,
  stepField,
  taskBar,
  textBox,
} from './page.js';

const { open } = await startSimulator();

const bugsAt = (layout, minute) => evolve(layout, minute).bugs.toLocaleString('en-US');

describe.skipIf(!CHROMIUM)('what the page shows belongs to its input and step', () => {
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

  it('shows the rule and the transform of a clicked block', async () => {
    const page = await open({ view: 'fractal', iteration: 2 }, { reducedMotion: 'reduce' });
    await textBox(page, 'Rulebook').fill(TWO_RULES_TEXT);
    await press(page, 'Block at row 1, column 0');
    await expectText(page.locator('.rule p')).toMatch(/line 1.*turned 90° clockwise/);
    await expectText(page.locator('main .notice')).toContain('stops at iteration 2');
  });

  it('is back at the last minute, with its own charts, when a run and its charts are cancelled', async () => {
    const page = await open({ view: 'recursive', minute: 10 });
    await expectText(region(page, 'Depth × time')).toContain('minutes 0 to 200');
    const release = await holdWorkers(page);
    await goTo(page, 100_000);
    await press(taskBar(page, 'Drawing 20,000 minutes'), 'Cancel');
    await press(taskBar(page, 'The run to minute 100,000'), 'Cancel');
    await expectValue(stepField(page)).toBe('10');
    await expectReadout(page, 'Bugs at minute 10').toBe('99');
    for (const name of ['Depth × time', 'Population'])
      await expectText(region(page, name).locator('header')).toMatch(/minutes 0 to 200(\s|$)/);
    await expect.poll(() => page.workers().length).toBe(0);

    await release();
    await press(page, 'Play');
    await expect.poll(async () => Number(await stepField(page).inputValue())).toBeGreaterThan(10);
  });

  it('resumes a cancelled run from where it had got to', async () => {
    const page = await open({ view: 'recursive' });
    await goTo(page, 10_000_000);
    const task = taskBar(page, 'The run to minute 10,000,000');
    await expect.poll(() => task.locator('progress').evaluate(({ value }) => value)).toBeGreaterThan(0);
    await press(task, 'Cancel');
    await page.evaluate(() => {
      Worker.prototype.postMessage = ({ name, input }) => Object.assign(window, { [name]: input });
    });
    await press(task, 'Resume');
    await expect.poll(() => page.evaluate(() => window.levels?.start.layouts.length)).toBeGreaterThan(1000);
  });

  it('keeps a far minute and its charts over a step and a change of view, but not for another layout', async () => {
    const page = await open({ view: 'recursive' });
    await goTo(page, 20_000);
    await expectReadout(page, 'Bugs at minute 20,000').toBe('198,445');
    await expectText(region(page, 'Population')).toContain('minutes 0 to 20,000');
    await holdWorkers(page);
    await press(page, 'Fractal');
    await press(page, 'Recursive bugs');
    await press(page, 'Step forward');
    await expectReadout(page, 'Bugs at minute 20,001').toBe(bugsAt(LAYOUT, 20_001));
    await expectText(region(page, 'Population')).toContain('minutes 0 to 20,000');
    expect(await page.locator('.task').count()).toBe(0);

    await paste(page, 'Layout', MY_LAYOUT);
    await expectReadout(page, 'Bugs at minute 0').toBe(bugsAt(parseLayout(MY_LAYOUT), 0));
    expect(await page.locator('.spacetime canvas, .chart canvas').count()).toBe(0);
  });

  it('waits to be started when a link asks for long work', async () => {
    const page = await open({ view: 'recursive', minute: 60_000 });
    await expectReadout(page, 'Bugs at minute 60,000').toBe('…');
    await press(page.locator('.waiting'), 'Start');
    await expectReadout(page, 'Bugs at minute 60,000').toBe(bugsAt(LAYOUT, 60_000));
  });

  it('lets "Go to" follow the step after its own number was typed', async () => {
    const page = await open({ view: 'recursive', minute: 10 });
    await goTo(page, 10);
    await press(page, 'Step forward');
    await expectValue(stepField(page)).toBe('11');
  });

  it('says so when the centre is left out, and when the bugs die out', async () => {
    const page = await open({ view: 'recursive', layout: 1 << 12 });
    await expectText(page.locator('main')).toMatch(/centre of your layout is left out.*No bugs are left/);
    await textBox(page, 'Layout').fill(formatLayout(2 ** 25 - 1));
    await press(page, 'Flat bugs');
    await expectText(page.locator('.explanation')).toContain('The bugs die out at minute 1');
    expect(await page.locator('.film .repeat').count()).toBe(2);
  });

  it('marks everything as out of date while the text has an error, and shows that error as text', async () => {
    const page = await open();
    const text = '....#\n#.<img src=x onerror=alert(1)>#.\n';
    await textBox(page, 'Layout').fill(text);
    await expectText(page.getByRole('alert')).toContain('line 2, column 3: unexpected "<"');
    await expectText(page.locator('.gutter mark')).toBe('2\n');
    await expectText(page.locator('main .notice')).toContain('is for the example');
    await expectBoard(page).toBe(LAYOUT);
    await press(page, 'Benchmark');
    await expectValue(textBox(page, 'Layout')).toBe(text);
    expect([await button(page, 'Run the benchmark').isDisabled(), await page.locator('img').count()]).toEqual([
      true,
      0,
    ]);
  });

  it('runs the benchmark across a change of view, only when asked, and saves what the command opens', async () => {
    const page = await open({ view: 'benchmark' });
    await press(page, 'Run the benchmark');
    await press(page, 'Fractal');
    await press(page, 'Benchmark');
    const result = page.locator('.ladders .card').first();
    await expectText(result).toMatch(/plain JavaScript.*compiled to wasm.*with SIMD.*Compared with/);
    await page.locator('.other-jobs').waitFor();
    await press(page, 'Cancel');
    expect([
      await page.locator('.ladders .finding').count(),
      await page.locator('.other-jobs .bar').first().isVisible(),
    ]).toEqual([2, false]);
    await expectText(page.locator('main')).toContain('cut short');
    const json = await saved(page, 'Save as JSON');
    expect(node([BENCH, '--compare', json, 'test/fixtures/benchmark-v1.json']).stdout).toMatch(/Chrom/);
    expect(JSON.parse(readFileSync(json, 'utf8')).isCutShort).toBe(true);
    expect(readFileSync(await saved(page, 'Save as Markdown'), 'utf8')).toMatch(/cut short.*compiled to wasm/s);

    await textBox(page, 'Layout').fill(MY_LAYOUT);
    await expect.poll(() => result.count()).toBe(0);
    await textBox(page, 'Layout').fill(LAYOUT_TEXT);
    await result.waitFor();
    await afterDrawing(page);
    expect(await page.locator('.task.running').count()).toBe(0);
  });

  it('checks levels as levels although Flat is chosen, and shows neither colour where there is no verdict', async () => {
    const page = await open({ view: 'check' });
    const levels = formatLevels(evolve(LAYOUT, 10));
    await textBox(page, 'Your answer or output').fill(`After 10 minutes:\n${levels.replace('..#..', '.##..')}`);
    await press(page, 'Check');
    await expectText(region(page, /^Not right/)).toContain('depth -5');
    await textBox(page, 'Your answer or output').fill('Flat: 2129920\nRecursive: 1923');
    await press(page, 'Check');
    await expect.poll(() => page.locator('.verdict').getAttribute('class')).toMatch(/undecided/);
  });

  it('checks a number and a printed state, and drops the verdict when the text changes', async () => {
    const page = await open({ view: 'check' });
    const check = async (text) => {
      await textBox(page, 'Your answer or output').fill(text);
      await expect.poll(() => page.locator('.verdict').count()).toBe(0);
      await press(page, 'Check');
    };
    await check('2129920');
    await expectText(region(page, /^Right/)).toContain('part 1');
    const trace = deepgrid('bugs examples/layout.txt --trace').stdout;
    await check(trace.replace('#..#.\n####.', '#..#.\n#.##.'));
    await expectText(region(page, /^Not right/)).toContain('minute 1');
    expect(await page.locator('.excerpt .differs').count()).toBe(2);
  });
});
