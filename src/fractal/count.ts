// Exact counts at any depth: a kind's lit pixels are the sum of its children's a generation earlier.

import { popcount } from '../base/cells.js';
import { type Whole, withBigInts } from '../base/checks.js';
import type { Engine } from '../engines/engine.js';
import { selectEngine } from '../engines/select.js';
import type { Image } from './image.js';
import { keyAt } from './keys.js';
import type { Kinds } from './kinds.js';
import { type Plan, planFractal } from './plan.js';
import { farTerms } from './recurrence.js';
import { compiledRules, type RulebookLike } from './rulebook.js';
import { checkedIterations, type FractalOptions, startOf } from './size.js';

/** A kind has at most 36 · 9^generations pixels, which is below 2^53 up to here. */
const GENERATIONS_IN_DOUBLES = 15;

/** The number of lit pixels after some iterations. */
export function countLit(rulebook: RulebookLike, iterations: Whole, options?: FractalOptions): bigint {
  const rules = compiledRules(rulebook);
  const last = checkedIterations(iterations);
  const engine = selectEngine(options);
  const start = startOf(options);
  const counts = quickCounts(engine, rules.rules, start, last, last);
  return counts ? BigInt(counts[0]) : countPlan(planFractal(engine, rules, start, last));
}

/** The counts at two iterations by the engine's shortcut, which is for a start of one block, or undefined. */
export function quickCounts(
  engine: Engine,
  rules: string | Int32Array,
  start: Image,
  fewer: number,
  more: number,
): [number, number] | undefined {
  return start.width === 3 ? engine.countLit?.(rules, keyAt(start, 0, 0, 3), fewer, more) : undefined;
}

export function countPlan(plan: Plan): bigint {
  const blocks = plan.leaves.map(() => 0);
  for (let place = 0; place < plan.base.length; place++) blocks[plan.base[place]]++;
  return litInGroups(plan, [blocks], plan.generations)[0];
}

/** The lit pixels that one block of each of the first `count` kinds has after some generations. */
export function litInKinds(kinds: Kinds, count: number, generations: number): bigint[] {
  const each = Array.from({ length: count }, (_, kind) => kind);
  if (count <= kinds.recurring || generations === 0) {
    const groups = each.map((kind) => each.map((other) => Number(other === kind)));
    return litInGroups(kinds, groups, generations);
  }
  // A start can have 512 kinds, but their children are of six at most, and only those need big products.
  const litInChild = litInKinds(kinds, kinds.recurring, generations - 1);
  return each.map((kind) =>
    kinds.children.slice(9 * kind, 9 * kind + 9).reduce((lit, child) => lit + litInChild[child], 0n),
  );
}

/** The lit pixels that groups of blocks have after some generations. A group is a number of blocks of each kind. */
function litInGroups(kinds: Kinds, groups: readonly (readonly number[])[], generations: number): bigint[] {
  const litByGeneration = [kinds.leaves.map((rows) => rows.reduce((lit, row) => lit + popcount(row), 0))];
  while (litByGeneration.length <= Math.min(generations, GENERATIONS_IN_DOUBLES)) {
    litByGeneration.push(sumChildren(kinds, litByGeneration[litByGeneration.length - 1]));
  }
  const litAt = (group: readonly number[], generation: number): bigint =>
    group.reduce(
      (sum, blocks, kind) => (blocks > 0 ? sum + BigInt(blocks) * BigInt(litByGeneration[generation][kind]) : sum),
      0n,
    );
  if (generations <= GENERATIONS_IN_DOUBLES) return groups.map((group) => litAt(group, generations));

  // From generation 1 on only the recurring kinds occur, so their matrix rules each sequence.
  const sequences = groups.map((group) => Array.from({ length: 2 * kinds.recurring }, (_, n) => litAt(group, n + 1)));
  return withBigInts(generations * Math.log2(9), () => farTerms(matrixOf(kinds), sequences, generations - 1));
}

function sumChildren({ children }: Kinds, lit: readonly number[]): number[] {
  // Not `map`: once any count has passed 2^31, V8 converts each of its results to an array of doubles, slowly.
  const sums: number[] = [];
  for (let kind = 0; kind < lit.length; kind++) {
    let sum = 0;
    for (let place = 9 * kind; place < 9 * kind + 9; place++) sum += lit[children[place]];
    sums.push(sum);
  }
  return sums;
}

/** Row `i`, column `j`: how many children of kind `j` a block of kind `i` has. */
function matrixOf({ children, recurring }: Kinds): number[][] {
  return Array.from({ length: recurring }, (_, parent) => {
    const row = new Array<number>(recurring).fill(0);
    for (const child of children.slice(9 * parent, 9 * parent + 9)) row[child]++;
    return row;
  });
}
