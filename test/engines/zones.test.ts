// Runs that leave out the levels that repeat, against runs that step them all.

import { afterEach, describe, expect, it, vi } from 'vitest';
import { Run } from '../../src/bugs/run.js';
import { randomLayouts } from '../../src/common/seeded.js';
import { selectEngine } from '../../src/engines/select.js';
import { evolution, evolve, parseLayout } from '../../src/index.js';
import { expectSame } from '../support/expect.js';
import { LAYOUT, REFERENCE, seededLevels, WASM, WASM_ENGINES } from '../support/samples.js';

const DIES_OUT = parseLayout('#..##/#..../...../....#/##..#');
const wasm = selectEngine(WASM);

afterEach(() => vi.restoreAllMocks());

/** The result of a run on another tiling, and the level-steps that it took. */
function runWith(tiling, start, minutes) {
  let steps = 0;
  const advanceTile = (input, time, output) => {
    steps += output.length * time;
    wasm.advanceTile(input, time, output);
  };
  const run = new Run({ tiling: { ...wasm.tiling, ...tiling }, advanceTile }, evolve(start, 0), minutes);
  while (!run.isDone) run.stepStage();
  return { levels: run.levels(), steps };
}

const steppingAll = (start, minutes) => runWith({ skipsRepeats: false }, start, minutes).levels;

describe.each(WASM_ENGINES)('leaving out the zones changes no bit, on %s', (engine) => {
  const WASM = { engine };

  it('against the reference in one piece, with no schedule', () => {
    const whole = selectEngine(REFERENCE).advanceShortRun(Uint32Array.of(LAYOUT), 3333);
    expectSame(evolve(LAYOUT, 3333, WASM).layouts, whole);
  });

  it('from many starts, at odd and even minutes around a round', () => {
    for (const [index, start] of [2 ** 25 - 1, 1, 128, DIES_OUT, ...randomLayouts(60, 9)].entries()) {
      expectSame(evolve(start, 5088 + index, WASM), steppingAll(start, 5088 + index), `layout ${start}`);
    }
  });

  it('over many tiles, and onward from earlier levels', () => {
    const expected = steppingAll(LAYOUT, 60_001);
    expectSame(evolve(LAYOUT, 60_001, WASM), expected);
    expectSame(evolve(evolve(LAYOUT, 33_333), 26_668, WASM), expected);
  });

  it('where nothing repeats at first, or empty levels lie between bugs', () => {
    const apart = { bugs: 9, minDepth: 0, maxDepth: 9000, layouts: new Uint32Array(9001) };
    [apart.layouts[0], apart.layouts[9000]] = [LAYOUT, 1];
    for (const start of [seededLevels(30_000, 1), apart])
      expectSame(evolve(start, 4001, WASM), steppingAll(start, 4001));
  });

  it.each([2, 4, 6, 16, 30, 96])(
    'with rounds of %i minutes, which need not be a multiple of any period',
    (roundMinutes) => {
      for (const start of [LAYOUT, ...randomLayouts(5, roundMinutes)]) {
        const { levels } = runWith({ roundMinutes, tileLevels: 256, slabLevels: 1 }, start, 1001);
        expectSame(levels, evolve(start, 1001, WASM), `layout ${start}`);
      }
    },
  );
});

it('steps little more than half of the levels of a long run', () => {
  expect(runWith({}, LAYOUT, 40_000).steps / (40_000 ** 2 / 2)).toBeLessThan(0.55);
});

it('starts every stage at an even place, where shared memory is quick to copy', () => {
  const run = new Run(wasm, evolve(LAYOUT, 0), 10_001);
  const places = new Set();
  while (!run.isDone) {
    places.add(run.nextStage(1).first);
    run.stepStage();
  }
  expect(places.size).toBeGreaterThan(10);
  expect([...places].filter((place) => place % 2 === 1)).toEqual([]);
});

it('steps every level on the reference engine', () => {
  const spy = vi.spyOn(selectEngine(REFERENCE), 'advanceTile');
  const { levels } = [...evolution(LAYOUT, 800, REFERENCE)].at(-1);
  expect(spy.mock.calls.at(-1)[2]).toHaveLength(801);
  expectSame(levels, evolve(LAYOUT, 800, WASM));
});

it.each([WASM, REFERENCE])('ends a run whose bugs die out, on %j', (options) => {
  expect(evolve(DIES_OUT, 10_000_000, options)).toEqual(evolve(0, 0));
});

describe('evolution', () => {
  it('yields true levels, rising minutes and a share that ends at 1', () => {
    const all = [...evolution(LAYOUT, 9001)];
    expect(all.length).toBeGreaterThan(10);
    for (const { minute, levels, share } of all) {
      expectSame(levels, steppingAll(LAYOUT, minute), `minute ${minute}`);
      expect(share).toBeCloseTo((minute / 9001) ** 2, 3);
    }
    expect(all.at(-1)).toMatchObject({ minute: 9001, share: 1 });
  });

  it('yields once for no minutes', () => {
    expect([...evolution(LAYOUT, 0)]).toEqual([{ minute: 0, levels: evolve(LAYOUT, 0), share: 1 }]);
  });

  it('is spoilt neither by other calls between its stages nor by changes to its start and its results', () => {
    const start = evolve(LAYOUT, 10);
    const stages = evolution(start, 3990);
    start.layouts.fill(0);
    const copies = [];
    for (const { levels } of stages) {
      copies.push(structuredClone(levels));
      levels.layouts.fill(0);
      evolve(1, 4000);
    }
    expectSame(copies.at(-1), evolve(LAYOUT, 4000));
  });
});
