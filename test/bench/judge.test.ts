// The judge's rules, on samples that are written out as data.

import { describe, expect, it } from 'vitest';
import { sampleOfRun } from '../../bench/race/commands.js';
import { judgeSamples, judgeTimings } from '../../bench/race/judge/index.js';
import { describeAgreement } from '../../bench/race/judge/rows.js';
import { snapshotOf } from '../../bench/race/judge/snapshot.js';
import { knownPart } from '../../bench/race/puzzles.js';
import { LAYOUT_TEXT, RULEBOOK_TEXT } from '../support/samples.js';
import { timing } from './rows.js';

const thrice = (value) => [value, value, value];

/** A row's results in three calls. `inputs` has, for each call, the one object that it was passed. */
const row = (id, results, { inputs, repeats, ...more } = {}) => ({
  id,
  file: id,
  origin: 'named',
  results: results.map(snapshotOf),
  inputs: inputs?.map((object) => ({ objects: object ? [snapshotOf(object)] : [], name: 'sort' })),
  repeats: repeats?.map((again) => again.map(snapshotOf)),
  ...more,
});
const AS_JAVASCRIPT = { origin: 'as JavaScript', isAssemblyScript: true, usesWasm: false };
const AS_WASM = { isAssemblyScript: true, usesWasm: true };
const FLAGS = { ...AS_WASM, origin: 'faster flags' };
const TRAPS = { stop: { cause: 'fails with a trap', advice: ['Some advice.'] } };

/** The outcome in a word, the rows that are left, and all that is said. */
function summary({ rows, failure, doubt, notes }) {
  const outcome = failure ? 'fails' : doubt ? 'unchecked' : 'compared';
  const text = failure ? [...failure.lines, ...(failure.details ?? [])] : [doubt ?? [], notes].flat();
  return [outcome, failure ? [] : rows.map(({ id }) => id), text.join('\n')];
}

const AB = ['a', 'b'];
const both = (results, more) => AB.map((id) => row(id, results, more));
const UNSORTED = [
  [2, 1],
  [1, 2],
  [1, 2],
];
const MOVING = [[0], [1], [2]];

describe('two files', () => {
  it.each([
    ['equal results', both(thrice(7)), /^$/],
    ['results that move on alike', both([1, 2, 3]), /^$/],
    ['an empty list in a field', both(thrice({ errors: [] })), /^$/],
    ['a simulation that keeps changing its input', both([1, 2, 3], { inputs: MOVING }), /^$/],
    ['inputs that are copied for each call', both(thrice(7), { inputs: thrice([2, 1]) }), /^$/],
    [
      'a simulation whose input has another form in each file',
      [row('a', [1, 2, 3], { inputs: MOVING }), row('b', [1, 2, 3], { inputs: MOVING.map(([n]) => ({ n })) })],
      /^$/,
    ],
    [
      'a simulation in which one file is passed only addresses',
      [row('a', [1, 2, 3], { inputs: MOVING }), row('b', [1, 2, 3], { inputs: thrice(undefined) })],
      /^$/,
    ],
  ])('are compared with %s', (_, rows, text) => {
    expect(summary(judgeSamples(rows, { job: 'f' }))).toEqual(['compared', AB, expect.stringMatching(text)]);
  });

  it.each([
    ['nothing returned', both(thrice(undefined)), /returns no value/],
    ['NaN from both', both(thrice(Number.NaN)), /returns NaN/],
    ['a promise inside', both(thrice({ sum: Promise.resolve(1) })), /holds a promise/],
    [
      'a field that one computes in a getter',
      [
        row('a', thrice({ n: 1 })),
        row('b', thrice(Object.defineProperty({}, 'n', { get: () => 1, enumerable: true }))),
      ],
      /holds a getter, n/,
    ],
    [
      'a time beside equal sums',
      [1, 2].map((ms, at) => row(AB[at], thrice({ sum: 1, ms }), { repeats: [thrice({ sum: 1, ms: 9 })] })),
      /different value in result.ms in every run/,
    ],
    [
      'one array that both sort in place',
      both(thrice(1), { inputs: UNSORTED }),
      /first call only.*sort\(input.slice\(\)\)/,
    ],
    [
      'an input that only one mutates',
      [row('a', thrice(3), { inputs: thrice([0]) }), row('b', [3, 0, 0], { inputs: MOVING })],
      /b mutates its input, so its later calls get different data from those of a.*new Set/,
    ],
    [
      'an input that each mutates in its own way',
      [row('a', thrice(3), { inputs: MOVING }), row('b', thrice(3), { inputs: [[0], [5], [6]] })],
      /a mutates its input/,
    ],
    [
      'an input that one mutates, while the other is passed addresses and stands still',
      [row('a', thrice(3), { inputs: MOVING }), row('b', thrice(3), { inputs: thrice(undefined) })],
      /a mutates its input/,
    ],
  ])('are unchecked with %s', (_, rows, text) => {
    expect(summary(judgeSamples(rows, { job: 'f' }))).toEqual(['unchecked', AB, expect.stringMatching(text)]);
  });

  it.each([
    [
      'a second call',
      [row('a', thrice(7)), row('b', [7, 0, 0])],
      /at call 2.*a gives 7\n.*b gives 0\n.*b keeps state/s,
    ],
    [
      'a field beside one that varies',
      [1, 2].map((n, at) => row(AB[at], thrice({ ms: n, sum: n }), { repeats: [thrice({ ms: 9, sum: n })] })),
      /differ in result.sum/,
    ],
    [
      'an item beside one that varies',
      [1, 2].map((n, at) => row(AB[at], thrice([n, n]), { repeats: [thrice([9, n])] })),
      /differ in result\[1\]/,
    ],
    [
      'a difference between scripts',
      [row('a', thrice([1, 2])), row('b', thrice([1, 9]))],
      /1 of 2 values differs, by 7.$/,
    ],
    ['what may be rounding', [row('a', thrice(120)), row('b', thrice(121))], /--tolerance 1/],
    [
      'a u32 that arrives signed',
      [row('a', thrice(3514950919)), row('b', thrice(-780016377), { usesWasm: true })],
      /a u32 from wasm arrives in JavaScript signed/,
    ],
    [
      'a file that gives no result',
      [row('a', thrice(7)), row('b', [7], TRAPS)],
      /^b gets no time for f: it fails with a trap.\nSome advice.$/,
    ],
    [
      'a source that computes something else as JavaScript',
      [row('a', thrice(2 ** 32), AS_JAVASCRIPT), row('b', thrice(0), AS_WASM)],
      /a gives 4294967296\n.*b gives 0\n.*porting.md#what-computes-something-else/s,
    ],
    [
      'a plain build that traps, though others run',
      [row('a', thrice(1), AS_JAVASCRIPT), row('b', [], TRAPS), row('c', thrice(1), FLAGS)],
      /^b gets no time/,
    ],
  ])('fail on %s', (_, rows, text) => {
    expect(summary(judgeSamples(rows, { job: 'f' }))).toEqual(['fails', [], expect.stringMatching(text)]);
  });

  it.each([
    ['faster flags that trap', row('x', [], { ...FLAGS, ...TRAPS }), /^x is left out: it fails with a trap.$/],
    ['faster flags that are wrong', row('x', [7, 8, 7], FLAGS), /^x is left out: it gives 8, where a gives 7.$/],
    [
      'a source that JavaScript cannot run',
      row('x', [], { ...AS_JAVASCRIPT, ...TRAPS }),
      /^x is timed only as wasm.*a trap.$/,
    ],
  ])('drop a row that deepgrid added: %s', (_, extra, text) => {
    const judgement = judgeSamples([row('a', thrice(7)), extra, row('b', thrice(7))], { job: 'f' });
    expect(summary(judgement)).toEqual(['compared', AB, expect.stringMatching(text)]);
  });

  it.each([
    [7, 7, undefined, 'The results are the same.'],
    [
      0.1,
      Math.fround(0.1),
      undefined,
      'The results agree apart from rounding: for example 0.1 and 0.10000000149011612.',
    ],
    [120, 121, 1, 'The results agree within 1: for example 120 and 121.'],
  ])('that give %o and %o agree', (a, b, tolerance, sentence) => {
    const { rows } = judgeSamples([row('a', thrice(a)), row('b', thrice(b))], { job: 'f', tolerance });
    expect([rows.length, describeAgreement(rows, { tolerance })]).toEqual([2, sentence]);
  });
});

describe('after the timing', () => {
  const DRIFT = { place: '', values: ['7', '0'] };
  const judge = (rows, { times = {}, stops = {}, drifts = {} }) =>
    judgeTimings(
      judgeSamples(rows, { job: 'f' }),
      rows.flatMap(({ id }) => (stops[id] ? [] : timing(id, times[id] ?? 1))),
      { stops: new Map(Object.entries(stops)), drifts: new Map(Object.entries(drifts)) },
      { job: 'f' },
    );
  const withFlags = [...both(thrice(7)), row('x', thrice(7), FLAGS)];

  it.each([
    ['nothing happens', both(thrice(7)), {}, 'compared', /^$/],
    ['a simulation moves on', both([1, 2, 3]), { drifts: { a: DRIFT } }, 'compared', /^$/],
    [
      'one result changes',
      both(thrice(7)),
      { drifts: { b: DRIFT } },
      'fails',
      /b .* gives 7 in its first call, and 0 once it is warm/,
    ],
    [
      'every result changes',
      both(thrice(7)),
      { drifts: { a: DRIFT, b: DRIFT } },
      'unchecked',
      /changes after many calls/,
    ],
    ['a file stops', both(thrice(7)), { stops: { b: TRAPS.stop } }, 'fails', /b gets no time/],
    ['faster flags stop', withFlags, { stops: { x: TRAPS.stop } }, 'compared', /x is left out: it fails/],
    ['faster flags drift', withFlags, { drifts: { x: DRIFT } }, 'compared', /x is left out: .* once it is warm/],
    ['a call is too short', both(thrice(7)), { times: { b: 29e-6 } }, 'unchecked', /b takes under 30 ns/],
    [
      'a solver’s cache hit is short',
      both(thrice(7), { cachesAnswers: true }),
      { times: { b: 29e-6 } },
      'compared',
      /^$/,
    ],
    ['there is one row', [row('a', thrice(7))], {}, 'unchecked', /only one row/],
  ])('%s', (_, rows, events, outcome, text) => {
    const left = outcome === 'fails' ? [] : AB.slice(0, rows.length);
    expect(summary(judge(rows, events))).toEqual([outcome, left, expect.stringMatching(text)]);
  });
});

const INPUTS = { layout: LAYOUT_TEXT.trim(), rulebook: RULEBOOK_TEXT.trim() };

describe('a solver', () => {
  const { calls } = knownPart({ puzzle: 'bugs', inputs: INPUTS }, 2);
  const right = calls.map(({ answer }) => answer);
  const judge = (...rows) => judgeSamples(rows, { job: 'part2', known: calls });

  it.each([
    ['is right', [row('a', right)], 'compared', /^$/],
    [
      'fails only with a bug in the centre',
      [row('a', right.with(7, 0))],
      'compared',
      /only when a bug starts in the centre, as in .{14}#/,
    ],
    [
      'throws only with a bug in the centre',
      [row('a', right.slice(0, 6), TRAPS)],
      'compared',
      /only when a bug starts/,
    ],
    [
      'ignores its input',
      [
        row(
          'a',
          right.map(() => 1922),
        ),
      ],
      'fails',
      /on this input:\n( {2}.{5}\n){5}a gives 1922\nThe right answer is (?!1922)/,
    ],
    ['stops a minute early', [row('a', right.with(0, 1979))], 'fails', /a minute too few: 199/],
    ['gives the other part', [row('a', right.with(0, 2129920))], 'fails', /answer to the other part/],
    ['gives no number', [row('a', right.with(0, [1922]))], 'fails', /a gives a list of 1/],
    [
      'gives a function',
      [
        row(
          'a',
          right.with(0, () => 1922),
        ),
      ],
      'fails',
      /a gives a function/,
    ],
    ['is nearly right', [row('a', right.with(0, 1922.000000001))], 'fails', /a is wrong/],
    ['throws', [row('a', [], TRAPS)], 'fails', /a gives no answer in part2.*a fails with a trap.*Some advice/s],
    ['keeps state', [row('a', right.with(1, 0), { isRightAlone: true })], 'fails', /keeps state between calls/],
    [
      'is wrong only as JavaScript',
      [row('js', right.with(0, 1), { ...AS_JAVASCRIPT, file: 'f' }), row('wasm', right, { file: 'f' })],
      'fails',
      /^js is wrong.*wasm is right.*what-computes-something-else/s,
    ],
    ['is wrong in both builds', [row('js', [1], AS_JAVASCRIPT), row('wasm', [1])], 'fails', /^wasm is wrong/],
    [
      'is wrong only with faster flags',
      [row('a', right), row('x', [1], FLAGS)],
      'compared',
      /^x is left out: it gives 1.$/,
    ],
  ])('%s', (_, rows, outcome, text) => {
    expect(summary(judge(...rows))).toEqual([outcome, outcome === 'fails' ? [] : ['a'], expect.stringMatching(text)]);
  });

  it('has its input kept out of all that is saved, even if an error quotes it', () => {
    const stop = { cause: `fails with Error: ${INPUTS.layout.replaceAll('\n', '/')}` };
    const { failure, notes } = judge(row('a', [], { stop }), row('x', [], { ...FLAGS, stop }));
    expect([failure.lines, notes].join()).not.toContain('#');
    expect([failure.details.join(), notes.length]).toEqual([expect.stringContaining('#..##'), 1]);
  });
});

describe('a command', () => {
  const judge = (stdout, more = {}, puzzle = 'bugs') =>
    judgeSamples([sampleOfRun('a', { stdout, stderr: '', ...more }, { puzzle, inputs: INPUTS })], {
      job: 'f',
      known: [],
    });
  const CRASH = { failure: { cause: 'failed (exit status 7)' } };

  it.each([
    ['Part 1: 2129920\nPart 2: 1922', {}, 'bugs', /right for both parts/],
    ['', { stderr: 'Part 1: 134' }, 'fractal', /right for part 1, and prints no other answer/],
  ])('is right with %j', (stdout, more, puzzle, text) => {
    expect(summary(judge(stdout, more, puzzle))).toEqual(['compared', ['a'], expect.stringMatching(text)]);
  });

  it.each([
    ['hello', {}, true, /no final answer.*output:\n {2}hello$/s],
    [LAYOUT_TEXT, {}, true, /no final answer/],
    ['Part 1: 5', {}, undefined, /is wrong for part 1.*give that file to --layout/s],
    [
      `${'x\n'.repeat(50)}last`,
      { ...CRASH, stderr: 'broken' },
      undefined,
      /status 7\).*output:\n( {2}x\n){9} {2}last\n {2}broken$/s,
    ],
    [LAYOUT_TEXT, CRASH, undefined, /status 7.*#..##/s],
  ])('fails with %j, and none of that is saved', (stdout, more, isUnreadable, text) => {
    const judgement = judge(stdout, more);
    expect([summary(judgement)[2], judgement.failure.isUnreadable]).toEqual([
      expect.stringMatching(text),
      isUnreadable,
    ]);
    expect(judgement.failure.lines.join()).not.toMatch(/#|hello|last/);
  });
});
