// Recursive bugs on several threads. Nothing beyond a tile's halo can affect it within its round, so the result
// does not depend on how many threads there are or on which takes which tile.

import { availableParallelism } from 'node:os';
import { reachOf } from '../../base/cells.js';
import { checkCount } from '../../base/checks.js';
import { checkMinutes, shareOfWork } from '../../bugs/evolve.js';
import { startingLevels, toLevels } from '../../bugs/levels.js';
import { selectEngine } from '../../engines/select.js';
import { type EngineOptions, type Layout, type Levels, LIMITS } from '../../index.js';
import { checkJob, type JobOptions } from '../job.js';
import { Crew } from './crew.js';
import { MIN_TILE_LEVELS, type Range, widened } from './schedule.js';

export interface ParallelOptions extends EngineOptions, JobOptions {
  /** The most threads to use; the default is one for each core. */
  threads?: number | undefined;
}

/** Shifts are doubled or halved to last about this long: often enough for progress, seldom enough to cost nothing. */
const SHIFT_MILLISECONDS = 200;
const MIN_SHIFT_MINUTES = 1024;

/** `evolve` on worker threads. It never blocks the calling thread, and calls may overlap. */
export async function evolveParallel(
  start: Layout | Levels,
  minutes: number,
  options?: ParallelOptions,
): Promise<Levels> {
  checkMinutes(minutes);
  checkJob(options);
  const { threads = Math.min(availableParallelism(), LIMITS.threads), signal, onProgress } = options ?? {};
  checkCount('threads', threads, 1, LIMITS.threads);
  const engine = selectEngine(options).name;
  const { layouts, minDepth } = startingLevels(start);

  const margin = reachOf(minutes);
  const arrays = [0, 1].map(() => new Uint32Array(new SharedArrayBuffer(4 * (layouts.length + 2 * margin))));
  arrays[0].set(layouts, margin);
  let occupied = trimmed(arrays[0], { first: margin, end: margin + layouts.length });
  const threadsFor = (levels: number): number => Math.min(threads, Math.ceil(levels / MIN_TILE_LEVELS));

  const crew = new Crew();
  const abort = (): void => crew.fail(signal?.reason);
  signal?.addEventListener('abort', abort);
  try {
    for (let done = 0, pace = MIN_SHIFT_MINUTES; done < minutes && occupied.first < occupied.end; ) {
      crew.hire(threadsFor(arrays[0].length));
      const length = Math.min(pace, minutes - done);
      const grown = widened(occupied, length);
      const began = performance.now();
      const rounds = await crew.work(
        { arrays, occupied, minutes: length, engine },
        threadsFor(grown.end - grown.first),
      );
      pace = performance.now() - began < SHIFT_MILLISECONDS ? 2 * pace : Math.max(MIN_SHIFT_MINUTES, pace / 2);
      if (rounds % 2 === 1) arrays.reverse();
      occupied = trimmed(arrays[0], grown);
      done += length;
      if (done < minutes) onProgress?.(shareOfWork(layouts.length, done, minutes));
    }
    signal?.throwIfAborted();
  } finally {
    signal?.removeEventListener('abort', abort);
    await crew.dismiss();
  }
  onProgress?.(1);
  return toLevels(arrays[0].slice(occupied.first, occupied.end), minDepth - margin + occupied.first);
}

function trimmed(layouts: Uint32Array, { first, end }: Range): Range {
  while (first < end && layouts[first] === 0) first++;
  while (first < end && layouts[end - 1] === 0) end--;
  return { first, end };
}
