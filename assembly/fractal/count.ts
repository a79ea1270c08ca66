// The lit pixels that a 3×3 block grows into, with no image made.
//
// In a generation of three iterations a block becomes nine, each the right side of a 2×2 rule. So there are seven
// kinds of block: the start is kind 0, and the others are numbered by the class of their rule (see classes.ts). A
// kind's lit pixels are the sum of its children's a generation earlier.
//
// KINDS holds 16 bytes for each kind: its nine children, then its lit pixels after 0, 1 and 2 iterations. LIT holds
// two tables, which take turns, of an f64x2 for each kind. The two lanes count towards two different iterations.

import { CLASS_OF_THREE, CLASS_OF_TWO, KINDS, LIT, OUTPUT, RIGHT_SIDES } from '../memory';
import { storeRules } from './classes';

/** After 15 generations and two iterations a block has 36 · 9^15 pixels, and a double is still exact. */
export const COUNT_ITERATIONS: u32 = 47;

const KIND_COUNT: usize = 7;
const LIT_TABLE_BYTES: usize = 8 * 16;
const OWN_LIT: usize = 9;

class Block {
  /** The class of the 2×2 block in the lowest two bits of two rows. */
  @inline static classOf(upper: i32, lower: i32): usize {
    return usize(load<u8>(usize((upper & 3) | ((lower & 3) << 2)), CLASS_OF_TWO));
  }

  @inline static rightSide(blockClass: usize): i32 {
    return load<i32>(blockClass * 4, RIGHT_SIDES);
  }

  /** Stores the classes of the three blocks in two rows of six pixels. */
  @inline static storeChildren(at: usize, upper: i32, lower: i32): void {
    store<u8>(at, Block.classOf(upper, lower));
    store<u8>(at, Block.classOf(upper >> 2, lower >> 2), 1);
    store<u8>(at, Block.classOf(upper >> 4, lower >> 4), 2);
  }

  /** One row of two 3×3 blocks that lie side by side. */
  @inline static rowOfSix(left: i32, right: i32, row: i32): i32 {
    return ((left >> (3 * row)) & 7) | (((right >> (3 * row)) & 7) << 3);
  }

  /** Adds up the three children from `at` on. */
  @inline static sumOfThree(at: usize, lit: usize): v128 {
    const two = f64x2.add(v128.load(lit + usize(load<u8>(at)) * 16), v128.load(lit + usize(load<u8>(at, 1)) * 16));
    return f64x2.add(two, v128.load(lit + usize(load<u8>(at, 2)) * 16));
  }
}

/** Takes a block through one generation, and fills in its entry. Returns false if a rule is missing. */
function describeKind(entry: usize, three: i32): bool {
  if (three < 0) return false;
  const four = Block.rightSide(usize(load<u8>(usize(three), CLASS_OF_THREE)));
  const topLeft = Block.rightSide(Block.classOf(four, four >> 4));
  const topRight = Block.rightSide(Block.classOf(four >> 2, four >> 6));
  const bottomLeft = Block.rightSide(Block.classOf(four >> 8, four >> 12));
  const bottomRight = Block.rightSide(Block.classOf(four >> 10, four >> 14));
  Block.storeChildren(entry, Block.rowOfSix(topLeft, topRight, 0), Block.rowOfSix(topLeft, topRight, 1));
  Block.storeChildren(entry + 3, Block.rowOfSix(topLeft, topRight, 2), Block.rowOfSix(bottomLeft, bottomRight, 0));
  Block.storeChildren(
    entry + 6,
    Block.rowOfSix(bottomLeft, bottomRight, 1),
    Block.rowOfSix(bottomLeft, bottomRight, 2),
  );
  store<u8>(entry, popcnt(three), OWN_LIT);
  store<u8>(entry, popcnt(four), OWN_LIT + 1);
  store<u8>(entry, popcnt(topLeft) + popcnt(topRight) + popcnt(bottomLeft) + popcnt(bottomRight), OWN_LIT + 2);
  return (four | topLeft | topRight | bottomLeft | bottomRight) >= 0;
}

/**
 * With the rules in OUTPUT, replaces them by two f64: the lit pixels after `fewer` and after `more` iterations.
 * Returns false if two rules disagree, or if any kind of block lacks a rule, whether or not it would occur.
 */
export function countLit(rules: usize, start: i32, fewer: u32, more: u32): bool {
  assert(fewer <= more && more <= COUNT_ITERATIONS, 'the counts would not be exact');
  if (!storeRules(rules)) return false;
  for (let kind: usize = 0; kind < KIND_COUNT; kind++) {
    const entry = KINDS + kind * 16;
    if (!describeKind(entry, kind === 0 ? start : Block.rightSide(kind))) return false;
    store<f64>(kind * 16, f64(load<u8>(entry + usize(fewer % 3), OWN_LIT)), LIT);
    store<f64>(kind * 16, f64(load<u8>(entry + usize(more % 3), OWN_LIT)), LIT + 8);
  }

  let lit = LIT;
  for (let generation: u32 = 0; ; generation++) {
    if (generation === fewer / 3) store<f64>(OUTPUT, load<f64>(lit));
    if (generation === more / 3) break;
    const next = lit === LIT ? LIT + LIT_TABLE_BYTES : LIT;
    for (let at: usize = 0; at < KIND_COUNT * 16; at += 16) {
      const six = f64x2.add(Block.sumOfThree(KINDS + at, lit), Block.sumOfThree(KINDS + at + 3, lit));
      v128.store(next + at, f64x2.add(six, Block.sumOfThree(KINDS + at + 6, lit)));
    }
    lit = next;
  }
  store<f64>(OUTPUT + 8, load<f64>(lit, 8));
  return true;
}
