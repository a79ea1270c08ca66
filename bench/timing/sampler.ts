// Samples of one contender's time, taken by tinybench. A sample is as many calls as the clock needs to time them well.

import { Bench, type FnReturnedObject } from 'tinybench';

/** Does the whole job, and returns its result or a promise of it. */
export type Call = () => unknown;

export interface Environment {
  /** The clock, in milliseconds. */
  now(): number;
  /** The processor time of all the threads, in milliseconds, where the runtime tells it. */
  cpuTime?(): number;
  /** Called before each sample, to send a heartbeat. */
  onSample?(): unknown;
  /** Called before each turn. */
  onTurn?(): void;
}

/** Most samples this short are never interrupted, so their median ignores other processes. */
const SAMPLE_MILLISECONDS = 1;
const TICKS_IN_SAMPLE = 20;
const SAMPLES_IN_TURN = 3;
/** How often a sample reads the clock, roughly. */
const READINGS_IN_SAMPLE = 20;

/**
 * A contender counts as warm when, for a while, its time has not fallen by 10% and no other thread has been busy. The
 * second condition matters because the optimising compiler runs on another thread, and the time stays level until it is
 * done.
 */
const WARM_UP = { gain: 0.9, busyThreads: 1.5, steadyMilliseconds: 40, mostMilliseconds: 400 };

/** Results are stored here, so that the compiler cannot remove a call as unused. */
const sink: { result: unknown } = { result: undefined };

/** Whatever `await` would wait for. */
export const isThenable = (value: unknown): value is PromiseLike<unknown> =>
  typeof (value as PromiseLike<unknown> | undefined)?.then === 'function';

function nextTick(now: () => number): number {
  const before = now();
  let reading = now();
  while (reading === before) reading = now();
  return reading;
}

/** The smallest step of a clock: under a microsecond in Node, but as much as 16.7 ms in a browser. */
function clockTick(now: () => number): number {
  const readings = Array.from({ length: 4 }, () => nextTick(now));
  return Math.min(...readings.slice(1).map((reading, index) => reading - readings[index]));
}

type Sample = Required<FnReturnedObject>;

/** A sample starts on a tick and ends just after one, so that a coarse clock costs it little accuracy. */
function samplerOf(run: Call, shortest: number, { now, onSample }: Environment): () => Promise<Sample> {
  let batch = 1;
  return async () => {
    await onSample?.();
    let [calls, elapsed] = [0, 0];
    for (const start = nextTick(now); elapsed < shortest; elapsed = now() - start) {
      for (let call = batch; call > 0; call--) {
        sink.result = run();
        if (isThenable(sink.result)) await sink.result;
      }
      calls += batch;
    }
    batch = Math.ceil(calls / READINGS_IN_SAMPLE);
    return { overriddenDuration: elapsed / calls, overriddenIterationCost: elapsed };
  };
}

/**
 * Warms up a function whose first call took `firstCall` ms. The returned function takes one turn, and gives its
 * samples.
 */
export async function warmedUp(
  run: Call,
  firstCall: number,
  environment: Environment,
): Promise<() => Promise<number[]>> {
  const { now, cpuTime = () => 0 } = environment;
  const shortest = Math.max(SAMPLE_MILLISECONDS, TICKS_IN_SAMPLE * clockTick(now));
  const sample = samplerOf(run, shortest, environment);

  const end = now() + WARM_UP.mostMilliseconds - firstCall;
  let best = firstCall || Number.POSITIVE_INFINITY;
  for (let steadySince = now(); now() < Math.min(end, steadySince + WARM_UP.steadyMilliseconds); ) {
    const [start, cpuAtStart] = [now(), cpuTime()];
    const time = (await sample()).overriddenDuration;
    if (time < WARM_UP.gain * best) [best, steadySince] = [time, now()];
    if (cpuTime() - cpuAtStart > WARM_UP.busyThreads * (now() - start)) steadySince = now();
  }

  const time = (SAMPLES_IN_TURN - 0.5) * shortest;
  const bench = new Bench({ now, time, iterations: 1, warmup: false, retainSamples: true, throws: true });
  bench.add('run', sample, {
    async: true,
    async beforeAll() {
      sink.result = undefined;
      environment.onTurn?.();
      // The previous contender has evicted this one's data from the caches. One discarded sample refills them, unless
      // samples are long.
      if (best < time) await sample();
    },
  });
  return async () => {
    bench.reset();
    const [{ result }] = await bench.run();
    return result.state === 'completed' ? [...(result.latency.samples ?? [])] : [];
  };
}
