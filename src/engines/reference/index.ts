import type { Engine } from '../engine.js';
import { advance, advanceTile, countBugs, fillMasks, firstRepeat, firstRepeats, stepFlat } from './bugs.js';
import { drawPatches, enhance } from './fractal.js';

/** The rules in plain TypeScript: the oracle for the tests, and the engine where WebAssembly cannot run. */
export function loadReferenceEngine(): Engine {
  fillMasks();
  return {
    name: 'reference',
    stepFlat,
    firstRepeat,
    firstRepeats,
    // Small tiles and short rounds, so that a long run can report and stop often. The oracle takes no shortcuts.
    tiling: { tileLevels: 1024, slabLevels: 1, roundMinutes: 16, skipsRepeats: false },
    advanceTile,
    isShortRun: (_, minutes) => minutes <= 4096,
    advanceShortRun: advance,
    countBugs,
    enhance,
    drawPatches,
  };
}
