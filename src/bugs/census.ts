// Where all 2^25 flat layouts end up.
//
// Runs merge quickly, and a step is far cheaper than finding a repeat. So all 33 million layouts are stepped once
// and counted; the 7 million that remain are stepped some more and counted again; and only the few that are then
// left are followed to their cycles, each standing for all the starts that led to it.

import { ALL_CELLS, type Layout } from '../base/cells.js';
import type { Engine } from '../engines/engine.js';
import { type EngineOptions, selectEngine } from '../engines/select.js';
import { DenseCounts, SparseCounts } from './layout-counts.js';

export interface Cycle {
  /** Its smallest layout. */
  layout: Layout;
  period: number;
  /** How many layouts end in it, its own included. */
  basin: number;
}

export interface Census {
  /** In the order of their smallest layouts. */
  cycles: Cycle[];
  /** How many layouts no layout leads to. */
  unreachable: number;
  /** The most minutes that any start needs to repeat, and a start that does. */
  longestRun: number;
  longestRunStart: Layout;
}

const LAYOUTS = ALL_CELLS + 1;
const CHUNK = 2 ** 13;
const MERGING_MINUTES = 20;

export function census(options?: EngineOptions): Census {
  const engine = selectEngine(options);
  const reached = new DenseCounts();
  for (const layouts of successors(engine)) reached.add(layouts);

  const merged = new SparseCounts();
  const origins = new Uint32Array(2 ** 16);
  for (const batch of reached.batches(origins.length)) {
    origins.set(batch.layouts);
    engine.stepFlat(batch.layouts, MERGING_MINUTES);
    merged.add(batch, origins);
  }

  const left = merged.entries();
  const { layouts: entries, minutes, periods } = engine.firstRepeats(left.layouts);
  const cycleOf = new Map<Layout, Cycle>();
  let slowest = 0;
  entries.forEach((layout, index) => {
    const cycle = cycleOf.get(layout) ?? addCycle(engine, cycleOf, { layout, period: periods[index], basin: 0 });
    cycle.basin += left.weights[index];
    if (minutes[index] > minutes[slowest]) slowest = index;
  });

  const longestRunStart = predecessorOf(engine, left.origins[slowest]);
  return {
    cycles: [...new Set(cycleOf.values())].sort((a, b) => a.layout - b.layout),
    unreachable: LAYOUTS - reached.distinct,
    longestRun: engine.firstRepeat(longestRunStart).minute,
    longestRunStart,
  };
}

/** The successor of every layout, in order, in one array that is filled again and again. */
function* successors(engine: Engine): Generator<Uint32Array> {
  const layouts = new Uint32Array(CHUNK);
  for (let first = 0; first < LAYOUTS; first += CHUNK) {
    countFrom(first, layouts);
    engine.stepFlat(layouts, 1);
    yield layouts;
  }
}

function countFrom(first: number, into: Uint32Array): void {
  for (let index = 0; index < into.length; index++) into[index] = first + index;
}

/** Files a cycle under each of its layouts, and names it by the smallest. */
function addCycle(engine: Engine, cycleOf: Map<Layout, Cycle>, cycle: Cycle): Cycle {
  for (const member = Uint32Array.of(cycle.layout); !cycleOf.has(member[0]); engine.stepFlat(member, 1)) {
    cycleOf.set(member[0], cycle);
    cycle.layout = Math.min(cycle.layout, member[0]);
  }
  return cycle;
}

function predecessorOf(engine: Engine, layout: Layout): Layout {
  let first = 0;
  for (const layouts of successors(engine)) {
    const index = layouts.indexOf(layout);
    if (index >= 0) return first + index;
    first += CHUNK;
  }
  throw new Error(`layout ${layout} was counted, but nothing leads to it`);
}
