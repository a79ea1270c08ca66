// `deepgrid/pictures`: states as pixel buffers and animation frames. It runs in Node and in browsers.

export { flatFrames, levelFrames, levelsPicture } from './bugs.js';
export { fractalFrames } from './fractal.js';
export { blockKinds } from './kinds.js';
export { type Colour, type Frame, imagePicture, overviewPicture, type Picture, toRgba } from './picture.js';
export { type Spacetime, type SpacetimeOptions, spacetime, spacetimePicture } from './spacetime.js';
