// 2×2 blocks to 3×3, sixteen blocks at a time (see band.ts).
//
// A key has 4 bits, so a vector is a whole look-up table and `swizzle` reads it for sixteen keys at once. TABLE has
// a vector for each of the new block's three rows: three bits for each key, or MISSING.

import { INPUT, OUTPUT, RULES, TABLE } from '../memory';
import { Bytes, checkBand } from './band';

const MISSING: i8 = 8;

/** Which bit of a block's row each pixel takes, along a new row. */
const PIXEL_BITS: usize = memory.data<u8>([1, 2, 4, 1, 2, 4, 1, 2, 4, 1, 2, 4, 1, 2, 4, 1, 2, 4]);
const LOW_BYTE: usize = memory.data<u16>([0xff]);

export function prepareTwos(): void {
  for (let key: usize = 0; key < 16; key++) {
    const block = load<i32>(key * 4, RULES);
    for (let row = 0; row < 3; row++) {
      store<u8>(key + usize(row) * 16, block < 0 ? i32(MISSING) : (block >> (3 * row)) & 7, TABLE);
    }
  }
}

class Twos {
  /** Each 16-bit lane holds a block's two columns; the result holds its key. */
  @inline static keys(upper: v128, lower: v128, lowByte: v128): v128 {
    const columns = v128.or(upper, i16x8.shl(lower, 2));
    return v128.and(v128.or(columns, i16x8.shr_u(columns, 7)), lowByte);
  }

  /** Writes 48 pixels. Each byte of `rows` holds a block's row: it is repeated three times, and each copy keeps one bit. */
  @inline static storeRow(at: usize, rows: v128, leftBits: v128, middleBits: v128, rightBits: v128, one: v128): void {
    // With constant indices, V8 makes quicker code of a swizzle than of a shuffle.
    const left = i8x16.swizzle(rows, i8x16(0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5));
    const middle = i8x16.swizzle(rows, i8x16(5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8, 9, 9, 9, 10, 10));
    const right = i8x16.swizzle(rows, i8x16(10, 11, 11, 11, 12, 12, 12, 13, 13, 13, 14, 14, 14, 15, 15, 15));
    v128.store(at, i8x16.min_u(v128.and(left, leftBits), one));
    v128.store(at, i8x16.min_u(v128.and(middle, middleBits), one), 16);
    v128.store(at, i8x16.min_u(v128.and(right, rightBits), one), 32);
  }
}

export function enhanceTwos(blocksAcross: usize, blocksDown: usize): bool {
  checkBand(blocksAcross * blocksDown * 9);
  const width = blocksAcross * 2;
  const newWidth = blocksAcross * 3;
  const last = (blocksAcross - 1) & ~15;
  // Loaded, since V8 would rebuild a constant in every pass of the loop.
  const leftBits = v128.load(PIXEL_BITS);
  const middleBits = v128.load(PIXEL_BITS, 1);
  const rightBits = v128.load(PIXEL_BITS, 2);
  const one = v128.load8_splat(PIXEL_BITS);
  const lowByte = v128.load16_splat(LOW_BYTE);
  const everyByte = i8x16.splat(-1);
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
      const topRows = i8x16.swizzle(v128.load(TABLE), keys);
      missing = v128.or(missing, v128.and(topRows, inRow));
      inRow = everyByte;

      const to = OUTPUT + (blockRow * newWidth + usize(block)) * 3;
      Twos.storeRow(to, topRows, leftBits, middleBits, rightBits, one);
      Twos.storeRow(to + newWidth, i8x16.swizzle(v128.load(TABLE + 16), keys), leftBits, middleBits, rightBits, one);
      Twos.storeRow(
        to + 2 * newWidth,
        i8x16.swizzle(v128.load(TABLE + 32), keys),
        leftBits,
        middleBits,
        rightBits,
        one,
      );
    }
  }
  return Bytes.allZeroOrOne(pixels) && !v128.any_true(v128.and(missing, i8x16.splat(MISSING)));
}
