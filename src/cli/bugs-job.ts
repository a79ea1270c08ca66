// What `deepgrid bugs` was asked, and how it runs the recursive levels.

import { grouped } from '../base/wording.js';
import { defaultEngine, evolve, type Layout, type Levels } from '../index.js';
import { PUZZLE_MINUTES } from '../solve.js';
import { writeFailure } from './shell/failure.js';
import type { CommonFlags } from './shell/options.js';

export interface BugsFlags extends CommonFlags {
  minutes?: number;
  threads?: number;
  checkpoint?: string;
  print?: boolean;
  trace?: boolean;
  explain?: boolean;
  against?: string;
  answer?: bigint;
  recursive?: boolean;
  png?: string;
  spacetime?: boolean;
  gif?: string;
}

export interface BugsJob extends BugsFlags {
  layout: Layout;
}

/** Where a run takes about a quarter of a second, and so repays the start of its workers. */
const MINUTES_WORTH_THREADS = { wasm: 70_000, reference: 3000 };

export function minutesOf({ minutes }: BugsFlags): number {
  return minutes ?? PUZZLE_MINUTES;
}

export async function levelsOf(
  { layout, threads, checkpoint, engine = defaultEngine() }: BugsJob,
  minutes: number,
): Promise<Levels> {
  const isPlain = threads === undefined && checkpoint === undefined;
  if (isPlain && minutes < MINUTES_WORTH_THREADS[engine]) return evolve(layout, minutes, { engine });
  const [{ evolveParallel }, { longJob }] = await Promise.all([
    import('../node/threads/parallel.js'),
    import('./shell/long-job.js'),
  ]);
  return longJob(`${grouped(minutes)} minutes`, engine, (controls) =>
    evolveParallel(layout, minutes, { ...controls, threads, engine, checkpoint }),
  ).catch((error) => {
    throw checkpoint === undefined ? error : writeFailure(checkpoint, error);
  });
}
