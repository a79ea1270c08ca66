// Where all 2^25 flat layouts end up.
//
// One minute already merges them into less than a quarter as many. So each layout is stepped once, to count every
// layout's predecessors, and only those that have any are followed to their cycle, each standing for that many.

import { ALL_CELLS, type Layout } from '../base/cells.js';
import type { Engine } from '../engines/engine.js';
import { type EngineOptions, selectEngine } from '../engines/select.js';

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
const CHUNK = 2 ** 15;
const BATCH = 2 ** 18;

export function census(options?: EngineOptions): Census {
  const engine = selectEngine(options);
  const predecessors = new Uint32Array(LAYOUTS);
  for (const next of successors(engine)) tally(next, predecessors);

  const survey = new Survey(engine, predecessors);
  for (let first = 0; first < LAYOUTS; first += BATCH) survey.follow(first);

  const longestRunStart = predecessorOf(engine, survey.slowest);
  return {
    cycles: survey.cycles.sort((a, b) => a.layout - b.layout),
    unreachable: LAYOUTS - survey.reached,
    longestRun: engine.firstRepeat(longestRunStart).minute,
    longestRunStart,
  };
}

/** The successor of every layout, in order, a chunk at a time. */
function* successors(engine: Engine): Generator<Uint32Array> {
  const layouts = new Uint32Array(CHUNK);
  for (let first = 0; first < LAYOUTS; first += CHUNK) yield engine.stepFlat(countFrom(first, layouts));
}

function countFrom(first: number, into: Uint32Array): Uint32Array {
  for (let index = 0; index < into.length; index++) into[index] = first + index;
  return into;
}

function tally(layouts: Uint32Array, counts: Uint32Array): void {
  for (let index = 0; index < layouts.length; index++) counts[layouts[index]]++;
}

function predecessorOf(engine: Engine, layout: Layout): Layout {
  let first = 0;
  for (const next of successors(engine)) {
    if (next.includes(layout)) return first + next.indexOf(layout);
    first += CHUNK;
  }
  throw new Error(`layout ${layout} was counted as reached, but nothing leads to it`);
}

class Survey {
  readonly cycles: Cycle[] = [];
  reached = 0;
  /** The reached layout with the longest run. A predecessor of it has the longest of all. */
  slowest: Layout = 0;
  private slowestMinute = 0;
  private readonly starts = new Uint32Array(BATCH);
  /** For each layout on a cycle, 1 + the cycle's index. Only the few pages that hold one are ever touched. */
  private readonly cycleNumbers = new Uint8Array(LAYOUTS);

  constructor(
    private readonly engine: Engine,
    private readonly predecessors: Uint32Array,
  ) {}

  /** Follows the reached layouts of one batch to their cycles. */
  follow(first: Layout): void {
    const { starts, predecessors, cycles, cycleNumbers } = this;
    let count = 0;
    // Without a branch, which could not be predicted: an unreached layout is overwritten by the next.
    for (let layout = first; layout < first + BATCH; layout++) {
      starts[count] = layout;
      count += -predecessors[layout] >>> 31;
    }
    this.reached += count;

    const { layouts, minutes, periods } = this.engine.firstRepeats(starts.subarray(0, count));
    for (let index = 0; index < count; index++) {
      if (cycleNumbers[layouts[index]] === 0) this.addCycle(layouts[index], periods[index]);
      cycles[cycleNumbers[layouts[index]] - 1].basin += predecessors[starts[index]];
      if (minutes[index] > this.slowestMinute) {
        this.slowestMinute = minutes[index];
        this.slowest = starts[index];
      }
    }
  }

  private addCycle(entry: Layout, period: number): void {
    const cycle = { layout: entry, period, basin: 0 };
    this.cycles.push(cycle);
    for (let minute = 0, layout = entry; minute < period; minute++) {
      this.cycleNumbers[layout] = this.cycles.length;
      cycle.layout = Math.min(cycle.layout, layout);
      [layout] = this.engine.stepFlat(Uint32Array.of(layout));
    }
  }
}
