// `deepgrid/node`: threads and files.

export { type Checkpoint, readCheckpoint } from './checkpoint.js';
export { type FractalPngOptions, writeFractalPng } from './fractal-png.js';
export { writeGif } from './gif.js';
export type { JobOptions } from './job.js';
export { writePng } from './png.js';
export { evolveParallel, type ParallelOptions } from './threads/parallel.js';
