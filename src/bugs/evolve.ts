// The recursive system: levels inside levels, without end.

import { type Layout, reachOf } from '../base/cells.js';
import { checkCount } from '../base/checks.js';
import { LIMITS } from '../base/limits.js';
import { type Engine, TILE_LEVELS } from '../engines/engine.js';
import { type EngineOptions, selectEngine } from '../engines/select.js';
import { checkLayouts } from './layout.js';
import { type Levels, startingLevels, toLevels } from './levels.js';

/** Empty ends are trimmed this often, so that bugs which die out cost nothing more. */
const MINUTES_BETWEEN_TRIMS = 8192;

export function checkMinutes(minutes: number): void {
  checkCount('minutes', minutes, 0, LIMITS.minutes);
}

/** The levels some minutes later, from a layout at depth 0 or onward from earlier levels. */
export function evolve(start: Layout | Levels, minutes: number, options?: EngineOptions): Levels {
  checkMinutes(minutes);
  return run(selectEngine(options), startingLevels(start), minutes);
}

/** The number of bugs at every minute from 0 to `minutes`. */
export function populations(start: Layout | Levels, minutes: number, options?: EngineOptions): Uint32Array {
  checkMinutes(minutes);
  const levels = startingLevels(start);
  const counts = new Uint32Array(minutes + 1);
  counts[0] = levels.bugs;
  run(selectEngine(options), levels, minutes, counts);
  return counts;
}

/** The number of bugs on all levels some minutes later, for each of many starts. A start's centre is ignored. */
export function countBugs(starts: Uint32Array, minutes: number, options?: EngineOptions): Uint32Array {
  checkLayouts(starts, 'starts');
  checkMinutes(minutes);
  const engine = selectEngine(options);
  if (1 + minutes < TILE_LEVELS) return engine.countBugs(starts, minutes);
  return Uint32Array.from(starts, (start) => run(engine, startingLevels(start), minutes).bugs);
}

function run(engine: Engine, start: Levels, minutes: number, counts?: Uint32Array): Levels {
  let levels = start;
  for (let done = 0; done < minutes && levels.bugs > 0; done += MINUTES_BETWEEN_TRIMS) {
    const part = Math.min(MINUTES_BETWEEN_TRIMS, minutes - done);
    const layouts = engine.advance(levels.layouts, part, counts?.subarray(done + 1));
    levels = toLevels(layouts, levels.minDepth - reachOf(part));
  }
  return levels;
}

/** How much of a run's work is done after some of its minutes: there is about one level more each minute. */
export function shareOfWork(startLevels: number, done: number, minutes: number): number {
  const levelSteps = (time: number): number => time * (startLevels + time / 2);
  return levelSteps(done) / levelSteps(minutes);
}
