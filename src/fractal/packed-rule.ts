// The fields of a `PackedRule`, the form in which the engines take rules.

import type { BlockSize, PackedRule } from '../engines/engine.js';
import { keyOfText } from './keys.js';

export const sizeOf = (rule: PackedRule): BlockSize => (rule >> 25 === 2 ? 2 : 3);
export const fromKeyOf = (rule: PackedRule): number => (rule >> 16) & 511;
export const toKeyOf = (rule: PackedRule): number => rule & 0xffff;

/** From sides that are known to be sound, such as `../.#` and `##./#../...`. */
export function packRule(from: string, to: string): PackedRule {
  return (from.indexOf('/') << 25) | (keyOfText(from) << 16) | keyOfText(to);
}
