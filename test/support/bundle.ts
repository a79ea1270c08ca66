// What the tests of the engines import as `#bundle`. It is bundled because the reference engine is many times slower
// through Vite's module runner, and once for each build of the kernels (see rolldown.config.ts).

export { default as kernelBytes } from 'wasm:kernels';
export { recursiveCensus } from '../../src/bugs/recursive-census.js';
export { Run } from '../../src/bugs/run.js';
export { selectEngine } from '../../src/engines/select.js';
export { instantiate } from '../../src/engines/wasm/kernels.js';
export * from '../../src/index.js';
export { spacetime } from '../../src/pictures/index.js';
