// The fractal, a block or a pixel at a time.

import { type BlockSize, type Mosaic, NO_RULE, type RuleTable } from '../engine.js';

export function enhance(
  pixels: Uint8Array,
  size: number,
  blockSize: BlockSize,
  rules: RuleTable,
  into: Uint8Array,
): boolean {
  const blocks = size / blockSize;
  const newBlockSize = blockSize + 1;
  const newSize = blocks * newBlockSize;
  for (let blockRow = 0; blockRow < blocks; blockRow++) {
    for (let blockColumn = 0; blockColumn < blocks; blockColumn++) {
      const from = (blockRow * size + blockColumn) * blockSize;
      const to = (blockRow * newSize + blockColumn) * newBlockSize;
      const key = blockSize === 2 ? keyOfTwo(pixels, from, size) : keyOfThree(pixels, from, size);
      const block = key < 0 ? NO_RULE : rules[key];
      if (block === NO_RULE) return false;
      if (blockSize === 2) writeThree(into, to, newSize, block);
      else writeFour(into, to, newSize, block);
    }
  }
  return true;
}

/** Negative unless the pixel is 0 or 1, which carries over to any key that it is part of. */
function bit(pixel: number, position: number): number {
  return pixel > 1 ? -1 : pixel << position;
}

function keyOfTwo(pixels: Uint8Array, at: number, stride: number): number {
  return bit(pixels[at], 0) | bit(pixels[at + 1], 1) | bit(pixels[at + stride], 2) | bit(pixels[at + stride + 1], 3);
}

function keyOfThree(pixels: Uint8Array, start: number, stride: number): number {
  let key = 0;
  for (let at = start, position = 0; position < 9; at += stride, position += 3) {
    key |= bit(pixels[at], position) | bit(pixels[at + 1], position + 1) | bit(pixels[at + 2], position + 2);
  }
  return key;
}

function writeThree(pixels: Uint8Array, start: number, stride: number, key: number): void {
  for (let row = 0, at = start, bits = key; row < 3; row++, at += stride, bits >>= 3) {
    pixels[at] = bits & 1;
    pixels[at + 1] = (bits >> 1) & 1;
    pixels[at + 2] = (bits >> 2) & 1;
  }
}

function writeFour(pixels: Uint8Array, start: number, stride: number, key: number): void {
  for (let row = 0, at = start, bits = key; row < 4; row++, at += stride, bits >>= 4) {
    pixels[at] = bits & 1;
    pixels[at + 1] = (bits >> 1) & 1;
    pixels[at + 2] = (bits >> 2) & 1;
    pixels[at + 3] = (bits >> 3) & 1;
  }
}

export function drawPatches(
  { patches, patchSize, grid, columns, left, top, width, height }: Mosaic,
  into: Uint8Array,
): void {
  let to = 0;
  for (let y = top; y < top + height; y++) {
    const rowEnd = to + width;
    for (let place = Math.floor(y / patchSize) * columns, x = left; to < rowEnd; place++, x = 0) {
      const rowOfPatch = (grid[place] * patchSize + (y % patchSize)) * patchSize;
      while (x < patchSize && to < rowEnd) into[to++] = patches[rowOfPatch + x++];
    }
  }
}
