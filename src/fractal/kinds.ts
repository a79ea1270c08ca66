// The three-iteration cycle.
//
// In an image of odd size, each 3×3 block grows on its own: 3 → 4 → 6 → 9. The nine 3×3 blocks of the result are
// right sides of 2×2 rules, so they are of six kinds at most. This file finds the kinds that really occur.
//
// The small squares here are arrays of rows, with column `x` at bit `x`.

import { type BlockSize, NO_RULE } from '../engines/engine.js';
import { type CompiledRules, missingRule } from './rulebook.js';

export interface Kinds {
  /** What a block of each kind has become when the last iteration is done: 3×3, 4×4 or 6×6. */
  readonly leaves: readonly (readonly number[])[];
  /** Nine for each kind, row by row: the kinds that it is made of a cycle later. */
  readonly children: readonly number[];
  /** The kinds below this number are those that occur after the first cycle. */
  readonly recurring: number;
}

interface Growth {
  readonly key: number;
  /** The block after 0, 1, 2 and 3 iterations, as far as they are reached. */
  readonly stages: number[][];
  children: number[];
}

function keyIn(rows: readonly number[], x: number, y: number, size: number): number {
  const mask = (1 << size) - 1;
  let key = 0;
  for (let row = 0; row < size; row++) key |= ((rows[y + row] >> x) & mask) << (row * size);
  return key;
}

function rowsOfKey(key: number): number[] {
  return [key & 7, (key >> 3) & 7, key >> 6];
}

function grow({ tables }: CompiledRules, rows: readonly number[], iteration: number): number[] {
  const size: BlockSize = rows.length === 3 ? 3 : 2;
  const table = size === 2 ? tables[2] : tables[3];
  const newSize = size + 1;
  const mask = (1 << newSize) - 1;
  const grown: number[] = [];
  for (let y = 0, newY = 0; y < rows.length; y += size, newY += newSize) {
    for (let row = 0; row < newSize; row++) grown.push(0);
    for (let x = 0, newX = 0; x < rows.length; x += size, newX += newSize) {
      const key = keyIn(rows, x, y, size);
      const block = table[key];
      if (block === NO_RULE) throw missingRule(key, size, iteration);
      for (let row = 0; row < newSize; row++) grown[newY + row] |= ((block >> (row * newSize)) & mask) << newX;
    }
  }
  return grown;
}

function childrenOf(rows: readonly number[]): number[] {
  const keys: number[] = [];
  for (let y = 0; y < 9; y += 3) for (let x = 0; x < 9; x += 3) keys.push(keyIn(rows, x, y, 3));
  return keys;
}

/**
 * Follows the distinct blocks `startKeys` from iteration `first` to `last`, and returns the kinds with the key of
 * each. It goes an iteration at a time, so a missing rule is met at the first iteration that needs it, or never.
 */
export function findKinds(
  rules: CompiledRules,
  startKeys: readonly number[],
  first: number,
  last: number,
): Kinds & { keys: number[] } {
  const found: Growth[] = [];
  const recurring: number[] = [];
  const discover = (key: number): Growth => {
    const growth = { key, stages: [rowsOfKey(key)], children: [] };
    found.push(growth);
    return growth;
  };

  let generation = startKeys.map(discover);
  for (let born = first; generation.length > 0; born += 3) {
    for (let stage = 0; stage < Math.min(3, last - born); stage++) {
      for (const { stages } of generation) stages.push(grow(rules, stages[stage], born + stage + 1));
    }
    if (last - born < 3) break;
    const next: Growth[] = [];
    for (const growth of generation) {
      growth.children = childrenOf(growth.stages[3]);
      for (const key of growth.children) {
        if (recurring.includes(key)) continue;
        recurring.push(key);
        if (!startKeys.includes(key)) next.push(discover(key));
      }
    }
    generation = next;
  }

  const keys = recurring.concat(startKeys.filter((key) => !recurring.includes(key)));
  const leaves: number[][] = new Array(keys.length);
  // A kind born in the last cycle is never divided; its children stay 0.
  const children = new Array<number>(9 * keys.length).fill(0);
  for (const growth of found) {
    const kind = keys.indexOf(growth.key);
    leaves[kind] = growth.stages[(last - first) % 3];
    growth.children.forEach((key, place) => {
      children[9 * kind + place] = recurring.indexOf(key);
    });
  }
  return { keys, leaves, children, recurring: recurring.length };
}
