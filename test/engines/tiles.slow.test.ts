// Runs that are too wide for one tile, against the reference.

import { describe, it } from 'vitest';
import { selectEngine } from '../../src/engines/select.js';
import { populations } from '../../src/index.js';
import { expectSame } from '../support/expect.js';
import { REFERENCE, range, seededLevels, WASM_ENGINES } from '../support/samples.js';
import { comparerOfLevels } from './compare.js';

describe.each(WASM_ENGINES)('the %s engine agrees with the reference', (engine) => {
  const WASM = { engine };
  const { tileLevels: TILE_LEVELS } = selectEngine(WASM).tiling;
  const compareAt = comparerOfLevels(WASM);

  it('where a run stops fitting one tile, two or three', () => {
    for (const count of [1, 2, 3].flatMap((tiles) => range(tiles * (TILE_LEVELS - 4) - 2, tiles * TILE_LEVELS + 1))) {
      compareAt(seededLevels(count, count), [1, 4], `${count} levels`);
    }
  });

  it('over several rounds of tiles, whose halos must suffice', () => {
    compareAt(seededLevels(TILE_LEVELS - 400, 7), [333, 399, 400, 401, 901], 'a run that outgrows its tile');
  });

  it('on the populations over several rounds of tiles', () => {
    const start = seededLevels(TILE_LEVELS + 1, TILE_LEVELS + 1);
    expectSame(populations(start, 450, WASM), populations(start, 450, REFERENCE));
  });
});
