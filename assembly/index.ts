// The module's exports. src/engines/wasm/kernels.ts is their typed mirror.
export { BATCH_LAYOUTS, firstRepeats } from './bugs/batch';
export { forgetCycles } from './bugs/cycles';
export { findRepeat } from './bugs/first-repeat';
export { stepLayouts } from './bugs/flat';
export { advanceTile, LEVELS_PER_WORD } from './bugs/tile';
export { RULES } from './fractal/band';
export { enhanceThrees, prepareThrees } from './fractal/threes';
export { drawTiles, TILES } from './fractal/tiles';
export { enhanceTwos, prepareTwos } from './fractal/twos';
export { INPUT, OUTPUT } from './memory';
