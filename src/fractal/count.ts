// Exact counts at any depth: a kind's lit pixels are the sum of its children's a cycle earlier.

import { popcount } from '../base/cells.js';
import type { Engine } from '../engines/engine.js';
import { selectEngine } from '../engines/select.js';
import type { Image } from './image.js';
import { keyAt } from './keys.js';
import type { Kinds } from './kinds.js';
import { type Plan, planFractal } from './plan.js';
import { farTerms } from './recurrence.js';
import { compiledRules, type Rulebook } from './rulebook.js';
import { checkIterations, type FractalOptions, startOf } from './size.js';

/** A kind has at most 36 · 9^cycles pixels, which is below 2^53 up to here. */
const CYCLES_IN_DOUBLES = 15;

/** The number of lit pixels after some iterations. */
export function countLit(rulebook: Rulebook, iterations: number, options?: FractalOptions): bigint {
  const rules = compiledRules(rulebook);
  checkIterations(iterations);
  const engine = selectEngine(options);
  const start = startOf(options);
  const counts = quickCounts(engine, rules.rules, start, iterations, iterations);
  return counts ? BigInt(counts[0]) : countPlan(planFractal(engine, rules, start, iterations));
}

/** The counts at two iterations by the engine's shortcut, which is for a start of one block, or undefined. */
export function quickCounts(
  engine: Engine,
  rules: string | Int32Array,
  start: Image,
  fewer: number,
  more: number,
): [number, number] | undefined {
  return start.width === 3 ? engine.countLit(rules, keyAt(start, 0, 0, 3), fewer, more) : undefined;
}

export function countPlan(plan: Plan): bigint {
  const blocks = plan.leaves.map(() => 0);
  for (let place = 0; place < plan.base.length; place++) blocks[plan.base[place]]++;
  return litInGroups(plan, [blocks], plan.cycles)[0];
}

/** The lit pixels that groups of blocks have after some cycles. A group is a number of blocks of each kind. */
export function litInGroups(kinds: Kinds, groups: readonly (readonly number[])[], cycles: number): bigint[] {
  const litByCycle = [kinds.leaves.map((rows) => rows.reduce((lit, row) => lit + popcount(row), 0))];
  while (litByCycle.length <= Math.min(cycles, CYCLES_IN_DOUBLES)) {
    litByCycle.push(sumChildren(kinds, litByCycle[litByCycle.length - 1]));
  }
  const litAt = (group: readonly number[], cycle: number): bigint =>
    group.reduce(
      (sum, blocks, kind) => (blocks > 0 ? sum + BigInt(blocks) * BigInt(litByCycle[cycle][kind]) : sum),
      0n,
    );
  if (cycles <= CYCLES_IN_DOUBLES) return groups.map((group) => litAt(group, cycles));

  // From cycle 1 on only the recurring kinds occur, so their matrix rules each sequence.
  const sequences = groups.map((group) => Array.from({ length: 2 * kinds.recurring }, (_, n) => litAt(group, n + 1)));
  return farTerms(matrixOf(kinds), sequences, cycles - 1);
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
