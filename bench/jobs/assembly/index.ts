// The recursive bugs kernels alone, for the build without SIMD.

export { SLAB_LEVELS } from '../../../assembly/bugs/slab';
export { countStarts, STARTS_MINUTES } from '../../../assembly/bugs/starts';
export { advanceTile, countTile, tallyLevels, tallyMinutes } from '../../../assembly/bugs/tile';
export { BUFFER_BYTES, INPUT, OUTPUT } from '../../../assembly/memory';
