// Rules written exactly as the puzzle writes them, `../.# => ##./#../...`, read a row at a time.
//
// `#` is odd and `.` is even, so one 32-bit load and a mask give a row's pixels, a byte apart. From them follows
// what the bytes must be, which checks the row, and one multiplication packs them into bits.

import type { BlockSize } from '../engines/engine.js';

export interface KeyedRule {
  readonly size: BlockSize;
  readonly fromKey: number;
  readonly toKey: number;
  readonly line: number;
  /** The rule in its standard form is in `source` at `offset`. */
  readonly source: string;
  readonly offset: number;
}

export const ARROW = ' => ';

const ARROW_BYTES = 0x203e3d20;
const FOUR_DOTS = 0x2e2e2e2e;
const DOT_TO_HASH = 0x2e ^ 0x23;
const SLASH = 0x2f;
const LINE_FEED = 0x0a;

/** Twice a full rulebook. The slack after it lets a rule that is cut off be read, and refused, as usual. */
const MAX_BYTES = 8192;
const bytes = new Uint8Array(MAX_BYTES + 64);
const view = new DataView(bytes.buffer);
const encoder = new TextEncoder();

export function sideLength(size: number): number {
  return size * (size + 1) - 1;
}

/** Negative if the side is misspelt. */
function keyOfSide(offset: number, size: number): number {
  const inRow = -1 >>> (32 - 8 * size);
  let key = 0;
  let wrong = 0;
  for (let row = 0, at = offset; row < size; row++, at += size + 1) {
    const text = view.getInt32(at, true);
    const lit = text & inRow & 0x01010101;
    wrong |= (text ^ FOUR_DOTS ^ Math.imul(lit, DOT_TO_HASH)) & inRow;
    if (row > 0) wrong |= bytes[at - 1] ^ SLASH;
    key |= (Math.imul(lit, 0x10204080) >>> 28) << (row * size);
  }
  return wrong === 0 ? key : -1;
}

/** The rules of a text that has one on each line and nothing else; otherwise undefined. */
export function readStandardRules(source: string, firstLine = 1): KeyedRule[] | undefined {
  if (source.length > MAX_BYTES) return undefined;
  encoder.encodeInto(source, bytes);
  const rules: KeyedRule[] = [];
  for (let offset = 0; offset < source.length; ) {
    const size = bytes[offset + 2] === SLASH ? 2 : 3;
    const arrow = offset + sideLength(size);
    const end = arrow + ARROW.length + sideLength(size + 1);
    const fromKey = keyOfSide(offset, size);
    const toKey = keyOfSide(arrow + ARROW.length, size + 1);
    const endsLine = end === source.length || (end < source.length && bytes[end] === LINE_FEED);
    if (!endsLine || fromKey < 0 || toKey < 0 || view.getInt32(arrow, true) !== ARROW_BYTES) return undefined;
    rules.push({ size, fromKey, toKey, line: firstLine + rules.length, source, offset });
    offset = end + 1;
  }
  return rules;
}

export function standardRule(from: string, to: string, line: number): KeyedRule | undefined {
  const rule = readStandardRules(`${from}${ARROW}${to}`, line)?.[0];
  return rule && from.length === sideLength(rule.size) && to.length === sideLength(rule.size + 1) ? rule : undefined;
}
