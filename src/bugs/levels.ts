// `Levels`: the state of the recursive system, as plain data.

import { ALL_CELLS, bugsIn, CENTRE_BIT, type Layout } from '../base/cells.js';
import {
  asNumber,
  checkedCount,
  checkInteger,
  checkObject,
  invalid,
  isTypedArray,
  type Whole,
} from '../base/checks.js';
import { LIMITS } from '../base/limits.js';
import { checkedLayout } from './layout.js';

export interface Levels {
  /** The number of bugs on all levels. */
  bugs: number;
  /** The depths of the outermost and the innermost bug; both 0 if there is none. */
  minDepth: number;
  maxDepth: number;
  /** A layout for each depth, outermost first; `[0]` if there is no bug. */
  layouts: Uint32Array;
}

/** The layout at a depth: 0 beyond the outermost and innermost bugs. */
export function levelAt(levels: Levels, depth: Whole): Layout {
  checkShape(levels);
  checkDepth('depth', asNumber(depth));
  return levels.layouts[Number(depth) - levels.minDepth] ?? 0;
}

/** Counts the bugs and trims the empty ends. It may keep `layouts`. */
export function toLevels(layouts: Uint32Array, firstDepth: number): Levels {
  const bugs = bugsIn(layouts);
  if (bugs === 0) return { bugs, minDepth: 0, maxDepth: 0, layouts: new Uint32Array(1) };
  let first = 0;
  let end = layouts.length;
  while (layouts[first] === 0) first++;
  while (layouts[end - 1] === 0) end--;
  const trimmed = end - first === layouts.length ? layouts : layouts.slice(first, end);
  return { bugs, minDepth: firstDepth + first, maxDepth: firstDepth + end - 1, layouts: trimmed };
}

/** A checked copy of the start of a run. A bug in the centre of a lone layout is dropped. */
export function startingLevels(start: Whole | Levels): Levels {
  if (typeof start === 'object' && start !== null) {
    checkShape(start);
    checkedCount('levels.layouts.length', start.layouts.length, 1, LIMITS.levels);
    checkLevels(start);
    return toLevels(new Uint32Array(start.layouts), start.minDepth);
  }
  const layouts = new Uint32Array(1);
  layouts[0] = checkedLayout(start, 'start') & ~CENTRE_BIT;
  return toLevels(layouts, 0);
}

export function checkLevels(levels: Levels): void {
  checkShape(levels);
  const { layouts } = levels;
  for (let index = 0; index < layouts.length; index++) {
    if (layouts[index] & (~ALL_CELLS | CENTRE_BIT)) {
      throw invalid(`levels.layouts[${index}]`, 'a 25-bit layout with an empty centre', layouts[index]);
    }
  }
  const bugs = bugsIn(layouts);
  if (levels.bugs !== bugs) throw invalid('levels.bugs', `${bugs}, the number in its layouts`, levels.bugs);
}

function checkShape(levels: Levels): void {
  checkObject('levels', levels, 'a Levels object');
  const { layouts, minDepth, maxDepth } = levels;
  if (!isTypedArray(layouts, 'Uint32Array')) throw invalid('levels.layouts', 'a Uint32Array', layouts);
  checkInteger('levels.layouts.length', layouts.length, 1);
  checkDepth('levels.minDepth', minDepth);
  const lastDepth = minDepth + layouts.length - 1;
  if (maxDepth !== lastDepth) throw invalid('levels.maxDepth', `${lastDepth}, the depth of its last layout`, maxDepth);
}

/** The bound leaves room for any run to go on from a depth without losing precision. */
function checkDepth(name: string, depth: number): void {
  if (!Number.isInteger(depth) || Math.abs(depth) > 2 ** 52) throw invalid(name, 'a whole number', depth);
}
