// The fractal's iterations, a step to a frame: the image, its split, the blocks that match, their merge.

import { overLimit, type Whole } from '../base/checks.js';
import { blockSizeOf } from '../fractal/image.js';
import { type FractalOptions, type Image, imageSize, LIMITS, type RulebookLike, render } from '../index.js';
import type { Frame } from './picture.js';
import { blankPicture, CAPTION_HEIGHT, drawCaption, fillBox, INK, MARGIN } from './sketch.js';

const SIDE = 540;

interface Step {
  readonly title: string;
  /** The size of the blocks to set apart; the image's own size for none. */
  readonly blockSize: number;
  readonly ink: number;
  readonly delay: number;
}

function drawStep(image: Image, { title, blockSize, ink, delay }: Step): Frame {
  const size = image.width;
  const gaps = size / blockSize - 1;
  const pitch = Math.floor(SIDE / (size + gaps / 2));
  const gap = Math.floor(pitch / 2);
  const inset = Math.floor((SIDE - size * pitch - gaps * gap) / 2);
  const offset = (pixel: number): number => inset + pixel * pitch + Math.floor(pixel / blockSize) * gap;
  const width = pitch - (pitch >= 8 ? Math.ceil(pitch / 24) : 0);

  const picture = blankPicture(SIDE + 2 * MARGIN, CAPTION_HEIGHT + SIDE + MARGIN);
  drawCaption(picture, title, `${size}×${size}   lit: ${image.pixels.reduce((lit, pixel) => lit + pixel, 0)}`);
  image.pixels.forEach((pixel, index) => {
    const box = { x: MARGIN + offset(index % size), y: CAPTION_HEIGHT + offset(Math.floor(index / size)), width };
    fillBox(picture, box, pixel ? ink : INK.empty);
  });
  return { ...picture, delay };
}

/** The start, then three frames for each iteration: split, match and merge. */
export function fractalFrames(rulebook: RulebookLike, iterations: Whole, options?: FractalOptions): Iterable<Frame> {
  if (imageSize(iterations, options) > LIMITS.animationSize) {
    const limit = `${LIMITS.animationSize}×${LIMITS.animationSize} pixels (iteration 10 from the usual start)`;
    throw overLimit(`an animation up to iteration ${iterations}`, limit, 'draw a still picture (--png)');
  }
  const last = Number(iterations);
  const only = { engine: options?.engine, start: options?.start };
  const images = Array.from({ length: last + 1 }, (_, iteration) => render(rulebook, iteration, only));
  return {
    *[Symbol.iterator]() {
      yield drawStep(images[0], { title: 'Start', blockSize: images[0].width, ink: INK.lit, delay: 1000 });
      for (let iteration = 1; iteration <= last; iteration++) {
        const [before, after] = images.slice(iteration - 1);
        const blockSize = blockSizeOf(before);
        const name = `Iteration ${iteration}:`;
        const delay = iteration === last ? 3000 : 1000;
        yield drawStep(before, { title: `${name} split`, blockSize, ink: INK.lit, delay: 800 });
        yield drawStep(after, { title: `${name} match`, blockSize: blockSize + 1, ink: INK.accent, delay: 800 });
        yield drawStep(after, { title: `${name} merge`, blockSize: after.width, ink: INK.lit, delay });
      }
    },
  };
}
