// Blocks that turn or flip into one another are a class, and share a rule.
//
// CLASS_OF_TWO and CLASS_OF_THREE hold a byte for each key: 1 to 6 for the 2×2 blocks, and 7 to 108 for the 3×3 ones.
// They depend on no input, and are filled in at first use. RIGHT_SIDES holds an i32 for each class: the key of
// its rule's right side, or -1.

import { CLASS_OF_THREE, CLASS_OF_TWO, KINDS, OUTPUT, RIGHT_SIDES } from '../memory';

/** The block mirrored in its diagonal, or else left to right. Taking turns, the two give all eight orientations. */
function mirrored(key: i32, size: i32, inDiagonal: bool): i32 {
  let result = 0;
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++, key >>= 1) {
      result |= (key & 1) << (inDiagonal ? column * size + row : row * size + size - 1 - column);
    }
  }
  return result;
}

function numberClasses(table: usize, size: i32, next: i32): void {
  for (let key = 0; key < 1 << (size * size); key++) {
    if (load<u8>(table + usize(key)) !== 0) continue;
    for (let turn = 0, member = key; turn < 8; turn++, member = mirrored(member, size, bool(turn & 1))) {
      store<u8>(table + usize(member), next);
    }
    next++;
  }
}

/** Stores each of the rules in OUTPUT (see rule-text.ts) under its class. Returns false if two of them disagree. */
export function storeRules(count: usize): bool {
  if (load<u8>(CLASS_OF_TWO) === 0) {
    numberClasses(CLASS_OF_TWO, 2, 1);
    numberClasses(CLASS_OF_THREE, 3, 7);
  }
  for (let at = RIGHT_SIDES; at < KINDS; at += 16) v128.store(at, i32x4.splat(-1));
  for (let at = OUTPUT; at < OUTPUT + count * 4; at += 4) {
    const rule = load<i32>(at);
    // Bit 25 is set for size 3, whose table follows the 16 bytes of the other.
    const place = usize(load<u8>(usize(((rule >> 16) & 511) + ((rule >> 21) & 16)), CLASS_OF_TWO)) * 4;
    const earlier = load<i32>(place, RIGHT_SIDES);
    if (earlier >= 0 && earlier !== (rule & 0xffff)) return false;
    store<i32>(place, rule & 0xffff, RIGHT_SIDES);
  }
  return true;
}
