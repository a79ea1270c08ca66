// A block of up to 4×4 as a number, its key: pixel (row, column) is bit `row * size + column`.

import type { BlockSize } from '../engines/engine.js';
import { type Image, imageFrom } from './image.js';

/** The key of the block whose top left pixel is at (x, y). */
export function keyAt({ width, pixels }: Image, x: number, y: number, size: number): number {
  let key = 0;
  for (let row = 0, bit = 0; row < size; row++) {
    for (let column = 0; column < size; column++) key |= pixels[(y + row) * width + x + column] << bit++;
  }
  return key;
}

export function imageOfKey(key: number, size: number): Image {
  return imageFrom(size, size, (x, y) => (key >> (y * size + x)) & 1);
}

/** Every row that a block can have, by its bits. A narrower row is the beginning of one of these. */
const ROWS = '.... #... .#.. ##.. ..#. #.#. .##. ###. ...# #..# .#.# ##.# ..## #.## .### ####'.split(' ');

/** As in a rulebook: `.#./..#/###`. */
export function textOfKey(key: number, size: number): string {
  let text = ROWS[key & 15].slice(0, size);
  for (let row = 1; row < size; row++) text += `/${ROWS[(key >> (row * size)) & 15].slice(0, size)}`;
  return text;
}

export function keyOfText(text: string): number {
  let key = 0;
  for (let at = 0, bit = 0; at < text.length; at++) if (text[at] !== '/') key |= (text[at] === '#' ? 1 : 0) << bit++;
  return key;
}

/** Exchanges the bits of a mask with those so many places higher. */
function swapped(key: number, mask: number, distance: number): number {
  const differing = (key ^ (key >> distance)) & mask;
  return key ^ differing ^ (differing << distance);
}

const flipped = (key: number, size: BlockSize): number => swapped(key, size === 2 ? 0b01_01 : 0b001_001_001, size - 1);

/** A quarter turn clockwise is a mirroring in the diagonal, and then a flip. */
const turned = (key: number, size: BlockSize): number =>
  flipped(size === 2 ? swapped(key, 0b00_10, 1) : swapped(swapped(key, 0b100_010, 2), 0b100, 4), size);

function turnsOf(key: number, size: BlockSize): number[] {
  const quarter = turned(key, size);
  const half = turned(quarter, size);
  return [key, quarter, half, turned(half, size)];
}

/** Pure geometry, so it is shared by all rulebooks and filled in as keys come up. */
const known = new Array<readonly number[]>(16 + 512);

/** The block's key under each of `TRANSFORMS`. */
export function orientationKeys(key: number, size: BlockSize): readonly number[] {
  const place = size === 2 ? key : 16 + key;
  known[place] ??= turnsOf(key, size).concat(turnsOf(flipped(key, size), size));
  return known[place];
}
