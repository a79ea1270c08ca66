// 3×3 blocks to 4×4, four blocks at a time (see band.ts).
//
// A new block is 16 pixels, so TABLE holds it as one vector for each of the 512 keys, with 0x80 in every byte for a
// missing rule. Four such vectors, transposed as 32-bit lanes, are 16 pixels of each of the four new rows.

import { INPUT, OUTPUT, RULES, TABLE } from '../memory';
import { Bytes, checkBand } from './band';

const KEY_CONSTANTS: usize = memory.data<u32>([0x490049, (64 << 16) | 16, 0x4900]);

export function prepareThrees(): void {
  const bits = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128);
  for (let key: usize = 0; key < 512; key++) {
    const block = load<i32>(key * 4, RULES);
    const halves = i64x2(i64(u8(block)) * 0x0101010101010101, i64(u8(block >> 8)) * 0x0101010101010101);
    v128.store(key * 16, block < 0 ? i8x16.splat(-128) : i8x16.min_u(v128.and(halves, bits), i8x16.splat(1)), TABLE);
  }
}

export function enhanceThrees(blocksAcross: usize, blocksDown: usize): bool {
  checkBand(blocksAcross * blocksDown * 16);
  const width = blocksAcross * 3;
  const newWidth = blocksAcross * 4;
  const last = (blocksAcross - 1) & ~3;
  // Loaded, since V8 would rebuild a constant in every pass of the loop.
  const outerMask = v128.load32_splat(KEY_CONSTANTS);
  const outerWeights = v128.load32_splat(KEY_CONSTANTS, 4);
  const middleMask = v128.load32_splat(KEY_CONSTANTS, 8);
  const everyByte = i8x16.splat(-1);
  let seen = i8x16.splat(0);

  for (let blockRow: usize = 0; blockRow < blocksDown; blockRow++) {
    let inRow = Bytes.first((blocksAcross - last) * 4);
    for (let block = isize(last); block >= 0; block -= 4) {
      const from = INPUT + (blockRow * width + usize(block)) * 3;
      const upper = v128.load(from);
      const middle = v128.load(from + width);
      const lower = v128.load(from + width * 2);

      // A byte for each column, with its pixels at bits 0, 3 and 6; then a 32-bit lane for each block.
      const columns = v128.or(upper, v128.or(i16x8.shl(middle, 3), i16x8.shl(lower, 6)));
      const blocks = i8x16.swizzle(columns, i8x16(0, 1, 2, 2, 3, 4, 5, 5, 6, 7, 8, 8, 9, 10, 11, 11));
      // Sixteen times the key: the outer columns by a dot product, the middle one by a shift. The masks keep even
      // an unsound pixel inside the table.
      const outerColumns = i32x4.dot_i16x8_s(v128.and(blocks, outerMask), outerWeights);
      const offsets = v128.or(outerColumns, i32x4.shr_u(v128.and(blocks, middleMask), 3));
      const a = v128.load(usize(i32x4.extract_lane(offsets, 0)), TABLE);
      const b = v128.load(usize(i32x4.extract_lane(offsets, 1)), TABLE);
      const c = v128.load(usize(i32x4.extract_lane(offsets, 2)), TABLE);
      const d = v128.load(usize(i32x4.extract_lane(offsets, 3)), TABLE);

      // From a vector for each block to a vector for each row.
      const abTop = v128.shuffle<u32>(a, b, 0, 4, 1, 5);
      const cdTop = v128.shuffle<u32>(c, d, 0, 4, 1, 5);
      const abBottom = v128.shuffle<u32>(a, b, 2, 6, 3, 7);
      const cdBottom = v128.shuffle<u32>(c, d, 2, 6, 3, 7);
      const firstRow = v128.shuffle<u64>(abTop, cdTop, 0, 2);
      const to = OUTPUT + (blockRow * newWidth + usize(block)) * 4;
      v128.store(to, firstRow);
      v128.store(to + newWidth, v128.shuffle<u64>(abTop, cdTop, 1, 3));
      v128.store(to + newWidth * 2, v128.shuffle<u64>(abBottom, cdBottom, 0, 2));
      v128.store(to + newWidth * 3, v128.shuffle<u64>(abBottom, cdBottom, 1, 3));

      seen = v128.or(seen, v128.or(v128.or(upper, middle), v128.or(lower, v128.and(firstRow, inRow))));
      inRow = everyByte;
    }
  }
  return Bytes.allZeroOrOne(seen);
}
