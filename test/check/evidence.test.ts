import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkBugsOutput, checkFractalAnswer, checkFractalOutput, describeVerdict } from '../../src/check/index.js';
import { evolve, formatLayout, history, parseLayout, populations } from '../../src/index.js';
import { errorOf } from '../support/expect.js';
import { modelImages } from '../support/model.js';
import { LAYOUT, RULEBOOK, RULEBOOK_TEXT, range, TWO_RULES } from '../support/samples.js';
import { ANSWER_FORMS, DEPTH_HEADINGS, FORMS, NOISE, STEP_HEADINGS } from './forms.js';

const rowsOf = (layout) => formatLayout(layout).split('\n');
const LAYOUTS = history(LAYOUT).map(rowsOf);
const IMAGES = modelImages(RULEBOOK_TEXT, 5);
const ANSWERS = { flat: [2129920, 1922], recursive: [2129920, 1922], fractal: [134, 2903654] };
const toggled = (rows, y, x) => rows.with(y, [...rows[y]].with(x, rows[y][x] === '#' ? '.' : '#').join(''));
const bugs = (text, options) => checkBugsOutput(LAYOUT, text, options);
const fractal = (text, options) => checkFractalOutput(RULEBOOK, text, options);
const check = (system, text) =>
  system === 'fractal' ? fractal(text) : bugs(text, { recursive: system === 'recursive' });
const said = (verdict) => describeVerdict(verdict).join('\n');
const trace = (states, heading = () => '') => states.map((rows, at) => `${heading(at)}\n${rows.join('\n')}`).join('\n');

function stateAt(system, step) {
  if (system !== 'recursive') return [[undefined, (system === 'flat' ? LAYOUTS : IMAGES)[step]]];
  const { minDepth, layouts } = evolve(LAYOUT, step);
  return Array.from(layouts, (layout, at) => [minDepth + at, rowsOf(layout)]);
}

describe('in any form and among any noise', () => {
  const oneOf = (list) => fc.constantFrom(...list);
  const outputs = fc
    .record({
      system: oneOf(['flat', 'recursive', 'fractal']),
      form: oneOf(Object.keys(FORMS)),
      steps: fc.uniqueArray(fc.nat(5), { maxLength: 4 }).map((list) => list.sort()),
      stepHeading: oneOf([...STEP_HEADINGS, 'next:']),
      depthHeading: oneOf(DEPTH_HEADINGS),
      answerForm: fc.option(oneOf(ANSWER_FORMS), { freq: 2 }),
      noise: fc.array(fc.tuple(oneOf(NOISE), fc.nat(30), fc.nat()), { maxLength: 5 }),
      gap: oneOf(['\n', '\n\n', '\r\n']),
    })
    .filter(({ steps, answerForm }) => steps.length > 0 || answerForm);

  function print({ system, form, steps, stepHeading, depthHeading, answerForm, noise, gap }, change) {
    const states = steps.map((step) => stateAt(system, step));
    const answers = answerForm ? [...ANSWERS[system]] : [];
    change?.(states.flat(), answers);
    const lines = [
      ...states.flatMap((state, at) => [
        stepHeading.replace('@', steps[at]),
        ...state.flatMap(([depth, rows]) => [
          ...(depth === undefined ? [] : [depthHeading.replace('@', depth)]),
          FORMS[form](rows),
        ]),
      ]),
      ...answers.map((answer, at) => answerForm.replace('$', at + 1).replace('@', answer)),
    ];
    for (const [line, number, place] of noise)
      lines.splice(place % (lines.length + 1), 0, line.replaceAll('@', number));
    return lines.join(gap);
  }

  it('true output is right', () => {
    const property = fc.property(outputs, (output) => {
      const text = print(output);
      const verdict = check(output.system, text);
      expect(verdict, text).toMatchObject({ same: true, steps: output.steps });
      expect(
        verdict.answers.map(({ part }) => part),
        text,
      ).toEqual(output.answerForm ? [1, 2] : []);
    });
    fc.assert(property, { numRuns: 600 });
  });

  it('output with one changed cell or answer is wrong', () => {
    const property = fc.property(outputs, fc.nat(), fc.nat(2), fc.nat(1), (output, which, y, x) => {
      const text = print(output, (grids, answers) => {
        const at = which % (grids.length + answers.length);
        if (at < grids.length) grids[at][1] = toggled(grids[at][1], y, x);
        else answers[at - grids.length] += 1 + y + 10 * x;
      });
      expect(check(output.system, text).same, text).toBe(false);
    });
    fc.assert(property, { numRuns: 100 });
  });
});

describe('printed answers', () => {
  it('each get a verdict, and a mistake if one gives the number', () => {
    expect(describeVerdict(bugs('Part 1: 520\nPart 2: 1,922'))).toEqual([
      '520 is wrong for part 1.',
      '1922 is right for part 2.',
      'Line 1 has 520 for part 1, and it should be 2129920.',
      expect.stringContaining('the rating transposed'),
      expect.stringContaining('the rating read from the other end'),
    ]);
    expect(bugs('Part 1: 7\nPart 2: 8').answers).toMatchObject([{ same: false }, { same: false }]);
  });

  it.each([
    ['Biodiversity: 2129920\nBugs: 1923', 2],
    ['Part 2, bugs after 200 minutes: 1923', 2],
    ['2129921 1922', 1],
    ['{"biodiversity":2129920,"minutes":200,"bugs":1923,"engine":"wasm"}', 2],
    [`${LAYOUTS[86].join('\n')}\nPart 1: 4259841`, 1],
  ])('are wrong in %j', (text, part) => {
    expect(bugs(text).difference.part).toBe(part);
  });

  it('may be for the step that their line names', () => {
    expect(bugs('Part 2: bugs after 10 minutes: 99').same).toBe(true);
    expect(fractal('Pixels on: 134').answers).toMatchObject([{ part: 1, same: true }]);
  });

  it('may end a log', () => {
    expect(bugs([...populations(LAYOUT, 9), 1922].join('\n'))).toMatchObject({ same: true, agreed: 10 });
  });

  it('are those of the last iteration that the rules reach', () => {
    const rules = TWO_RULES;
    expect(said(checkFractalAnswer(rules, 12))).toMatch(/12 is right for part 1.*iteration 2, the last that works/s);
    expect([checkFractalAnswer(rules, 13).same, checkFractalOutput(rules, 'Part 1: 12').same]).toEqual([false, true]);
  });
});

describe('a right verdict', () => {
  it('lists what was left out', () => {
    const text = `Running on Node 20\n${trace(LAYOUTS, (minute) => `Minute ${minute}`)}`;
    expect(bugs(text).notes).toEqual(['Left out, since nothing confirms a reading: line 1 (“Running on Node 20”).']);
  });

  it('says if the trace stops early', () => {
    expect(said(bugs(trace(LAYOUTS.slice(0, 4))))).toContain('before the minute of the first repeat, which is 86');
    expect(said(fractal(trace(IMAGES), { iterations: [6] }))).toContain('before the last iteration, which is 6');
    expect(fractal(trace(IMAGES), { iterations: [5] }).notes).toEqual([]);
  });

  it.each([
    ['a run for each part', [...IMAGES.slice(0, 3), ...IMAGES]],
    ['each image before and after its step', IMAGES.flatMap((rows) => [rows, rows]).slice(1, -1)],
    ['blocks between the images', [IMAGES[2], ['##', '..'], ['###', '#..', '#.#'], ['#.#', '...', '..#'], IMAGES[3]]],
  ])('is given for %s', (_, states) => {
    expect(fractal(trace(states)).same).toBe(true);
  });
});

describe('there is no verdict', () => {
  const bordered = (rows) => [
    '.'.repeat(rows.length + 2),
    ...rows.map((row) => `.${row}.`),
    '.'.repeat(rows.length + 2),
  ];

  it.each([
    [
      'flat',
      'layouts in a border',
      trace(LAYOUTS.slice(0, 3).map(bordered), (at) => `Minute ${at}`),
      '7 rows of 7 cells',
    ],
    [
      'fractal',
      'images in a border',
      trace(IMAGES.slice(1, 4).map(bordered), (at) => `Iteration ${at + 1}`),
      '6 rows of 6',
    ],
    ['flat', 'a layout with a row missing', LAYOUTS[3].slice(1).join('\n'), '4 rows of 5 cells'],
    ['flat', 'a layout that a line cuts in two', trace([LAYOUTS[0], LAYOUTS[1].toSpliced(2, 0, 'warning')]), 'line 8'],
    ['recursive', 'coordinates', '{(-1, 1, 2), (0, 0, 0), (0, 1, 1), (1, 4, 4)}', 'line 1'],
    [
      'fractal',
      'sizes',
      range(1, 5)
        .map((step) => `round ${step}, side ${IMAGES[step].length}`)
        .join('\n'),
      'round 1',
    ],
    ['fractal', 'a number with no label', '135', '“135”'],
    ['flat', 'nothing', 'hello', 'no cells'],
  ])('for the %s system and %s', (system, _, text, seen) => {
    const { message } = errorOf(() => check(system, text));
    expect(message).toContain(seen);
    expect(message).toMatch(/no verdict.*\n {2}Part 1: N/);
  });
});

describe('a lone wrong state', () => {
  it('is placed if it is nearly true, and otherwise not', () => {
    expect(bugs(toggled(LAYOUTS[40], 0, 0).join('\n')).difference).toMatchObject({ step: 40, cells: 1 });
    const verdict = bugs(formatLayout(parseLayout('#.#.#/.###./##.##/#...#/.#.##')));
    expect([verdict.same, verdict.difference.step]).toEqual([false, -1]);
    expect(said(verdict)).not.toMatch(/minute \d/);
  });
});

describe('a mistake is named', () => {
  const mistaken = modelImages(RULEBOOK_TEXT, 5, { mergeTransposed: true });

  it('only if it gives the whole rest of the file', () => {
    const namedIn = (text) => fractal(text).difference.mistake?.name;
    expect(namedIn(trace(mistaken))).toBe('blocks merged transposed');
    expect(namedIn(trace(mistaken.with(5, toggled(mistaken[5], 0, 0))))).toBeUndefined();
    expect(namedIn(`${trace(mistaken)}\nPart 1: 134`)).toBeUndefined();
  });

  it('not for blocks that are joined from right to left', () => {
    const swapped = IMAGES[2].map((row) => row.slice(3) + row.slice(0, 3));
    const { step, mistake } = fractal(trace([IMAGES[1], swapped])).difference;
    expect([step, mistake]).toEqual([2, undefined]);
  });

  it('for few of the numbers near an answer', () => {
    const explained = range(84, 184).filter(
      (answer) => checkFractalAnswer(RULEBOOK, answer, { iterations: [5] }).candidates.length > 0,
    );
    expect(explained.length).toBeLessThanOrEqual(8);
  });
});

it('refuses an input with six rows, however the first is written', () => {
  for (const row of ['….#', '....#', '// ....#', "'….#',"])
    expect(errorOf(() => parseLayout(`${row}\n${LAYOUTS[1].join('\n')}`)).name, row).toBe('DeepgridError');
});
