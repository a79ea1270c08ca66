// The recursive bugs kernel alone, for the build without SIMD.
export { advanceTile, LEVELS_PER_WORD, MAX_TILE_LEVELS } from '../../assembly/bugs/tile';
export { INPUT, OUTPUT } from '../../assembly/memory';
