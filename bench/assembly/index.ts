// The recursive bugs kernel alone, for the build without SIMD.
export { advanceTile, LEVELS_PER_WORD } from '../../assembly/bugs/tile';
export { INPUT, OUTPUT } from '../../assembly/memory';
