import { describe, it } from 'vitest';
import { randomLayouts } from '../../src/common/seeded.js';
import { selectEngine } from '../../src/engines/select.js';
import { countBugs, evolve, populations } from '../../src/index.js';
import { spacetime } from '../../src/pictures/index.js';
import { expectSame } from '../support/expect.js';
import { LAYOUT, REFERENCE, range, seededLevels, WASM_ENGINES } from '../support/samples.js';
import { comparerOfLevels } from './compare.js';

const around = (boundary, reach = 2) => range(boundary - reach, boundary + reach);

describe.each(WASM_ENGINES)('on the %s engine', (engine) => {
  const WASM = { engine };
  const { tileLevels: TILE_LEVELS, slabLevels: TILE_STEP } = selectEngine(WASM).tiling;

  const compareAt = comparerOfLevels(WASM);

  describe('the wasm gives the levels of the reference', () => {
    it.each([LAYOUT, ...randomLayouts(7, 6)])('at every minute up to 300, from layout %i', (layout) => {
      compareAt(layout, range(0, 300), `layout ${layout}`);
    });

    it('around every later slab boundary up to 2,048 levels', () => {
      const minutes = range(5, 2048 / TILE_STEP).flatMap((slabs) => around(slabs * TILE_STEP));
      compareAt(LAYOUT, minutes, 'the example');
    });

    it('from starts of every width up to nine slabs', () => {
      for (const count of range(1, 9 * TILE_STEP + 2)) {
        compareAt(seededLevels(count, count), [1, 2, 7], `${count} levels`);
      }
    });
  });

  describe('the wasm gives the populations of the reference', () => {
    it.each([
      [1, 300],
      [27, 4],
      [29, 4],
      [59, 4],
      [61, 4],
      [127, 5],
      [129, 4],
      [TILE_LEVELS - 1, 3],
      [3 * TILE_LEVELS, 6],
    ])('from %i levels over %i minutes', (count, minutes) => {
      const start = seededLevels(count, count);
      expectSame(populations(start, minutes, WASM), populations(start, minutes, REFERENCE));
    });
  });

  describe('the wasm counts the bugs of each start as the reference does', () => {
    const compare = (starts, minutes) =>
      expectSame(
        countBugs(starts, minutes, WASM),
        countBugs(starts, minutes, REFERENCE),
        `${starts.length} starts, ${minutes} minutes`,
      );

    it('for any number of starts, around each half and whole slab', () => {
      for (const count of [0, 1, 2, ...[16, 32, 48, 64, 96, 128].flatMap((n) => around(n, 1))])
        compare(randomLayouts(count, count), 9);
    });

    it('at every minute up to 45, past the first flush of the counters, and at 200', () => {
      for (const minutes of [...range(0, 45), 200]) compare(randomLayouts(70, minutes), minutes);
    });

    it('for one start at every minute up to 300', () => {
      const counts = range(0, 300).map((minutes) => countBugs(Uint32Array.of(LAYOUT), minutes, WASM)[0]);
      expectSame(Uint32Array.from(counts), populations(LAYOUT, 300, REFERENCE));
    });

    it.each([1021, 1022, 1023, 13_000])(
      'and as evolve does at %i minutes, around the most that a row of depths can take',
      (minutes) => {
        const starts = randomLayouts(minutes < 2000 ? 65 : 2, minutes);
        expectSame(
          countBugs(starts, minutes, WASM),
          starts.map((start) => evolve(start, minutes, WASM).bugs),
        );
      },
    );
  });

  it.each([
    [1, 300, 1024],
    [1, 601, 2],
    [129, 9, 4],
    // Rows of 41 to 43 minutes and of 85, around each flush of the counters.
    [33, 83, 2],
    [33, 85, 2],
    [33, 85, 1],
    [TILE_LEVELS + 1, 6, 3],
  ])('gives the spacetime of the reference from %i levels over %i minutes, at size %i', (count, minutes, size) => {
    const start = seededLevels(count, count);
    expectSame(spacetime(start, minutes, { ...WASM, size }), spacetime(start, minutes, { ...REFERENCE, size }));
  });
});
