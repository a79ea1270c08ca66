import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkBugsOutput, checkFractalOutput, describeVerdict } from '../../src/check/index.js';
import { DeepgridError, evolve, formatLayout, history, parseImage, parseLayout, populations } from '../../src/index.js';
import { errorOf } from '../support/expect.js';
import { modelImages, modelMinute } from '../support/model.js';
import { LAYOUT, oneLine, RULEBOOK, RULEBOOK_TEXT, range } from '../support/samples.js';
import { DEPTH_HEADINGS, FORMS, INPUT_FORMS, STEP_HEADINGS } from './forms.js';

const rowsOf = (layout) => formatLayout(layout).split('\n');
const LAYOUTS = history(LAYOUT).map(rowsOf);
const IMAGES = modelImages(RULEBOOK_TEXT, 6);
const RECURSIVE = { recursive: true };
const toggled = (rows, y, x) => rows.with(y, [...rows[y]].with(x, rows[y][x] === '#' ? '.' : '#').join(''));
const litIn = (rows) => rows.join('').replaceAll('.', '').length;
const flat = (text, options) => checkBugsOutput(LAYOUT, text, options);
const fractal = (text, options) => checkFractalOutput(RULEBOOK, text, options);
const said = (verdict) => describeVerdict(verdict).join('\n');

function levelsAt(minute) {
  const { minDepth, layouts } = evolve(LAYOUT, minute);
  return Array.from(layouts, (layout, at) => [minDepth + at, rowsOf(layout)]);
}
const printLevels = (levels, heading = (depth) => `Depth ${depth}:`) =>
  levels.map(([depth, rows]) => `${heading(depth, rows)}\n${rows.join('\n')}`).join('\n\n');

describe.each(Object.entries(FORMS))('printed as %s', (name, print) => {
  it('a true state passes, and one changed cell is found', () => {
    const cell = { row: 1, column: 0 };
    expect(flat(print(LAYOUTS[3]), { minutes: 3 })).toMatchObject({ same: true, steps: [3] });
    expect(flat(print(toggled(LAYOUTS[3], 1, 0)), { minutes: 3 }).difference).toMatchObject({
      step: 3,
      cell,
      cells: 1,
    });
    for (const step of [1, 2, 3]) {
      expect(fractal(print(IMAGES[step]))).toMatchObject({ same: true, steps: [step] });
      expect(fractal(print(toggled(IMAGES[step], 1, 0))).difference).toMatchObject({ step, cell, cells: 1 });
    }
  });

  if (!(name in INPUT_FORMS)) return;
  it('an input is read, but never with a row mistyped, missing or added', () => {
    const rows = LAYOUTS[0];
    expect(parseLayout(print(rows))).toBe(LAYOUT);
    // An image may have any shape, so one array could be one row.
    if (name !== 'one flat array') expect(oneLine(parseImage(print(IMAGES[2])))).toBe(IMAGES[2].join('/'));
    for (const wrong of [rows.slice(1), [...rows, rows[1]], rows.with(2, '#..#')])
      expect(() => parseLayout(print(wrong))).toThrow(DeepgridError);
  });
});

it.each(['[1, 0, x, 0, 0]\n', '10x00\n'])('refuses an input with the mistyped row %j above five good ones', (row) => {
  expect(() => parseLayout(row + INPUT_FORMS.digits(LAYOUTS[0]))).toThrow(DeepgridError);
});

it('never calls a right trace wrong, nor a wrong one right, in any form under any headings', () => {
  const steps = fc.uniqueArray(fc.nat(5), { minLength: 2, maxLength: 4 }).map((list) => list.sort());
  const damage = fc.option(fc.tuple(fc.nat(), fc.nat(), fc.nat(2), fc.nat(1)));
  const choices = [
    ['flat', 'recursive', 'fractal'],
    Object.keys(FORMS),
    STEP_HEADINGS,
    DEPTH_HEADINGS,
    ['\n', '\n\n', '\r\n'],
  ].map((list) => fc.constantFrom(...list));
  const property = fc.property(
    ...choices,
    steps,
    damage,
    (system, form, stepHeading, depthHeading, gap, list, change) => {
      const states = list.map((step) =>
        system === 'recursive' ? levelsAt(step) : [[undefined, system === 'flat' ? LAYOUTS[step] : IMAGES[step]]],
      );
      const at = change ? change[0] % list.length : undefined;
      if (change) {
        const level = states[at][change[1] % states[at].length];
        level[1] = toggled(level[1], change[2], change[3]);
      }
      const lines = states.flatMap((state, index) => [
        stepHeading.replace('@', list[index]),
        ...state.flatMap(([depth, rows]) => [
          ...(depth === undefined ? [] : [depthHeading.replace('@', depth)]),
          FORMS[form](rows),
        ]),
      ]);
      const verdict =
        system === 'fractal' ? fractal(lines.join(gap)) : flat(lines.join(gap), { recursive: system === 'recursive' });
      if (change)
        expect(verdict.difference).toMatchObject({
          step: list[at],
          cells: 1,
          cell: { row: change[2], column: change[3] },
        });
      else expect(verdict).toMatchObject({ same: true, steps: list });
    },
  );
  fc.assert(property, { numRuns: 400 });
});

describe('a state is known by its content', () => {
  const trace = (minutes, label) =>
    minutes.map((minute) => `${label(minute)}\n${LAYOUTS[minute].join('\n')}`).join('\n\n');

  it('with no headings', () => {
    expect(flat(trace([0, 86], () => ''))).toMatchObject({ same: true, steps: [0, 86] });
    expect(said(flat(trace([3], () => '')))).toMatch(/right at minute 3\.\n.*which is 86/);
    expect(flat(printLevels(levelsAt(4)), RECURSIVE)).toMatchObject({ same: true, steps: [4] });
    expect(
      flat(
        printLevels(levelsAt(4).reverse(), () => ''),
        RECURSIVE,
      ),
    ).toMatchObject({ same: true, steps: [4] });
  });

  it('but a trace that stands still is not right', () => {
    expect(flat(trace([0, 1, 1, 1], () => '')).difference).toMatchObject({ step: 2, trueStep: 1 });
  });

  it('at another step than the one that is named', () => {
    expect(flat(printLevels(levelsAt(4)), { ...RECURSIVE, minutes: 5 }).difference).toMatchObject({
      step: 5,
      trueStep: 4,
    });
    expect(fractal(`Iteration 3\n${IMAGES[4].join('\n')}`).difference).toMatchObject({ step: 3, trueStep: 4 });
  });

  it('under headings that are all one behind', () => {
    expect(flat(trace([1, 2, 3], (minute) => `Minute ${minute - 1}`))).toMatchObject({
      same: true,
      steps: [1, 2, 3],
      notes: expect.arrayContaining([expect.stringContaining('1 behind')]),
    });
  });

  it('under numbers that are no steps', () => {
    expect(flat(trace([0, 1, 2], (minute) => `elapsed ${17 + minute * minute * 9} ms`))).toMatchObject({
      same: true,
      steps: [0, 1, 2],
    });
  });

  it('with its depths shifted, or in any order', () => {
    expect(
      said(
        flat(
          printLevels(levelsAt(4), (depth) => `Depth ${depth + 200}`),
          RECURSIVE,
        ),
      ),
    ).toMatch(/right at minute 4.*depth 200 is the true depth 0/s);
    expect(flat(printLevels([2, 3, 1, 4, 0].map((at) => levelsAt(4)[at])), RECURSIVE).same).toBe(true);
  });

  it('in a dictionary, or in blocks', () => {
    const entries = levelsAt(4).map(
      ([depth, rows]) => `${depth}: ${FORMS['numpy integers'](rows).replace(/\s+/g, ' ')}`,
    );
    expect(flat(`{${entries.join(', ')}}`, RECURSIVE)).toMatchObject({ same: true, steps: [4] });
    const blocks = IMAGES[3].map((row, y) => `${row.match(/.../g).join(' ')}${y % 3 === 2 ? '\n' : ''}`);
    expect(fractal(blocks.join('\n'))).toMatchObject({ same: true, steps: [3] });
  });
});

describe('counts beside states are checked', () => {
  it('below each image', () => {
    const print = (more) =>
      IMAGES.map((rows, step) => `${rows.join('\n')}\n${litIn(rows) + (step === 4 ? more : 0)}\n`).join('\n');
    expect([fractal(print(0)).agreed, fractal(print(1)).difference.step]).toEqual([7, 4]);
  });

  it('and show a centre that is stepped but printed as ?', () => {
    const stepped = range(1, 10).reduce(
      (state) => modelMinute(state, { recursive: true, centreLives: true }),
      new Map([[0, LAYOUTS[0]]]),
    );
    const text = [...stepped]
      .map(([depth, rows]) => `Depth ${depth}; bugs=${litIn(rows)}\n${rows.join('\n').replace(/(?<=^.{14})./s, '?')}`)
      .join('\n');
    expect(said(flat(text, RECURSIVE))).toMatch(/as the count, and it should be.*the centre counted/s);
  });

  it('and a rating that is read from the other end', () => {
    const text = `Minute 86: biodiversity 520\n${LAYOUTS[86].join('\n')}`;
    expect(flat(text).difference.mistake.name).toContain('other end');
  });
});

describe('a log of numbers alone', () => {
  const counts = [...populations(LAYOUT, 12)];

  it.each([
    ['labelled', (list) => list.map((bugs, step) => `Step ${step} bugs: ${bugs}`).join('\n')],
    ['count first', (list) => list.map((bugs, step) => `${bugs} bugs after ${step} minutes`).join('\n')],
    ['on two lines', (list) => list.map((bugs, step) => `Minute ${step}\n${bugs} bugs`).join('\n')],
    ['as CSV', (list) => `t,n\n${list.map((bugs, step) => `${step},${bugs}`).join('\n')}`],
    ['bare, from minute 1', (list) => list.slice(1).join('\n')],
    ['as an array', (list) => JSON.stringify(list)],
    [
      'counted from 0 after each step',
      (list) =>
        list
          .slice(1)
          .map((bugs, step) => `i=${step} ${bugs}`)
          .join('\n'),
    ],
  ])('is read %s', (_, print) => {
    expect(flat(print(counts), RECURSIVE).steps.at(-1)).toBe(12);
    expect(flat(print(counts.with(7, 85)), RECURSIVE).difference.step).toBe(7);
  });

  it('may be of biodiversities or of lit pixels', () => {
    expect(flat(history(LAYOUT).join('\n'))).toMatchObject({ same: true, agreed: 87 });
    expect(fractal(IMAGES.map((rows, step) => `${step}: ${litIn(rows)}`).join('\n'))).toMatchObject({
      same: true,
      agreed: 7,
    });
  });

  it('has its mistake named', () => {
    expect(flat([8, 18, 8, 16, 28, 41, 37].join('\n'), RECURSIVE).difference.mistake.name).toBe('no new inner levels');
  });
});

describe('blame', () => {
  const wrong = toggled(LAYOUTS[9], 0, 0).join('\n');

  it('falls on a cell’s neighbours only if the state before it is in the file', () => {
    expect(said(flat(`Minute 8\n${LAYOUTS[8].join('\n')}\nMinute 9\n${wrong}`))).toContain('A minute earlier it was');
    const alone = said(flat(`Minute 9\n${wrong}`));
    expect([alone.includes('A minute earlier'), alone.includes('an earlier fault'), alone.includes('trace')]).toEqual([
      false,
      true,
      true,
    ]);
  });

  it('never falls on a rule for a lone late image', () => {
    expect(said(fractal(toggled(IMAGES[5], 7, 7).join('\n')))).not.toContain('rule on line');
  });
});

it('names the line of a mistyped row', () => {
  expect(errorOf(() => flat(`Minute 0\n${LAYOUTS[0].with(2, '#.x##').join('\n')}`))).toMatchObject({
    code: 'wrong-character',
    line: 4,
    column: 3,
  });
});
