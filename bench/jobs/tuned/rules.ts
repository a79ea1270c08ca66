// The JavaScript version of assembly/fractal/rule-text.ts, classes.ts and count.ts: from a rulebook's text to its counts.
//
// With no vectors, the text is read a row at a time. `#` is odd and `.` is even, so one 32-bit load and a mask give a
// row's pixels, a byte apart. From them follows what the bytes must be, which checks the row, and one multiplication
// packs them into bits.

import { type Answers, DeepgridError } from '../../../src/index.js';

const ARROW = 0x203e3d20;
const FOUR_DOTS = 0x2e2e2e2e;
const DOT_TO_HASH = 0x2e ^ 0x23;
const SLASH = 0x2f;
const LF = 0x0a;
const CR = 0x0d;
const START = 0b111_100_010;
const KINDS = 7;

const bytes = new Uint8Array(64 * 1024);
const view = new DataView(bytes.buffer);
const encoder = new TextEncoder();
const packed = new Int32Array(bytes.length / 16);
const rightSides = new Int32Array(109);
const kinds = new Uint8Array(16 * KINDS);
const lit = new Float64Array(2 * 16);

/** 1 to 6 for the keys of 2×2 blocks, then 7 to 108 for those of 3×3. */
const classOf = new Uint8Array(16 + 512);

function mirrored(key: number, size: number, inDiagonal: boolean): number {
  let result = 0;
  for (let bit = 0; bit < size * size; bit++) {
    const [row, column] = [Math.floor(bit / size), bit % size];
    result |= ((key >> bit) & 1) << (inDiagonal ? column * size + row : row * size + size - 1 - column);
  }
  return result;
}

function numberClasses(): void {
  for (let place = 0, next = 1; place < classOf.length; place++) {
    if (classOf[place] !== 0) continue;
    const [size, first] = place < 16 ? [2, 0] : [3, 16];
    for (let turn = 0, key = place - first; turn < 8; key = mirrored(key, size, ++turn % 2 === 1))
      classOf[first + key] = next;
    next++;
  }
}

/** Negative if the side is misspelt. */
function keyOfSide(offset: number, size: number): number {
  const inRow = -1 >>> (32 - 8 * size);
  let key = 0;
  let wrong = 0;
  for (let row = 0, at = offset; row < size; row++, at += size + 1) {
    const text = view.getInt32(at, true);
    const pixels = text & inRow & 0x01010101;
    wrong |= (text ^ FOUR_DOTS ^ Math.imul(pixels, DOT_TO_HASH)) & inRow;
    if (row > 0) wrong |= bytes[at - 1] ^ SLASH;
    key |= (Math.imul(pixels, 0x10204080) >>> 28) << (row * size);
  }
  return wrong === 0 ? key : -1;
}

/** Negative if it is misspelt. */
function ruleAt(offset: number, size: number): number {
  const arrow = offset + size * (size + 1) - 1;
  if (view.getInt32(arrow, true) !== ARROW) return -1;
  return (size << 25) | (keyOfSide(offset, size) << 16) | keyOfSide(arrow + 4, size + 1);
}

/** The packed rules, in an array that the next call overwrites. */
export function tunedReadRules(text: string): Int32Array {
  const { read, written } = encoder.encodeInto(text, bytes);
  if (read < text.length || written > bytes.length - 64)
    throw new DeepgridError('limit-exceeded', 'the rulebook is too long for the tuned JavaScript');
  let count = 0;
  for (let at = 0; at < written; at++) {
    // A call for each size, so that each is compiled with its size as a constant.
    const rule = bytes[at + 2] === SLASH ? ruleAt(at, 2) : ruleAt(at, 3);
    at += rule >> 25 === 2 ? 20 : 34;
    if (at < written && bytes[at] === CR) at++;
    if (rule < 0 || at > written || (at < written && bytes[at] !== LF)) throw new Error('a rule is misspelt');
    packed[count++] = rule;
  }
  return packed.subarray(0, count);
}

const classOfTwo = (upper: number, lower: number): number => classOf[(upper & 3) | ((lower & 3) << 2)];
const rowOfSix = (left: number, right: number, shift: number): number =>
  ((left >> shift) & 7) | (((right >> shift) & 7) << 3);

function popcount(bits: number): number {
  let count = 0;
  for (let rest = bits; rest > 0; rest &= rest - 1) count++;
  return count;
}

function storeChildren(at: number, upper: number, lower: number): void {
  for (let child = 0; child < 3; child++) kinds[at + child] = classOfTwo(upper >> (2 * child), lower >> (2 * child));
}

function describeKind(entry: number, three: number): void {
  const four = rightSides[classOf[16 + three]];
  const topLeft = rightSides[classOfTwo(four, four >> 4)];
  const topRight = rightSides[classOfTwo(four >> 2, four >> 6)];
  const bottomLeft = rightSides[classOfTwo(four >> 8, four >> 12)];
  const bottomRight = rightSides[classOfTwo(four >> 10, four >> 14)];
  if ((three | four | topLeft | topRight | bottomLeft | bottomRight) < 0)
    throw new DeepgridError(
      'missing-rule',
      'the kernel and its JavaScript version need a rule for every kind of block',
    );
  storeChildren(entry, rowOfSix(topLeft, topRight, 0), rowOfSix(topLeft, topRight, 3));
  storeChildren(entry + 3, rowOfSix(topLeft, topRight, 6), rowOfSix(bottomLeft, bottomRight, 0));
  storeChildren(entry + 6, rowOfSix(bottomLeft, bottomRight, 3), rowOfSix(bottomLeft, bottomRight, 6));
  kinds[entry + 9] = popcount(three);
  kinds[entry + 10] = popcount(four);
  kinds[entry + 11] = popcount(topLeft) + popcount(topRight) + popcount(bottomLeft) + popcount(bottomRight);
}

/** The lit pixels after `fewer` and after `more` iterations, from the usual start. */
export function tunedCountLit(rules: Int32Array, fewer: number, more: number): Answers {
  if (classOf[0] === 0) numberClasses();
  rightSides.fill(-1);
  for (let index = 0; index < rules.length; index++) {
    const rule = rules[index];
    const place = classOf[((rule >> 16) & 511) + ((rule >> 21) & 16)];
    if (rightSides[place] >= 0 && rightSides[place] !== (rule & 0xffff)) throw new Error('two rules disagree');
    rightSides[place] = rule & 0xffff;
  }
  for (let kind = 0; kind < KINDS; kind++) {
    describeKind(16 * kind, kind === 0 ? START : rightSides[kind]);
    lit[2 * kind] = kinds[16 * kind + 9 + (fewer % 3)];
    lit[2 * kind + 1] = kinds[16 * kind + 9 + (more % 3)];
  }

  let part1 = 0;
  for (let generation = 0, now = 0; ; generation++, now ^= 16) {
    if (generation === Math.floor(fewer / 3)) part1 = lit[now];
    if (generation === Math.floor(more / 3)) return { part1, part2: lit[now + 1] };
    for (let kind = 0; kind < KINDS; kind++) {
      let first = 0;
      let second = 0;
      for (let at = 16 * kind; at < 16 * kind + 9; at++) {
        first += lit[now + 2 * kinds[at]];
        second += lit[now + 2 * kinds[at] + 1];
      }
      lit[(now ^ 16) + 2 * kind] = first;
      lit[(now ^ 16) + 2 * kind + 1] = second;
    }
  }
}
