// "Wrong" needs the truth to be absent, and "right" needs nothing left over.

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkBugsOutput, checkFractalOutput, describeVerdict } from '../../src/check/index.js';
import { evolve, formatLayout, history } from '../../src/index.js';
import { errorOf, statusOf } from '../support/expect.js';
import { deepgrid, scratchFile } from '../support/process.js';
import { LAYOUT, RULEBOOK } from '../support/samples.js';

const CHECKS = { bugs: (text) => checkBugsOutput(LAYOUT, text), fractal: (text) => checkFractalOutput(RULEBOOK, text) };
const TRUTHS = { bugs: [2129920, 1922], fractal: [134, 2903654] };

function partsOf(puzzle, text) {
  try {
    return CHECKS[puzzle](text).parts.map(({ status }) => status);
  } catch (error) {
    return (error.parts ?? []).map(({ status }) => status);
  }
}

const TRACE = history(LAYOUT)
  .slice(0, 4)
  .map((layout, minute) => `Minute ${minute}\n${formatLayout(layout)}`)
  .join('\n');

it.each([
  ['fractal', '5 134\n18 2903654', 0, 'right right'],
  ['fractal', '1 134\n2 2903654', 0, 'right right'],
  ['fractal', '1,134\n2,903,654', 1, 'undecided right'],
  ['fractal', 'Part 1 done in 12\n134\nPart 2 done in 340\n2903654', 1, 'undecided undecided'],
  ['bugs', '2129920\nPart 1 took 3 ms\n1922\nPart 2 took 9 ms', 0, 'right right'],
  ['bugs', 'After 200: 1922', 0, 'missing right'],
  ['bugs', 'Flat: 2129920\nRecursive: 1923', 1, 'right missing'],
  ['bugs', 'Part 1: 2129920\nPart 2: Error: index out of range', 1, 'right missing'],
  ['bugs', 'Part 1: 2129920\nPart 2 failed after 3 ms', 1, 'right missing'],
  ['bugs', 'Part 1: 2129920\nPart 2 took 3 ms', 0, 'right missing'],
  ['bugs', 'Part 1: 2129920\nPart 2: got 1923, want 1922', 1, 'right undecided'],
  ['bugs', 'Part 1, after 86 minutes: 2129920', 0, 'right missing'],
  ['bugs', 'Part 1\n1922\nPart 2\n2129920', 3, 'wrong wrong'],
  ['bugs', 'Part 1: 1922', 3, 'wrong undecided'],
  ['bugs', 'Part 2: 200 1979', 3, 'missing wrong'],
  ['bugs', '2129920\n1923', 3, 'right wrong'],
  ['bugs', `${TRACE}\n2129921`, 1, 'missing missing'],
  ['bugs', `${TRACE}\nAnswer: 2129921`, 1, 'missing missing'],
  ['bugs', `Running on Node 20\n${TRACE}`, 0, 'missing missing'],
  ['bugs', formatLayout(LAYOUT), 1, ''],
  [
    'bugs',
    history(LAYOUT)
      .slice(0, 7)
      .map((layout) => layout.toString(2).padStart(25, '0'))
      .join('\n'),
    1,
    'missing missing',
  ],
])('for the %s and %j, the status is %i and the parts are: %s', (puzzle, text, status, parts) => {
  expect([statusOf(() => CHECKS[puzzle](text)), partsOf(puzzle, text).join(' ')]).toEqual([status, parts]);
});

it('does not take the step of a log for the truth', () => {
  const log = Array.from({ length: 140 }, (_, step) => `iteration ${step} done`).join('\n');
  expect(partsOf('fractal', `${log}\nPart 1: 135`)[0]).toBe('wrong');
});

it('says what is known of each part, and which mistake may explain a number left over', () => {
  expect(errorOf(() => CHECKS.bugs('Flat: 2129920\nRecursive: 1979')).message).toMatch(
    /2129920 is right for part 1.\nThe answer to part 2 is not there.\nPossibly 1979 on line 2 .* a minute too few/,
  );
  expect(describeVerdict(CHECKS.bugs('1922'))).toEqual([
    '1922 is right for part 2.',
    'The answer to part 1 is not there.',
  ]);
});

it('names the option for levels, also where they have no depths', () => {
  const levels = [1, 2].map(
    (minute) =>
      `Minute ${minute}\n${Array.from(evolve(LAYOUT, minute).layouts, (layout) => formatLayout(layout)).join('\n\n')}`,
  );
  expect(errorOf(() => CHECKS.bugs(levels.join('\n'))).option).toBe('recursive');
});

describe('on lines of arbitrary words, numbers and punctuation', () => {
  const word = fc.oneof(
    fc.stringMatching(/^[a-z]{2,8}$/).filter((text) => !/^(?:[mun]s|.*sec.*|millis)$/.test(text)),
    fc.constantFrom(
      'Part 1',
      'Part 2',
      'part one',
      'p2',
      'answer',
      'bugs',
      'lit',
      'after',
      'minutes',
      'step',
      'of',
      'expected',
      'test',
      'NaN',
    ),
  );
  const number = fc.oneof(
    fc.constantFrom(1, 2, 5, 10, 18, 200),
    fc.integer({ min: 0, max: 99 }),
    fc.integer({ min: 3e6, max: 1e8 }),
  );
  const mark = fc.constantFrom(...':=,;()[]{}|/>*"', '->', ' ');
  const line = fc.array(fc.oneof(word, number, mark), { maxLength: 4 });
  /** Each answer has some tokens on both sides, among some other lines. */
  const outputs = fc.record({
    puzzle: fc.constantFrom('bugs', 'fractal'),
    around: fc.array(line, { minLength: 4, maxLength: 4 }),
    others: fc.array(fc.array(line, { maxLength: 2 }), { minLength: 3, maxLength: 3 }),
    grouping: fc.constantFrom('', ',', '_', ' '),
  });
  function print({ around, others, grouping }, answers) {
    const answerLine = (at) => [
      ...around[2 * at],
      answers[at].toLocaleString('en-US').replaceAll(',', grouping),
      ...around[2 * at + 1],
    ];
    return [...others[0], answerLine(0), ...others[1], answerLine(1), ...others[2]]
      .map((tokens) => tokens.join(' '))
      .join('\n');
  }

  it('no part is wrong while its truth stands there, unless the two are swapped', () => {
    const property = fc.property(outputs, (output) => {
      const text = print(output, TRUTHS[output.puzzle]);
      const [parts, truths] = [partsOf(output.puzzle, text), TRUTHS[output.puzzle]];
      if (!parts.includes('wrong')) return;
      expect(parts, text).toEqual(['wrong', 'wrong']);
      expect(text).toMatch(/p(?:art )?(?:1|one)\b/i);
      expect(CHECKS[output.puzzle](text).answers.length, text).toBe(truths.length);
    });
    fc.assert(property, { numRuns: 600 });
    expect(partsOf('bugs', 'Part 1: 7 and then 2 129 920')[0]).toBe('undecided');
  });

  it('another value in the place of a truth never gets status 0', () => {
    const property = fc.property(outputs, fc.nat(1), fc.integer({ min: 1, max: 900 }), (output, part, more) => {
      // The search for a mistake behind a number takes long for the fractal.
      fc.pre(output.puzzle === 'bugs' || more < 100);
      const truths = TRUTHS[output.puzzle];
      const text = print(output, truths.with(part, truths[part] + more));
      expect(
        statusOf(() => CHECKS[output.puzzle](text)),
        text,
      ).not.toBe(0);
    });
    fc.assert(property, { numRuns: 150 });
  });
});

describe('bytes', () => {
  const ANSWERS = 'Part 1: 2129920\nPart 2: 1922\n';
  const against = (bytes) => deepgrid(['bugs', 'examples/layout.txt', '--against', scratchFile('out.txt', bytes)]);

  it('of what a solver printed need not all be UTF-8', () => {
    const statuses = [Buffer.from(`${ANSWERS}took 3 µs`, 'latin1'), `${ANSWERS}\ufffd`].map(
      (bytes) => against(bytes).status,
    );
    expect(statuses).toEqual([0, 0]);
    expect(against(Buffer.from(ANSWERS, 'utf16le'))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('UTF-8'),
    });
  });

  it('of a puzzle input must be', () => {
    const statusOf = (bytes) => deepgrid(['bugs', scratchFile('in.txt', bytes)]);
    expect(statusOf(Buffer.from(`café\n${formatLayout(LAYOUT)}`, 'latin1')).stderr).toContain('not UTF-8');
    expect(statusOf(`caf\ufffd\n${formatLayout(LAYOUT)}`).status).toBe(0);
  });
});
