// Timing one job fairly: results first, then a warm-up, then samples taken in turns.

import { Bench } from 'tinybench';
import { DeepgridError } from '../../src/index.js';
import type { Contender, Job, JobResult, Timing } from './job.js';

export interface Pace {
  /** Milliseconds of sampling for each contender. */
  readonly time: number;
  /** The fewest samples, however slow a contender is. */
  readonly samples: number;
}

/** Long enough for a browser's coarse clock. */
const SAMPLE_MILLISECONDS = 4;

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

/** Throws unless all the contenders give one result. */
export function checkResults(title: string, contenders: readonly Contender[]): void {
  const [first, ...others] = contenders.filter(({ isGauge }) => !isGauge);
  const expected = first.run();
  for (const { name, run } of others) {
    if (!sameResult(run(), expected)) throw new Error(`${title}: ${name} and ${first.name} give different results`);
  }
}

/** Results go here, so that no compiler can find a call unused. */
const sink: { result: unknown } = { result: undefined };

function repeat(run: () => unknown, calls: number): void {
  for (let call = 0; call < calls; call++) sink.result = run();
}

/** Warms a contender up, and finds how many calls fill a sample. */
function callsInSample({ run }: Contender, warmUp: number): number {
  const end = performance.now() + warmUp;
  for (let calls = 1; ; ) {
    const start = performance.now();
    repeat(run, calls);
    if (performance.now() - start < SAMPLE_MILLISECONDS) calls *= 2;
    else if (performance.now() >= end) return calls;
  }
}

export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const position = share * (sorted.length - 1);
  const below = sorted[Math.floor(position)];
  return below + (sorted[Math.ceil(position)] - below) * (position % 1);
}

function time(contenders: readonly Contender[], pace: Pace): Timing[] {
  const calls = contenders.map((contender) => callsInSample(contender, pace.time / 5));
  // Each run of the bench is one turn for everybody, so that a noisy moment falls on all alike. A turn's first
  // sample finds the caches as a rival left them, so a quick contender gets several.
  const turns = Math.max(pace.samples, Math.round(pace.time / (6 * SAMPLE_MILLISECONDS)));
  const bench = new Bench({
    time: 4 * SAMPLE_MILLISECONDS,
    iterations: 1,
    warmup: false,
    throws: true,
    retainSamples: true,
  });
  for (const [index, { name, run }] of contenders.entries()) {
    bench.add(name, () => repeat(run, calls[index]), { async: false });
  }

  const samples = contenders.map((): number[] => []);
  const deadline = performance.now() + 2 * pace.time * contenders.length;
  for (let turn = 0; turn < turns && (turn < pace.samples || performance.now() < deadline); turn++) {
    bench.reset();
    for (const [index, { result }] of bench.runSync().entries()) {
      if (result.state === 'completed') samples[index].push(...(result.latency.samples ?? []));
    }
  }
  sink.result = undefined;

  return contenders.map(({ name, isGauge = false }, index) => {
    const [low, median, high] = [0.25, 0.5, 0.75].map((share) => quantile(samples[index], share) / calls[index]);
    return { contender: name, isGauge, median, spread: (high - low) / 2 / median, samples: samples[index].length };
  });
}

export function measure(job: Job, pace: Pace): JobResult {
  const { id, title } = job;
  let contenders: Contender[];
  try {
    contenders = job.contenders();
    checkResults(title, contenders);
  } catch (error) {
    // A partial rulebook, say, or no WebAssembly.
    if (error instanceof DeepgridError) return { id, title, timings: [], skipped: error.message };
    throw error;
  }
  const timings = time(contenders, pace);
  const [reference, twin, wasm] = ['reference', 'twin', 'wasm'].map((name) => medianOf(timings, name));
  if (!reference || !twin || !wasm) return { id, title, timings };
  return { id, title, timings, algorithmGain: reference / twin, wasmGain: twin / wasm };
}

export function medianOf(timings: readonly Timing[], contender: string): number | undefined {
  return timings.find((timing) => timing.contender === contender)?.median;
}
