// Recursive bugs on several threads.
//
// The levels lie in two shared arrays that take turns. In each round a thread reads its stretch of one, with a halo
// of `reachOf(minutes)` levels at each end, and writes the stretch to the other. Nothing beyond the halo can affect
// it in that time, so the threads meet only between rounds and the result does not depend on their number.

import { availableParallelism } from 'node:os';
import { reachOf } from '../base/cells.js';
import { checkCount } from '../base/checks.js';
import { checkMinutes, shareOfWork } from '../bugs/evolve.js';
import { startingLevels, toLevels } from '../bugs/levels.js';
import { selectEngine } from '../engines/select.js';
import { type EngineOptions, type Layout, type Levels, LIMITS } from '../index.js';
import { Crew, type Share } from './crew.js';
import { checkJob, type JobOptions } from './job.js';

export interface ParallelOptions extends EngineOptions, JobOptions {
  /** The most threads to use; the default is one for each core. */
  threads?: number | undefined;
}

/** Longer rounds step more halo; shorter ones wait for more messages. */
const ROUND_MINUTES = 1536;

/** A shorter stretch would be mostly halo. */
const MIN_STRETCH = 2048;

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
  const sharedArray = (): Uint32Array => new Uint32Array(new SharedArrayBuffer(4 * (layouts.length + 2 * margin)));
  let [now, next] = [sharedArray(), sharedArray()];
  now.set(layouts, margin);
  let occupied = trimmed(now, { first: margin, end: margin + layouts.length });
  const threadsFor = (levels: number): number => Math.min(threads, Math.ceil(levels / MIN_STRETCH));

  const crew = new Crew();
  const abort = (): void => crew.fail(signal?.reason);
  signal?.addEventListener('abort', abort);
  try {
    for (let done = 0; done < minutes && occupied.first < occupied.end; ) {
      if (done === 0) crew.hire(threadsFor(now.length));
      const round = Math.min(ROUND_MINUTES, minutes - done);
      const stretches = threadsFor(occupied.end - occupied.first);
      const shares = shareOut(now, next, { ...occupied, stretches, reach: reachOf(round) });
      await crew.work(shares.map((share) => ({ ...share, minutes: round, engine })));
      [now, next] = [next, now];
      occupied = trimmed(now, { first: occupied.first - reachOf(round), end: occupied.end + reachOf(round) });
      done += round;
      if (done < minutes) onProgress?.(shareOfWork(layouts.length, done, minutes));
    }
  } finally {
    signal?.removeEventListener('abort', abort);
    await crew.dismiss();
  }
  onProgress?.(1);
  return toLevels(now.slice(occupied.first, occupied.end), minDepth - margin + occupied.first);
}

interface Range {
  readonly first: number;
  readonly end: number;
}

function trimmed(layouts: Uint32Array, { first, end }: Range): Range {
  while (first < end && layouts[first] === 0) first++;
  while (first < end && layouts[end - 1] === 0) end--;
  return { first, end };
}

function shareOut(
  now: Uint32Array,
  next: Uint32Array,
  { first, end, stretches, reach }: Range & { stretches: number; reach: number },
): Pick<Share, 'source' | 'target' | 'skip'>[] {
  const boundary = (index: number): number =>
    first - reach + Math.floor(((end - first + 2 * reach) * index) / stretches);
  return Array.from({ length: stretches }, (_, index) => {
    const [from, to] = [boundary(index), boundary(index + 1)];
    const sourceFrom = Math.max(first, from - reach);
    return {
      source: now.subarray(sourceFrom, Math.min(end, to + reach)),
      target: next.subarray(from, to),
      skip: from - sourceFrom,
    };
  });
}
