// The module's exports. src/engines/wasm/kernels.ts is their typed mirror.
export { firstRepeats } from './bugs/batch';
export { forgetCycles } from './bugs/cycles';
export { findRepeat } from './bugs/first-repeat';
export { stepLayouts } from './bugs/flat';
export { SLAB_LEVELS } from './bugs/slab';
export { countStarts, STARTS_MINUTES } from './bugs/starts';
export { advanceTile, countTile, tallyLevels, tallyMinutes } from './bugs/tile';
export { BAND_OVERRUN } from './fractal/band';
export { COUNT_ITERATIONS, countLit } from './fractal/count';
export { drawPatches } from './fractal/patches';
export { readRules, TEXT_CAPACITY } from './fractal/rule-text';
export { enhanceThrees, prepareThrees } from './fractal/threes';
export { enhanceTwos, prepareTwos } from './fractal/twos';
export { BATCH_LAYOUTS, BUFFER_BYTES, INPUT, OUTPUT, PATCH_CAPACITY, PATCHES, RULES } from './memory';
