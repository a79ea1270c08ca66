// Reads a rulebook that is written as the puzzle writes it, and checks every byte.
//
//   .#./..#/### => #..#/..../..../#..#      A rule is two or three overlapping vectors. Comparing with `#` and taking
//   |--------------|                        the `bitmask` gives its pixels. With each `#` turned back into `.`, it
//                  |--------------|         must equal a blank rule. The differences are collected, and tested once
//                     |--------------|      at the end.
//
// INPUT holds the text as UTF-8. OUTPUT receives an i32 for each rule: its size at bit 25, the key of its left side
// at bit 16, and that of its right side at bit 0.

import { BUFFER_BYTES, INPUT, OUTPUT } from '../memory';

/** The room after a text lets a rule that is cut off be read, and declined, like any other. */
export const TEXT_CAPACITY: usize = BUFFER_BYTES - 64;

const BLANK_TWO = '../.. => .../.../...';
const BLANK_THREE = '.../.../... => ..../..../..../....';
const TWO_LENGTH: usize = 20;
const THREE_LENGTH: usize = 34;

const HASH: i8 = 0x23;
const DOT: i8 = 0x2e;
const SLASH: u8 = 0x2f;
const LF: u32 = 0x0a;
const CR: u32 = 0x0d;
const BYTE_ORDER_MARK: u32 = 0xbfbbef;

class Text {
  /** Sixteen characters of a constant, which AssemblyScript keeps as UTF-16. */
  @inline static bytesOf(constant: string, first: usize): v128 {
    const at = changetype<usize>(constant) + 2 * first;
    return i8x16.narrow_i16x8_u(v128.load(at), v128.load(at, 16));
  }

  /** Zero where the bytes are those of a rule. */
  @inline static differences(bytes: v128, isHash: v128, hashToDot: v128, blank: v128): v128 {
    return v128.xor(v128.xor(bytes, blank), v128.and(isHash, hashToDot));
  }

  /** Three rows of `size` bits, without the bit of the `/` between them. */
  @inline static threeRows(bits: i32, size: i32): i32 {
    const row = (1 << size) - 1;
    return (bits & row) | ((bits >> 1) & (row << size)) | ((bits >> 2) & (row << (2 * size)));
  }
}

/** Returns the number of rules, or 0 for a text in any other form. */
export function readRules(length: usize): usize {
  assert(length <= TEXT_CAPACITY, 'the text does not fit INPUT');
  let at = length >= 3 && (load<u32>(INPUT) & 0xffffff) === BYTE_ORDER_MARK ? INPUT + 3 : INPUT;
  let end = INPUT + length;
  while (end > at && (load<u8>(end - 1) === LF || load<u8>(end - 1) === CR)) end--;

  // Every line must end as the first does. The last line is given that ending too.
  const isCrlf = load<u8>(at + (load<u8>(at, 2) === SLASH ? TWO_LENGTH : THREE_LENGTH)) === CR;
  const ending = isCrlf ? CR | (LF << 8) : LF;
  const endingMask: u32 = isCrlf ? 0xffff : 0xff;
  const endingLength: usize = isCrlf ? 2 : 1;
  store<u16>(end, ending);

  const hash = i8x16.splat(HASH);
  const hashToDot = i8x16.splat(HASH ^ DOT);
  const blankLeft = Text.bytesOf(BLANK_THREE, 0);
  const blankRight = Text.bytesOf(BLANK_THREE, 15);
  const blankEnd = Text.bytesOf(BLANK_THREE, 18);
  let wrong = i8x16.splat(0);
  let wrongEnding: u32 = 0;
  let rule = OUTPUT;

  for (; at < end; rule += 4) {
    const left = v128.load(at);
    const leftLit = i8x16.eq(left, hash);
    const from = i8x16.bitmask(leftLit);
    if (load<u8>(at, 2) === SLASH) {
      const right = v128.load(at, 4);
      const rightLit = i8x16.eq(right, hash);
      wrong = v128.or(wrong, Text.differences(left, leftLit, hashToDot, Text.bytesOf(BLANK_TWO, 0)));
      wrong = v128.or(wrong, Text.differences(right, rightLit, hashToDot, Text.bytesOf(BLANK_TWO, 4)));
      const to = Text.threeRows(i8x16.bitmask(rightLit) >> 5, 3);
      store<i32>(rule, (2 << 25) | (((from & 3) | ((from >> 1) & 12)) << 16) | to);
      at += TWO_LENGTH;
    } else {
      const right = v128.load(at, 15);
      const last = v128.load(at, 18);
      const rightLit = i8x16.eq(right, hash);
      const lastLit = i8x16.eq(last, hash);
      wrong = v128.or(wrong, Text.differences(left, leftLit, hashToDot, blankLeft));
      wrong = v128.or(wrong, Text.differences(right, rightLit, hashToDot, blankRight));
      wrong = v128.or(wrong, Text.differences(last, lastLit, hashToDot, blankEnd));
      const to = Text.threeRows(i8x16.bitmask(rightLit), 4) | (i8x16.bitmask(lastLit) & 0xf000);
      store<i32>(rule, (3 << 25) | (Text.threeRows(from, 3) << 16) | to);
      at += THREE_LENGTH;
    }
    wrongEnding |= (u32(load<u16>(at)) & endingMask) ^ ending;
    at += endingLength;
  }
  return wrongEnding !== 0 || v128.any_true(wrong) ? 0 : (rule - OUTPUT) / 4;
}
