// Sizes follow from the start's size alone.

import { checkedCount, checkOptions, type Whole, withBigInts } from '../base/checks.js';
import { LIMITS } from '../base/limits.js';
import type { EngineOptions } from '../engines/select.js';
import { blockSizeOf, checkImage, type Image, startImage } from './image.js';

export interface FractalOptions extends EngineOptions {
  /** Any square image whose size is a multiple of 2 or 3. The default is `startImage()`. */
  start?: Image | undefined;
}

export function checkedIterations(iterations: Whole): number {
  return checkedCount('iterations', iterations, 0, LIMITS.iterations);
}

export function startOf(options?: FractalOptions): Image {
  checkOptions(options);
  if (options?.start === undefined) return startImage();
  checkImage(options.start, 'start');
  blockSizeOf(options.start);
  return options.start;
}

/** The iterations, of those asked for, that pass before the size is odd, and the size after them. */
export function leadInOf(start: Image, iterations: number): { leadIn: number; size: number } {
  let leadIn = 0;
  let size = start.width;
  for (; leadIn < iterations && size % 2 === 0; leadIn++) size = (size / 2) * 3;
  return { leadIn, size };
}

export function sizeAfter(start: Image, iterations: number): bigint {
  const { leadIn, size } = leadInOf(start, iterations);
  const rest = iterations - leadIn;
  const generations = Math.floor(rest / 3);
  return withBigInts(
    generations * Math.log2(3),
    () => (BigInt(size * [3, 4, 6][rest % 3]) * 3n ** BigInt(generations)) / 3n,
  );
}

/** The width and height of the image after some iterations. */
export function imageSize(iterations: Whole, options?: FractalOptions): bigint {
  return sizeAfter(startOf(options), checkedIterations(iterations));
}
