// The eight ways to turn and flip an image. keys.ts does the same to a block's key.

import { checkFlag, checkInteger, checkObject } from '../base/checks.js';
import { checkImage, type Image, imageFrom } from './image.js';

/** Mirrors left and right. */
export function flipHorizontal(image: Image): Image {
  checkImage(image);
  const { width, height, pixels } = image;
  return imageFrom(width, height, (x, y) => pixels[y * width + (width - 1 - x)]);
}

/** Mirrors top and bottom. */
export function flipVertical(image: Image): Image {
  checkImage(image);
  const { width, height, pixels } = image;
  return imageFrom(width, height, (x, y) => pixels[(height - 1 - y) * width + x]);
}

export function rotateClockwise(image: Image): Image {
  checkImage(image);
  const { width, height, pixels } = image;
  return imageFrom(height, width, (x, y) => pixels[(height - 1 - x) * width + y]);
}

export function rotateCounterClockwise(image: Image): Image {
  checkImage(image);
  const { width, height, pixels } = image;
  return imageFrom(height, width, (x, y) => pixels[x * width + (width - 1 - y)]);
}

/** A horizontal flip, if any, and then quarter turns clockwise. */
export interface Transform {
  readonly flipped: boolean;
  readonly turns: 0 | 1 | 2 | 3;
}

/** The simplest first. */
export const TRANSFORMS: readonly Transform[] = [false, true].flatMap((flipped) =>
  ([0, 1, 2, 3] as const).map((turns) => ({ flipped, turns })),
);

/** The image under each of `TRANSFORMS`, in that order. */
export function orientations(image: Image): Image[] {
  return [{ ...image, pixels: new Uint8Array(image.pixels) }, flipHorizontal(image)].flatMap((unturned) => {
    const quarter = rotateClockwise(unturned);
    return [unturned, quarter, rotateClockwise(quarter), rotateCounterClockwise(unturned)];
  });
}

export function sameImage(a: Image, b: Image): boolean {
  return a.width === b.width && a.height === b.height && a.pixels.every((pixel, index) => pixel === b.pixels[index]);
}

/** The distinct images that turning and flipping give, starting with a copy of the image itself. */
export function variants(image: Image): Image[] {
  checkImage(image);
  const all = orientations(image);
  return all.filter((variant, index) => all.findIndex((other) => sameImage(variant, other)) === index);
}

/** In words, such as "flipped, then turned 90° clockwise". */
export function describeTransform(transform: Transform): string {
  checkObject('transform', transform, 'a Transform');
  const { flipped, turns } = transform;
  checkFlag('transform.flipped', flipped);
  checkInteger('transform.turns', turns, 0, 3);
  const turn = `turned ${['', '90° clockwise', '180°', '90° counter-clockwise'][turns]}`;
  if (turns === 0) return flipped ? 'flipped left to right' : 'as written';
  return flipped ? `flipped left to right, then ${turn}` : turn;
}
