// A block of up to 4×4 as a number, its key: pixel (row, column) is bit `row * size + column`.

import type { BlockSize } from '../engines/engine.js';
import { type Image, imageFrom } from './image.js';
import { orientations } from './transforms.js';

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

/** For each size, the keys that the single pixel at each bit has under the eight transforms. */
const pixelMoves: number[][][] = [];
/** Pure geometry, so it is shared by all rulebooks and filled in as keys come up. */
const known = new Array<readonly number[]>(16 + 512);

/** The block's key under each of `TRANSFORMS`. */
export function orientationKeys(key: number, size: BlockSize): readonly number[] {
  const place = size === 2 ? key : 16 + key;
  known[place] ??= moveEachPixel(key, size);
  return known[place];
}

function moveEachPixel(key: number, size: BlockSize): number[] {
  pixelMoves[size] ??= Array.from({ length: size * size }, (_, bit) =>
    orientations(imageOfKey(1 << bit, size)).map((moved) => keyAt(moved, 0, 0, size)),
  );
  const keys = [0, 0, 0, 0, 0, 0, 0, 0];
  pixelMoves[size].forEach((moves, bit) => {
    if ((key >> bit) & 1) for (let transform = 0; transform < 8; transform++) keys[transform] |= moves[transform];
  });
  return keys;
}
