// The recursive bugs kernels alone, for the build without SIMD.
export { countStarts, STARTS_MINUTES } from '../../assembly/bugs/starts';
export { advanceTile, BY_LEVEL, BY_MINUTE, countTile, LEVELS_PER_WORD } from '../../assembly/bugs/tile';
export { BUFFER_BYTES, INPUT, OUTPUT } from '../../assembly/memory';
