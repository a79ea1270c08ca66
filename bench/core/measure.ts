// Timing one job fairly: results first, then a warm-up, then samples taken in turns.

import { DeepgridError } from '../../src/index.js';
import { compare, comparisonOf, marginOf, quantile } from './compare.js';
import type { Contender, Job, JobResult, Measured, Timing } from './job.js';
import { clockTick, type Environment, sampleMilliseconds, warmedUp } from './sampler.js';

export interface Pace {
  /** How many turns each contender gets. A slow job may get fewer, but never fewer than three. */
  readonly turns: number;
  /** The milliseconds for which a contender's time must have stopped falling before it counts as warm. */
  readonly settle: number;
}

const FEWEST_TURNS = 3;

/** A job's turns end early once they have taken this long each, on average. */
const SLOW_TURN_MILLISECONDS = 150;

function sameResult(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b;
  if (ArrayBuffer.isView(a) && ArrayBuffer.isView(b)) {
    const [left, right] = [a, b].map((view) => new Uint8Array(view.buffer, view.byteOffset, view.byteLength));
    let same = 0;
    while (same < left.length && left[same] === right[same]) same++;
    return same === left.length && same === right.length;
  }
  const theirs = new Map(Object.entries(b));
  return (
    Object.keys(a).length === theirs.size &&
    Object.entries(a).every(([key, value]) => sameResult(value, theirs.get(key)))
  );
}

/** Throws unless all the contenders give one result. Returns how many were compared with the first. */
export async function checkResults(
  title: string,
  contenders: readonly Contender[],
  onSample?: Environment['onSample'],
): Promise<number> {
  const [first, ...others] = contenders.filter(({ role }) => role !== 'yardstick');
  const expected = await first.run();
  for (const other of others) {
    onSample?.(other);
    if (!sameResult(await other.run(), expected))
      throw new Error(`${title}: ${other.name} and ${first.name} give different results`);
  }
  return others.length;
}

async function time(contenders: readonly Contender[], pace: Pace, environment: Environment): Promise<Measured> {
  const tick = clockTick(environment.now);
  const takeTurns = await warmedUp(contenders, { tick, settle: pace.settle }, environment);

  // A turn for everybody in each round, so that a noisy moment falls on all alike.
  const turns = contenders.map((): number[][] => []);
  const deadline = environment.now() + pace.turns * SLOW_TURN_MILLISECONDS;
  for (let turn = 0; turn < FEWEST_TURNS || (turn < pace.turns && environment.now() < deadline); turn++) {
    for (const [index, samples] of (await takeTurns()).entries()) turns[index].push(samples);
  }

  const timings = contenders.map(({ name, role }, index): Timing => {
    const samples = turns[index].flat();
    const [low, median, high] = [0.25, 0.5, 0.75].map((share) => quantile(samples, share));
    return {
      contender: name,
      role,
      isGauge: role === 'yardstick',
      median,
      spread: (high - low) / 2 / median,
      samples: samples.length,
    };
  });
  const timesOf = (timing: Timing): number[] => turns[timings.indexOf(timing)].map((samples) => quantile(samples, 0.5));
  const clockError = tick / sampleMilliseconds(tick);
  const margin = (of: Timing, to: Timing): number => clockError + marginOf(timesOf(of), timesOf(to));
  return { timings, comparisons: compare(timings, margin, (to) => contenders[timings.indexOf(to)].versus ?? []) };
}

export async function measure(
  job: Job,
  pace: Pace,
  environment: Environment = { now: () => performance.now() },
): Promise<JobResult> {
  const { id, title } = job;
  let contenders: Contender[];
  try {
    contenders = job.contenders();
    await checkResults(title, contenders, environment.onSample);
  } catch (error) {
    // A partial rulebook, say, or no WebAssembly.
    if (error instanceof DeepgridError) return { id, title, timings: [], comparisons: [], skipped: error.message };
    throw error;
  }
  const measured = await time(contenders, pace, environment);
  const [algorithmGain, wasmGain] = (['algorithm gain', 'wasm gain'] as const).map(
    (kind) => comparisonOf(measured, kind)?.ratio,
  );
  return { id, title, ...measured, algorithmGain, wasmGain };
}
