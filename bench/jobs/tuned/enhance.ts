// The JavaScript version of assembly/fractal/twos.ts and threes.ts: a key, a look-up and whole rows at a time. With no vectors, a
// row is one 32-bit load or store. They check their input as the kernels do.

import { type Image, parseImage, type Rulebook, variants } from '../../../src/index.js';

/** For each block size and key, four rows of the new block as bytes. A missing rule has bytes that are no pixels. */
export type TunedTables = Readonly<Record<2 | 3, Int32Array>>;

const NOT_PIXELS = ~0x01010101;

/** Made once for a rulebook, as the library keeps its own. */
export function tunedTables({ rules }: Rulebook): TunedTables {
  const tables = { 2: new Int32Array(4 * 16).fill(-1), 3: new Int32Array(4 * 512).fill(-1) };
  for (const { from, to } of rules) {
    const rows = to
      .split('/')
      .map((row) => [...row].reduce((bytes, cell, x) => bytes | (Number(cell === '#') << (8 * x)), 0));
    for (const { width, pixels } of variants(parseImage(from))) {
      tables[width === 2 ? 2 : 3].set(rows, 4 * pixels.reduce((key, pixel, bit) => key | (pixel << bit), 0));
    }
  }
  return tables;
}

export function tunedEnhance(tables: TunedTables, { width, pixels }: Image, into?: Uint8Array): Image {
  const isEven = width % 2 === 0;
  const blocks = width / (isEven ? 2 : 3);
  const size = width + blocks;
  const result = into ?? new Uint8Array(size * size);
  const to = new DataView(result.buffer, result.byteOffset, result.length);
  const from = new DataView(pixels.buffer, pixels.byteOffset, pixels.length);
  const seen = isEven ? twos(tables[2], from, to, blocks) : threes(tables[3], from, to, blocks);
  if (seen & NOT_PIXELS) throw new Error('a pixel is neither 0 nor 1, or a block has no rule');
  return { width: size, height: size, pixels: result };
}

function twos(table: Int32Array, from: DataView, to: DataView, blocks: number): number {
  const width = 2 * blocks;
  const newWidth = 3 * blocks;
  let seen = 0;
  for (let row = 0; row < blocks; row++) {
    for (let column = 0, at = 2 * row * width, out = 3 * row * newWidth; column < blocks; column++, at += 2, out += 3) {
      const four = from.getUint16(at, true) | (from.getUint16(at + width, true) << 16);
      const entry = (Math.imul(four, 0x10204080) >>> 28) << 2;
      seen |= four | table[entry];
      if (column + 1 < blocks) {
        // The fourth byte is overwritten by the next block.
        to.setInt32(out, table[entry], true);
        to.setInt32(out + newWidth, table[entry + 1], true);
        to.setInt32(out + 2 * newWidth, table[entry + 2], true);
      } else {
        for (let y = 0; y < 3; y++) {
          to.setUint16(out + y * newWidth, table[entry + y], true);
          to.setUint8(out + y * newWidth + 2, table[entry + y] >> 16);
        }
      }
    }
  }
  return seen;
}

function threes(table: Int32Array, from: DataView, to: DataView, blocks: number): number {
  const width = 3 * blocks;
  const newWidth = 4 * blocks;
  let seen = 0;
  for (let row = 0; row < blocks; row++) {
    for (let column = 0, at = 3 * row * width, out = 4 * row * newWidth; column < blocks; column++, at += 3, out += 4) {
      // The last row is read from a byte earlier, so as never to pass the end of the image.
      const upper = from.getInt32(at, true) & 0xffffff;
      const middle = from.getInt32(at + width, true) & 0xffffff;
      const lower = from.getInt32(at + 2 * width - 1, true) >>> 8;
      const columns = upper | (middle << 3) | (lower << 6);
      const entry = ((columns & 0x49) << 2) | ((columns & 0x4900) >> 5) | ((columns & 0x490000) >> 12);
      seen |= upper | middle | lower | table[entry];
      to.setInt32(out, table[entry], true);
      to.setInt32(out + newWidth, table[entry + 1], true);
      to.setInt32(out + 2 * newWidth, table[entry + 2], true);
      to.setInt32(out + 3 * newWidth, table[entry + 3], true);
    }
  }
  return seen;
}
