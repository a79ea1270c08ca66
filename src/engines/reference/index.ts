import type { Engine } from '../engine.js';
import { advance, advanceTile, countBugs, firstRepeat, firstRepeats, stepFlat } from './bugs.js';
import { drawTiles, enhance } from './fractal.js';

/** The rules in plain TypeScript: the oracle for the tests, and the engine where WebAssembly cannot run. */
export const referenceEngine: Engine = {
  name: 'reference',
  stepFlat,
  firstRepeat,
  firstRepeats,
  advance,
  advanceTile,
  countBugs,
  // The oracle takes no shortcuts.
  readRules: () => undefined,
  countLit: () => undefined,
  enhance,
  drawTiles,
};
