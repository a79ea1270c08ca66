import { describe, expect, it } from 'vitest';
import { checkBugsOutput, checkFractalAnswer, checkFractalOutput, describeVerdict } from '../../src/check/index.js';
import { FLAT_MISTAKES } from '../../src/check/systems/bugs-mistakes.js';
import { countOf, stepperFor } from '../../src/check/systems/bugs-stepper.js';
import { randomRulebook } from '../../src/common/seeded.js';
import { formatLayout, history, parseLayout, populations } from '../../src/index.js';
import { errorOf } from '../support/expect.js';
import { modelImages } from '../support/model.js';
import { LAYOUT, RULEBOOK, RULEBOOK_TEXT, range, TWO_RULES } from '../support/samples.js';

const rowsOf = (layout) => formatLayout(layout).split('\n');
const LAYOUTS = history(LAYOUT).map(rowsOf);
const IMAGES = modelImages(RULEBOOK_TEXT, 5);
/** With these, numbers that were not checked do not rule out a verdict. */
const BOTH = '\nPart 1: 2129920\nPart 2: 1922';
const toggled = (rows, y, x) => rows.with(y, [...rows[y]].with(x, rows[y][x] === '#' ? '.' : '#').join(''));
const bugs = (text, options) => checkBugsOutput(LAYOUT, text, options);
const fractal = (text, options) => checkFractalOutput(RULEBOOK, text, options);
const check = (system, text) =>
  system === 'fractal' ? fractal(text) : bugs(text, { recursive: system === 'recursive' });
const said = (verdict) => describeVerdict(verdict).join('\n');
const trace = (states, heading = () => '') => states.map((rows, at) => `${heading(at)}\n${rows.join('\n')}`).join('\n');

/** Another input for each system, such as the example that a solver tries first. */
const OTHER = { layout: parseLayout('#.#../..##./#...#/.##../#..##'), images: modelImages(randomRulebook(7), 5) };

describe('printed answers', () => {
  it('each get a verdict, and a mistake if one gives the number', () => {
    expect(describeVerdict(bugs('Part 1: 520\nPart 2: 1,922'))).toEqual([
      '520 is wrong for part 1.',
      '1922 is right for part 2.',
      'Line 1 (“Part 1: 520”) has 520 for part 1, and it should be 2129920.',
      expect.stringContaining('Print a trace'),
      expect.stringContaining('the rating transposed'),
      expect.stringMatching(/^Possibly .*the rating read from the other end/),
      expect.stringMatching(/^To test that, .* example: this mistake gives 520, and the right answer is 2129920/),
    ]);
    expect(bugs('Part 1: 7\nPart 2: 8').answers).toMatchObject([{ same: false }, { same: false }]);
  });

  it.each([
    ['Part 2, bugs after 200 minutes: 1923', 2],
    ['2129921 1922', 1],
    ['1) 2129920\n2) 1923', 2],
    ['2.129.920\n1.923', 2],
    ['{"biodiversity":2129920,"minutes":200,"bugs":1923,"engine":"wasm"}', 2],
    [`${LAYOUTS[86].join('\n')}\nPart 1: 4259841`, 1],
  ])('are wrong in %j', (text, part) => {
    expect(bugs(text).difference.part).toBe(part);
  });

  it.each([
    ['NaN', 'NaN'],
    ['undefined', 'undefined'],
    ['1923.0', '1923.0'],
    ['1922.5', '1922.5'],
    ['-1922', '-1922'],
    ['19220', '19220'],
    ['Some(1923)', 'Some(1923)'],
    ['1,923 bugs remain', '1923'],
    ['1923 in 1922 ms', '1923'],
    ['21 922', '21922'],
  ])('are wrong where part 2 is %s', (printed, answer) => {
    const verdict = bugs(`Part 1: 2129920\nPart 2: ${printed}`);
    expect(verdict.answers).toMatchObject([{ same: true }, { part: 2, line: 2, same: false, answer }]);
    expect(said(verdict)).toContain(`“Part 2: ${printed}”`);
  });

  it('are not contradicted by another number, nor excused by a right state', () => {
    const both = 'Part 1: 2129920\nPart 2: 1922';
    expect(bugs(`${both}\nTotal bugs: 8`)).toMatchObject({ same: true, leftOut: [3] });
    expect(bugs(`${LAYOUTS[86].join('\n')}\n${both}\nTotal bugs: 8`)).toMatchObject({ same: true, leftOut: [8] });
    expect(bugs(`${both}\nPart 2: 99`)).toMatchObject({ same: true, leftOut: [] });
    expect(bugs(`${LAYOUTS[86].join('\n')}\nPart 1: 5`).same).toBe(false);
    expect(bugs('Part 1: 1922, Part 2: 2129920').answers).toMatchObject([{ same: false }, { same: false }]);
  });

  it.each([
    ['a row missing', trace([LAYOUTS[0], LAYOUTS[1].slice(1)])],
    ['a row mistyped', trace([LAYOUTS[0].with(2, '#.x##')])],
    ['levels', `Depth 0\n${LAYOUTS[0].join('\n')}`],
  ])('get their verdict beside a trace that cannot be read for %s', (_, states) => {
    const verdict = bugs(`${states}\nPart 1: 2129920\nPart 2: 1922`);
    expect([verdict.same, verdict.steps, said(verdict)]).toEqual([
      true,
      [],
      expect.stringContaining('The trace was not checked'),
    ]);
    expect(bugs(`${states}\nPart 1: 5`).same).toBe(false);
    expect(errorOf(() => bugs(states)).name).toBe('DeepgridError');
  });

  it('may be for the step that their line names', () => {
    expect(bugs('Part 2: bugs after 10 minutes: 99', { minutes: 10 }).same).toBe(true);
    expect(bugs('Bugs after 10 minutes: 99').same).toBe(true);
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
    const text = `Running on Node 20\n${trace(LAYOUTS, (minute) => `Minute ${minute}`)}${BOTH}`;
    expect(bugs(text).notes).toEqual(['Not checked: line 1 (“Running on Node 20”).']);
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

describe('of several runs', () => {
  const headed = (states) => trace(states, (minute) => (minute === 0 ? 'Initial state:' : `After ${minute} minutes:`));
  const [other, mine] = [history(OTHER.layout).slice(0, 6).map(rowsOf), LAYOUTS.slice(0, 4)];

  it('the one that agrees longest is judged, wherever it stands', () => {
    const spoilt = mine.with(3, toggled(mine[3], 0, 0));
    for (const inOrder of [(runs) => runs, (runs) => runs.toReversed()]) {
      const verdictOn = (states) => bugs(inOrder([headed(other), headed(states)]).join('\n') + BOTH);
      expect(verdictOn(mine)).toMatchObject({ same: true, steps: [0, 1, 2, 3], leftOut: { length: 35 } });
      expect(verdictOn(spoilt).difference).toMatchObject({ step: 3, cells: 1 });
    }
  });

  it('a start that is printed again hides no fault', () => {
    expect(bugs(`${headed(mine.with(1, other[1]))}\n${headed(mine.slice(0, 1))}`).difference.step).toBe(1);
  });

  it('a wrong state is left out if its step has a right one', () => {
    const text = trace([...mine.slice(0, 3), other[2], mine[3]], (at) => `Minute ${[0, 1, 2, 2, 3][at]}`);
    expect(bugs(text + BOTH)).toMatchObject({ same: true, steps: [0, 1, 2, 3], leftOut: range(19, 24) });
  });

  it('of a log, likewise', () => {
    const log = (layout, minutes) =>
      Array.from(populations(layout, minutes), (bugs, minute) => `${minute} ${bugs}`).join('\n');
    expect(check('recursive', `${log(OTHER.layout, 10)}\n${log(LAYOUT, 1200)}${BOTH}`)).toMatchObject({
      same: true,
      agreed: 1201,
      leftOut: range(1, 11),
    });
  });
});

it('takes a step and a small number beside it for two, in the heading of a state', () => {
  // The example, turned half round, comes to the layout 520.
  const start = parseLayout('....#/..#../##..#/.#..#/#....');
  const text = Array.from(history(start), (layout, minute) => `${minute + 1} ${layout}\n${formatLayout(layout)}`).join(
    '\n',
  );
  expect([text, checkBugsOutput(start, text).same]).toEqual([expect.stringContaining('\n87 520\n'), true]);
});

it('takes no total of iterations for a count', () => {
  expect(fractal(trace(IMAGES.slice(1), (at) => `iteration ${at + 1}/5`))).toMatchObject({
    same: true,
    agreed: 5,
    leftOut: [],
  });
});

it('looks for no mistake behind a late error in a long log, and names an early one', () => {
  const log = (counts) => counts.map((bugs, minute) => `Minute ${minute}: ${bugs} bugs`).join('\n');
  const counts = [...populations(LAYOUT, 3000)];
  expect(check('recursive', log(counts.with(2900, 1))).difference).toEqual({ step: 2900, findings: expect.any(Array) });
  const step = stepperFor({ closed: ['inner'] }, true);
  const stacks = [{ first: 0, layouts: [LAYOUT] }];
  while (stacks.length <= 600) stacks.push(step(stacks.at(-1)));
  const mistaken = stacks.map(countOf);
  expect(check('recursive', log(mistaken)).difference.mistake.name).toBe('no new inner levels');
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
    ['recursive', 'counts with no steps that match nothing', 'Bugs: 3\nBugs: 4\nBugs: 5', 'Bugs: 3'],
    ['fractal', 'a first image of no possible size', `${'#...#\n'.repeat(5)}\n${IMAGES[3].join('\n')}`, '5 rows of 5'],
    ['flat', 'nothing', 'hello', 'no cells'],
  ])('for the %s system and %s', (system, _, text, seen) => {
    const { message } = errorOf(() => check(system, text));
    expect(message).toContain(seen);
    expect(message).toMatch(/no verdict.*UTF-8:\n {2}Part 1: N/s);
  });
});

describe('a lone wrong state', () => {
  it('is not placed on the flat grid by a mistake, since most soon stand still', () => {
    const step = stepperFor(FLAT_MISTAKES.find(({ name }) => name === 'cells updated in place').ways[0], false);
    const [layout] = step(step({ first: 0, layouts: [LAYOUT] })).layouts;
    expect(bugs(formatLayout(layout)).difference.step).toBe(-1);
  });

  it('gets no verdict among lines that were left out', () => {
    expect(errorOf(() => bugs('#.#.#/.###./##.##/#...#/.#.##\nseed 77')).message).toContain(
      'nothing shows that it is a state',
    );
  });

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
