// 2×2 blocks to 3×3, sixteen blocks at a time (see band.ts).
//
// A key has 4 bits, so a vector is a whole look-up table and `swizzle` reads it for sixteen keys at once. TABLE has
// four vectors: the new block's three rows, as three bits each, and a flag for a missing rule.

import { INPUT, OUTPUT, RULES, TABLE } from '../memory';
import { Bytes, checkBand } from './band';

export function prepareTwos(): void {
  for (let key: usize = 0; key < 16; key++) {
    const block = load<i32>(key * 4, RULES);
    for (let row = 0; row < 3; row++) store<u8>(key + usize(row) * 16, (block >> (3 * row)) & 7, TABLE);
    store<u8>(key, i32(block < 0), TABLE + 48);
  }
}

class Twos {
  /** Each 16-bit lane holds a block's two columns; the result holds its key. */
  @inline static keys(upper: v128, lower: v128, lowByte: v128): v128 {
    const columns = v128.or(upper, i16x8.shl(lower, 2));
    return v128.and(v128.or(columns, i16x8.shr_u(columns, 7)), lowByte);
  }

  /** Writes 16 pixels. Each byte of `triples` holds a block's row, and `bits` picks the pixel's bit from it. */
  @inline static store(at: usize, triples: v128, bits: v128, one: v128): void {
    v128.store(at, i8x16.min_u(v128.and(triples, bits), one));
  }
}

export function enhanceTwos(blocksAcross: usize, blocksDown: usize): bool {
  checkBand(blocksAcross * blocksDown * 9);
  const width = blocksAcross * 2;
  const newWidth = blocksAcross * 3;
  const last = (blocksAcross - 1) & ~15;
  const lowByte = i16x8.splat(0xff);
  const one = i8x16.splat(1);
  const leftBits = i8x16(1, 2, 4, 1, 2, 4, 1, 2, 4, 1, 2, 4, 1, 2, 4, 1);
  const middleBits = i8x16(2, 4, 1, 2, 4, 1, 2, 4, 1, 2, 4, 1, 2, 4, 1, 2);
  const rightBits = i8x16(4, 1, 2, 4, 1, 2, 4, 1, 2, 4, 1, 2, 4, 1, 2, 4);
  let pixels = i8x16.splat(0);
  let missing = pixels;

  for (let blockRow: usize = 0; blockRow < blocksDown; blockRow++) {
    let inRow = Bytes.first(blocksAcross - last);
    for (let block = isize(last); block >= 0; block -= 16) {
      const from = INPUT + (blockRow * width + usize(block)) * 2;
      const upperLeft = v128.load(from);
      const upperRight = v128.load(from, 16);
      const lowerLeft = v128.load(from + width);
      const lowerRight = v128.load(from + width, 16);
      pixels = v128.or(pixels, v128.or(v128.or(upperLeft, upperRight), v128.or(lowerLeft, lowerRight)));

      // A byte for each block.
      const leftKeys = Twos.keys(upperLeft, lowerLeft, lowByte);
      const keys = i8x16.narrow_i16x8_u(leftKeys, Twos.keys(upperRight, lowerRight, lowByte));
      missing = v128.or(missing, v128.and(i8x16.swizzle(v128.load(TABLE + 48), keys), inRow));
      inRow = one;

      // Each block's byte three times over, once for each pixel of a new row.
      let to = OUTPUT + (blockRow * newWidth + usize(block)) * 3;
      for (let row: usize = 0; row < 3; row++, to += newWidth) {
        const rows = i8x16.swizzle(v128.load(row * 16, TABLE), keys);
        const left = i8x16.shuffle(rows, rows, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5);
        const middle = i8x16.shuffle(rows, rows, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8, 9, 9, 9, 10, 10);
        const right = i8x16.shuffle(rows, rows, 10, 11, 11, 11, 12, 12, 12, 13, 13, 13, 14, 14, 14, 15, 15, 15);
        Twos.store(to, left, leftBits, one);
        Twos.store(to + 16, middle, middleBits, one);
        Twos.store(to + 32, right, rightBits, one);
      }
    }
  }
  return Bytes.allZeroOrOne(pixels) && !v128.any_true(missing);
}
