// Samples of one contender's time. A sample is as many calls as the clock needs to time them well.

import type { Contender } from './job.js';
import type { Environment } from './measure.js';

const SHORTEST_SAMPLE_MILLISECONDS = 3;
const TICKS_IN_SAMPLE = 12;
const TURN_MILLISECONDS = 9;

/** A time that falls by less than this has settled. */
const SETTLED = 0.96;
/** A warm-up gives up after this many times the pace's `settle`. */
const LONGEST_WARM_UP = 12;

/** Results go here, so that no compiler can find a call unused. */
const sink: { result: unknown } = { result: undefined };

/** The smallest step of a clock: under a microsecond in Node, but as much as 16.7 ms in a browser. */
export function clockTick(now: () => number): number {
  const nextReading = (after: number): number => {
    let reading = now();
    while (reading === after) reading = now();
    return reading;
  };
  const readings = [nextReading(now())];
  while (readings.length < 4) readings.push(nextReading(readings[readings.length - 1]));
  return Math.min(...readings.slice(1).map((reading, index) => reading - readings[index]));
}

export class Sampler {
  readonly sampleMilliseconds: number;
  private calls = 1;
  private lastElapsed = 0;

  constructor(
    private readonly contender: Contender,
    tick: number,
    private readonly environment: Environment,
  ) {
    this.sampleMilliseconds = Math.max(SHORTEST_SAMPLE_MILLISECONDS, TICKS_IN_SAMPLE * tick);
  }

  /** Takes samples until the compilers have stopped making them faster. */
  async warmUp(settle: number): Promise<void> {
    const { now } = this.environment;
    const began = now();
    let best = await this.sample();
    for (let improvedAt = now(); now() - improvedAt < settle && now() - began < LONGEST_WARM_UP * settle; ) {
      const time = await this.sample();
      if (time < SETTLED * best) [best, improvedAt] = [time, now()];
    }
  }

  /** A few samples, clear of what the contender before it left behind. */
  async takeTurn(): Promise<number[]> {
    // The command exposes the collector. In a browser the sample that is thrown away has to do its work.
    sink.result = undefined;
    (globalThis as { gc?: () => void }).gc?.();
    // It also brings the caches back. In a long sample neither would show.
    if (this.lastElapsed < 5 * TURN_MILLISECONDS) await this.sample();

    const samples: number[] = [];
    for (let elapsed = 0; elapsed < TURN_MILLISECONDS; elapsed += this.lastElapsed) samples.push(await this.sample());
    return samples;
  }

  /** Milliseconds for one call. A sample that turns out too short for the clock is taken again, with more calls. */
  private async sample(): Promise<number> {
    const { now, onSample } = this.environment;
    const { run } = this.contender;
    for (; ; this.calls *= 2) {
      onSample?.(this.contender);
      const start = now();
      for (let call = this.calls; call > 0; call--) {
        sink.result = run();
        if (sink.result instanceof Promise) await sink.result;
      }
      this.lastElapsed = now() - start;
      if (this.lastElapsed >= this.sampleMilliseconds) return this.lastElapsed / this.calls;
    }
  }
}
