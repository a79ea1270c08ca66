// `Image`, and the checks on one.

import { checkArray, checkInteger, checkObject, invalid, overLimit } from '../base/checks.js';
import { DeepgridError } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';
import type { BlockSize } from '../engines/engine.js';

export interface Image {
  width: number;
  height: number;
  /** 0 or 1 for each pixel, row by row. */
  pixels: Uint8Array;
}

/** The image that the puzzle starts from: `.#./..#/###`. */
export function startImage(): Image {
  return { width: 3, height: 3, pixels: new Uint8Array([0, 1, 0, 0, 0, 1, 1, 1, 1]) };
}

export function imageFrom(width: number, height: number, pixelAt: (x: number, y: number) => number): Image {
  const pixels = new Uint8Array(width * height);
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++) pixels[index++] = pixelAt(x, y);
  }
  return { width, height, pixels };
}

export function checkImage(image: Image, name = 'image'): void {
  checkImageShape(image, name);
  checkPixelValues(image, name);
}

export function checkImageShape(image: Image, name = 'image'): void {
  checkObject(name, image, 'an Image');
  const { width, height, pixels } = image;
  checkInteger(`${name}.width`, width, 1);
  checkInteger(`${name}.height`, height, 1);
  checkArea(`an image of ${width}×${height}`, width * height);
  checkArray(`${name}.pixels`, pixels, 'Uint8Array', width * height);
}

export function checkPixelValues({ pixels }: Image, name = 'image'): void {
  for (let index = 0; index < pixels.length; index++) {
    if (pixels[index] > 1) throw invalid(`${name}.pixels[${index}]`, '0 or 1', pixels[index]);
  }
}

export function checkArea(what: string, area: number, instead = 'take a window of it (renderWindow, --window)'): void {
  if (area > LIMITS.pixels) throw overLimit(what, '2^30 pixels in memory', instead);
}

/** The size of the blocks that an image splits into. */
export function blockSizeOf({ width, height }: Omit<Image, 'pixels'>): BlockSize {
  if (width === height && width % 2 === 0) return 2;
  if (width === height && width % 3 === 0) return 3;
  const cause = width === height ? 'its size is a multiple of neither 2 nor 3' : 'it is not square';
  throw new DeepgridError('cannot-split', `an image of ${width}×${height} cannot be split into blocks: ${cause}`);
}
