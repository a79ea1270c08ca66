// Rules written exactly as the puzzle writes them, `../.# => ##./#../...`, read a row at a time.
//
// `#` is odd and `.` is even, so one 32-bit load and a mask give a row's pixels, a byte apart. From them follows
// what the bytes must be, which checks the row, and one multiplication packs them into bits.

import type { BlockSize } from '../engines/engine.js';

/** A rule in one small integer, since an object for each would cost more than reading it does. */
export type PackedRule = number;

export const sizeOf = (rule: PackedRule): BlockSize => (rule >> 25 === 2 ? 2 : 3);
export const fromKeyOf = (rule: PackedRule): number => (rule >> 16) & 511;
export const toKeyOf = (rule: PackedRule): number => rule & 0xffff;

export const ARROW = ' => ';

const ARROW_BYTES = 0x203e3d20;
const FOUR_DOTS = 0x2e2e2e2e;
const DOT_TO_HASH = 0x2e ^ 0x23;
const SLASH = 0x2f;
const LINE_FEED = 0x0a;

/** The slack after a text lets a rule that is cut off be read, and refused, like any other. */
const SLACK = 64;
/** Room for twice a full rulebook. */
const scratch = new DataView(new ArrayBuffer(8192));
const scratchBytes = new Uint8Array(scratch.buffer);
const encoder = new TextEncoder();

export function sideLength(size: number): number {
  return size * (size + 1) - 1;
}

/** Negative if the side is misspelt. */
function keyOfSide(view: DataView, offset: number, size: number): number {
  const inRow = -1 >>> (32 - 8 * size);
  let key = 0;
  let wrong = 0;
  for (let row = 0, at = offset; row < size; row++, at += size + 1) {
    const text = view.getInt32(at, true);
    const lit = text & inRow & 0x01010101;
    wrong |= (text ^ FOUR_DOTS ^ Math.imul(lit, DOT_TO_HASH)) & inRow;
    if (row > 0) wrong |= view.getUint8(at - 1) ^ SLASH;
    key |= (Math.imul(lit, 0x10204080) >>> 28) << (row * size);
  }
  return wrong === 0 ? key : -1;
}

/** The rules of a text that has one on each line and nothing else; otherwise undefined. */
export function readStandardRules(text: string): PackedRule[] | undefined {
  const { length } = text;
  const view = length + SLACK <= scratch.byteLength ? scratch : new DataView(new ArrayBuffer(length + SLACK));
  encoder.encodeInto(text, view === scratch ? scratchBytes : new Uint8Array(view.buffer));
  const rules: PackedRule[] = [];
  for (let offset = 0; offset < length; ) {
    // A call for each size, so that each is compiled with its size as a constant.
    const rule = view.getUint8(offset + 2) === SLASH ? ruleAt(view, offset, 2) : ruleAt(view, offset, 3);
    const end = offset + ruleLength(sizeOf(rule));
    if (rule < 0 || end > length || (end < length && view.getUint8(end) !== LINE_FEED)) return undefined;
    rules.push(rule);
    offset = end + 1;
  }
  return rules;
}

/** Negative if it is misspelt. */
function ruleAt(view: DataView, offset: number, size: BlockSize): PackedRule {
  const arrow = offset + sideLength(size);
  if (view.getInt32(arrow, true) !== ARROW_BYTES) return -1;
  return (size << 25) | (keyOfSide(view, offset, size) << 16) | keyOfSide(view, arrow + ARROW.length, size + 1);
}

export function ruleLength(size: BlockSize): number {
  return sideLength(size) + ARROW.length + sideLength(size + 1);
}
