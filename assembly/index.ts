// The module's exports. src/engines/wasm/kernels.ts is their typed mirror.
export { firstRepeats } from './bugs/batch';
export { forgetCycles } from './bugs/cycles';
export { findRepeat } from './bugs/first-repeat';
export { stepLayouts } from './bugs/flat';
export { BAND_OVERRUN } from './fractal/band';
export { COUNT_ITERATIONS, countLit } from './fractal/count';
export { drawPatches } from './fractal/patches';
export { readRules, TEXT_CAPACITY } from './fractal/rule-text';
export { enhanceThrees, prepareThrees } from './fractal/threes';
export { enhanceTwos, prepareTwos } from './fractal/twos';
export * from './levels';
export { BATCH_LAYOUTS, PATCH_CAPACITY, PATCHES, RULES } from './memory';
