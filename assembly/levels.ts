// The exports of the recursive bugs. The wide build, and the benchmark's build without SIMD, have only these.
export { SLAB_LEVELS } from './bugs/slab';
export { countStarts, STARTS_MINUTES } from './bugs/starts';
export { advanceTile, countTile, tallyLevels, tallyMinutes } from './bugs/tile';
export { BUFFER_BYTES, INPUT, OUTPUT } from './memory';
