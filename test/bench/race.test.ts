// What a race makes of sources and of times, with no process.

import * as utils from 'rolldown/utils';
import { describe, expect, it } from 'vitest';
import { asJavaScript, withoutHints } from '../../bench/race/bundle/portable.js';
import { describeCaching, describeFlags, describeWinner, sectionFor } from '../../bench/race/explain.js';
import { buildToUse } from '../../bench/race/flags.js';
import { read } from '../support/manual.js';
import { jobOf, timing } from './rows.js';

it.each([
  ['new StaticArray<u8>(2)', new Uint8Array(2)],
  ['new StaticArray<Cell>(1)', new Int16Array(1)],
  ['new StaticArray<bool>(1 + 1)', [false, false]],
  ['new StaticArray<StaticArray<i32>>(1)', new Array(1)],
  ['StaticArray.fromArray<f32>([1])', Float32Array.of(1)],
  ['[1, 2] as StaticArray<i32>', Int32Array.of(1, 2)],
  ['table', Uint8Array.of(1, 2)],
  ['[10, 9].slice(0).sort().concat([3].sort())', ['sorted', 10, 9, 'sorted', 3]],
  ["'new StaticArray<u8>(2) @inline '", 'new StaticArray<u8>(2) @inline '],
])('runs %s as JavaScript', (expression, value) => {
  const source = `type Cell = i16; // it's short\n@lazy const table: StaticArray<u8> = [1, 2];\nconst value = ${expression};`;
  const { code } = utils.transformSync('a.ts', asJavaScript(withoutHints(source), utils));
  expect(new Function('__sort', `${code}\nreturn value;`)((list) => ['sorted', ...list])).toEqual(value);
});

describe('the sentences', () => {
  const BUILDS = [[], ['unchecked'], ['minimal'], ['unchecked', 'minimal']].map((fasterFlags) => ({
    id: ['wasm', ...fasterFlags].join('+'),
    fasterFlags,
    source: 'new Uint8Array(9)',
  }));
  /** From the times of JavaScript and of the four builds. */
  const measuredOf = ([js, ...times]) =>
    jobOf(
      'race',
      timing('js', js, { isWasm: false }),
      ...BUILDS.map(({ id }, index) => timing(id, times[index], { isWasm: true })),
    );
  const noisy = (time) => Array.from({ length: 12 }, (_, round) => time * (round % 3 ? 0.9 : 1.2));

  it.each([
    [
      [4, 8, 2, 8, 2],
      /^Wasm wins: wasm\+unchecked is 2.0× as fast as js .* matters is turning bounds checks off \(--uncheckedBehavior always\): .* 4.0× as fast/,
    ],
    [
      [1, 8, 8, 4, 4],
      /^Wasm loses: wasm\+minimal is 0.25× as fast .* matters is collecting garbage only between calls/,
    ],
    [[2, 8, 4, 4, 2], /^Neither wins: .* Both flags matter/],
    [[4, 8, noisy(8), noisy(8), 6], /Both flags matter/],
    [
      [8, 8, noisy(8), 8, noisy(8)],
      /^No winner: .* undecided. Neither added compiler flag is shown to make the wasm faster.$/,
    ],
  ])('follow from the times %j', (times, pattern) => {
    const measured = measuredOf(times);
    const sentences = [
      ...describeWinner(measured).sentences,
      ...describeFlags(measured, BUILDS, buildToUse(measured, BUILDS)),
    ];
    expect(sentences.join(' ')).toMatch(pattern);
  });

  it('do not advise a StaticArray to a source that has one', () => {
    const best = { ...BUILDS[1], source: 'new StaticArray<u8>(9)' };
    expect(sectionFor(measuredOf([1, 8, 2, 8, 2]), best, {})).toBe('bounds-checks');
    expect(read('docs/porting.md')).toMatch(/^#+ Bounds checks$/m);
  });

  it.each([
    ['a memoised function', [50, 52], [0.01, 51], true],
    ['a better algorithm', [50, 52], [2, 20], false],
    ['a first call that is too short to tell', [0.5, 0.6], [0.01, 0.9], false],
    ['a small lead', [50, 52], [3, 51], false],
  ])('suspect a cache in %s: %j against %j', (_, a, b, isSuspect) => {
    const measured = jobOf(
      'race',
      ...Object.entries({ a, b }).map(([file, [warm, firstCall]]) => timing(file, warm, { file, firstCall })),
    );
    expect(describeCaching(measured)).toEqual(
      isSuspect ? [expect.stringMatching(/^b may be caching.*same input/)] : [],
    );
  });

  it.each([
    ['copying', [1, 8, 2, 8, 2], { copyingShare: 0.7, garbage: { objects: 1e6 } }],
    ['allocation', [1, 8, 2, 8, 2], { copyingShare: 0.1, garbage: { objects: 1e5 } }],
    ['arrays', [1, 8, 2, 8, 2], { copyingShare: 0.1, garbage: { objects: 100 } }],
    ['the-runtimes', [1, 8, 8, 2, 2], {}],
    ['what-to-try', [1, 8, 8, 8, 8], {}],
  ])('point to the section on %s', (section, times, costs) => {
    expect(sectionFor(measuredOf(times), buildToUse(measuredOf(times), BUILDS), costs)).toBe(section);
    expect(read('docs/porting.md')).toMatch(new RegExp(`^#+ ${section.replaceAll('-', ' ')}$`, 'im'));
  });
});
