// "Wrong" needs the true answer to be absent. "Right" needs both labelled answers, or every number checked.

import { describe, expect, it } from 'vitest';
import { describeVerdict } from '../../src/check/index.js';
import { evolve, formatLayout, history, populations } from '../../src/index.js';
import { errorOf, statusOf } from '../support/expect.js';
import { deepgrid, scratchFile } from '../support/process.js';
import { LAYOUT } from '../support/samples.js';
import { CHECKS, partsOf } from './examples.js';

const TRACE = history(LAYOUT)
  .slice(0, 4)
  .map((layout, minute) => `Minute ${minute}\n${formatLayout(layout)}`)
  .join('\n');

it.each([
  ['fractal', '5 134\n18 2903654', 0, 'right right'],
  ['fractal', '1 134\n2 2903654', 0, 'right right'],
  ['fractal', '1,134\n2,903,654', 1, 'undecided right'],
  ['fractal', 'Part 1 done in 12\n134\nPart 2 done in 340\n2903654', 1, 'right right'],
  ['bugs', '2129920\nPart 1 took 3 ms\n1922\nPart 2 took 9 ms', 0, 'right right'],
  ['bugs', 'After 200: 1922', 0, 'missing right'],
  ['bugs', 'Flat: 2129920\nRecursive: 1923', 1, 'right missing'],
  ['bugs', 'Part 1: 2129920\nPart 2: Error: index out of range', 1, 'right missing'],
  ['bugs', 'Part 1: 2129920\nPart 2 failed after 3 ms', 1, 'right missing'],
  ['bugs', 'Part 1: 2129920\nPart 2 took 3 ms', 1, 'right missing'],
  ['bugs', 'Part 1: 2129920\nPart 2: got 1923, want 1922', 1, 'right undecided'],
  ['bugs', 'Part 1, after 86 minutes: 2129920', 0, 'right missing'],
  ['bugs', 'Part 1\n1922\nPart 2\n2129920', 3, 'wrong wrong'],
  ['bugs', 'Part 1: 1922', 3, 'wrong undecided'],
  ['bugs', 'Part 2: 200 1979', 3, 'missing wrong'],
  ['bugs', '2129920\n1923', 3, 'right wrong'],
  ['bugs', `${TRACE}\n2129921`, 1, 'missing missing'],
  ['bugs', `${TRACE}\nAnswer: 2129921`, 1, 'missing missing'],
  ['bugs', `Running on Node 20\n${TRACE}`, 1, 'missing missing'],
  ['bugs', formatLayout(LAYOUT), 1, ''],
  ['bugs', `${formatLayout(2129920)}\nRating: 4259840`, 1, 'missing missing'],
  ['bugs', `${formatLayout(2129920)}\nRating: 2129920`, 0, 'right missing'],
  ['bugs', `${TRACE}\n0 1 2 3 4 999`, 1, ''],
  ['bugs', `${TRACE}\nminute 1: 16 bugs\nminute 2: 12 bugs`, 1, 'missing missing'],
  ['fractal', 'After 5 iterations: 134\nAfter 18 iterations: 134', 1, 'right missing'],
  ['fractal', 'After 18 iterations: 2903654\nAfter 5 iterations: 134', 0, 'right right'],
  ['fractal', '18 2903654', 0, 'missing right'],
  ['fractal', '5 135\n18 2903654', 1, 'missing right'],
  ['fractal', 'Part 1: 12\nPart 1: 134\nPart 2: 2903654', 0, 'right right'],
  ['bugs', 'Flat: 1922\nRecursive: 2129920', 1, 'right right'],
  ['bugs', 'Advent of Code 2019, day 24\nFlat: 2129920\nRecursive: 1922\n12 ms', 0, 'right right'],
  ['bugs', 'Day 23\nFlat: 2129920\nRecursive: 1922', 1, 'right right'],
  ['bugs', 'Day 24: 2019\nPart 1: 2129920', 1, 'right missing'],
  ['bugs', 'Part 1: 2129920\nPart 2: FAIL want 1922 got 0', 1, 'right undecided'],
  ['bugs', 'Part 1: 2129920\nPart 2: 1922\nPart 2: 1923', 1, 'right undecided'],
  ['bugs', 'Part 1: 2129920\nStarting part 2 with 8 bugs', 1, 'right missing'],
  ['bugs', 'Part 1: 2129920\nPart 2: None', 3, 'right wrong'],
  ['bugs', 'Part 1: 2129920\nPart 2: 99', 3, 'right wrong'],
  ['bugs', 'Part 1: 0x208000', 0, 'right missing'],
  ['bugs', 'Part 1 (day 24): 2129920\nPart 2 (day 24): 1922\nseed 77', 0, 'right right'],
  [
    'bugs',
    history(LAYOUT)
      .slice(0, 7)
      .map((layout) => layout.toString(2).padStart(25, '0'))
      .join('\n'),
    1,
    '',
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
    /2129920 is right for part 1.\nThe answer to part 2 is not there.\nNot checked:\n {2}line 2 \(“Recursive: 1979”\): 1979\nPossibly 1979 on line 2 .* a minute too few.*gives 113.*\nFor a verdict, print/,
  );
  expect(describeVerdict(CHECKS.bugs('1922'))).toEqual([
    '1922 is right for part 2.',
    'The answer to part 1 is not there.',
  ]);
});

it('never joins a step to the count after it', () => {
  expect(errorOf(() => CHECKS.fractal('5 135\n18 2903654')).message).toMatch(/^(?!.*5135).*: 5, 135\n/s);
});

it('says that a log of counts which are printed before each step ends a minute short', () => {
  const logTo = (last) =>
    Array.from(populations(LAYOUT, last - 1), (bugs, minute) => `minute ${minute + 1}: ${bugs} bugs`).join('\n');
  expect(errorOf(() => CHECKS.bugs(logTo(200))).message).toContain('The log ends a minute short');
  expect([199, 201].map((last) => CHECKS.bugs(logTo(last)).same)).toEqual([true, true]);
});

it('takes no level of the true recursive state for a wrong flat state', () => {
  const levels = Array.from(evolve(LAYOUT, 200).layouts, (layout, at) => `${at}\n${formatLayout(layout)}`);
  const text = [...history(LAYOUT).map((layout) => formatLayout(layout)), ...levels].join('\n\n');
  expect(
    ['\n2129920\n1922', '\nPart 1: 2129920\nPart 2: 1922'].map((end) => statusOf(() => CHECKS.bugs(text + end))),
  ).toEqual([1, 0]);
});

it('names the option for levels, also where they have no depths', () => {
  const levels = [1, 2].map(
    (minute) =>
      `Minute ${minute}\n${Array.from(evolve(LAYOUT, minute).layouts, (layout) => formatLayout(layout)).join('\n\n')}`,
  );
  expect(errorOf(() => CHECKS.bugs(levels.join('\n'))).option).toBe('recursive');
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
