// The first step of a race: runs each build in a fresh child, and records what it returns. The judge decides what that means.

import { NoResult } from '../hosts/session.js';
import { adviceOnCall } from './advice.js';
import { originOf } from './build.js';
import type { Entry } from './entry.js';
import { firstDifference } from './judge/differences.js';
import { firstWrongCall, isRight } from './judge/known.js';
import type { CallInput, KnownCall, Sample } from './judge/sample.js';
import type { Snapshot } from './judge/snapshot.js';
import { inChild, type LoadedBuild, type RaceHost } from './loading.js';
import { type KnownPart, TEXT_FORMS, type TextForm, textIn } from './puzzles.js';

export interface BuildSample extends Sample {
  readonly loaded: LoadedBuild;
  /** What a child must load and call to time this row. */
  readonly entry: Entry;
  /** The child exited or hung, so another try would only cost time. */
  readonly hasDied: boolean;
}

const CALLS = 3;
const REPEATS = 2;

/** One call for each entry, all in one child. */
function takeSample(raceHost: RaceHost, loaded: LoadedBuild, entries: readonly Entry[]): Promise<BuildSample> {
  return inChild(raceHost, async (call) => {
    const { build } = loaded;
    const [results, inputs]: [Snapshot[], CallInput[]] = [[], []];
    let usesWasm = false;
    let error: NoResult | undefined;
    try {
      for (const entry of entries) {
        const seen = await call('sampleCall', entry);
        results.push(seen.result);
        inputs.push(seen.input ?? inputs[0]);
        usesWasm = seen.usesWasm;
      }
    } catch (thrown) {
      if (!(thrown instanceof NoResult)) throw thrown;
      error = thrown;
    }
    return {
      id: build.id,
      file: build.file,
      origin: originOf(build),
      isAssemblyScript: build.kind === 'compiled' || build.kind === 'portable',
      usesWasm,
      results,
      inputs,
      stop: error && { cause: error.message, advice: adviceOnCall(loaded, entries[0], error) },
      loaded,
      entry: entries[0],
      hasDied: error !== undefined && error.reason !== 'threw',
    };
  });
}

/** Where two rows disagree, both run again in fresh children, to show which values vary by themselves. */
async function withRepeats(raceHost: RaceHost, sample: BuildSample): Promise<BuildSample> {
  // If only the build with deepgrid's added flags varies, then those flags have broken the code.
  if (sample.repeats || sample.origin === 'faster flags') return sample;
  const repeats: (readonly Snapshot[])[] = [];
  while (repeats.length < REPEATS)
    repeats.push((await takeSample(raceHost, sample.loaded, Array(CALLS).fill(sample.entry))).results);
  return { ...sample, repeats };
}

/** Warm processor caches make a second call two or three times as fast. A larger gain means a cached answer. */
const CACHED_GAIN = 8;
const CACHE_PROBE = { fewestInputs: 2, milliseconds: 300 };

/** Whether a solver's best time on a new input is far above its best time on the same input again. */
function cachesAnswers(raceHost: RaceHost, entries: Iterable<Entry>): Promise<boolean> {
  return inChild(raceHost, async (call) => {
    let best = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
    let [count, end] = [0, Number.POSITIVE_INFINITY];
    for (const entry of entries) {
      // A solver that fails here also fails when it is timed, which reports it.
      const times = await call('timeTwice', entry).catch(() => undefined);
      if (!times) return false;
      best = best.map((time, index) => Math.min(time, times[index]));
      end = Math.min(end, performance.now() + CACHE_PROBE.milliseconds);
      if (++count >= CACHE_PROBE.fewestInputs && performance.now() > end) break;
    }
    return best[0] > CACHED_GAIN * best[1];
  });
}

/**
 * Tries each form of line endings until the solver is right. If none works, returns the sample with the most right
 * answers.
 */
async function sampleSolver(
  raceHost: RaceHost,
  loaded: LoadedBuild,
  entry: Entry,
  part: KnownPart,
): Promise<BuildSample> {
  const entryFor = (input: string, form: TextForm): Entry => ({
    ...entry,
    job: { ...entry.job, text: textIn(form, input) },
  });
  const sampleOn = (calls: readonly KnownCall[], form: TextForm): Promise<BuildSample> =>
    takeSample(
      raceHost,
      loaded,
      calls.map(({ input }) => entryFor(input, form)),
    );
  const progressOf = (sample: Sample): number => {
    const call = firstWrongCall(sample, part.calls);
    return 2 * call + Number(call < sample.results.length);
  };

  let furthest: BuildSample | undefined;
  for (const form of TEXT_FORMS) {
    const sample = await sampleOn(part.calls, form);
    if (isRight(sample, part.calls)) {
      const notes = form.words
        ? [`${sample.file} gets its input ${form.words}, because it gives wrong answers on the usual form.`]
        : [];
      const unseen = part.unseenInputs.map((input) => entryFor(input, form));
      return { ...sample, notes, cachesAnswers: await cachesAnswers(raceHost, unseen) };
    }
    const call = firstWrongCall(sample, part.calls);
    if (!furthest || progressOf(sample) > progressOf(furthest)) furthest = sample;
    if (sample.hasDied || sample.origin === 'faster flags') break;
    const alone = part.calls.slice(call, call + 1);
    if (call > 0 && isRight(await sampleOn(alone, form), alone)) return { ...sample, isRightAlone: true };
  }
  return furthest as BuildSample;
}

/** `job` is an entry without its code. With `part`, the builds are solvers. */
export async function collectSamples(
  raceHost: RaceHost,
  builds: readonly LoadedBuild[],
  job: Omit<Entry, 'code'>,
  part?: KnownPart,
): Promise<BuildSample[]> {
  const samples: BuildSample[] = [];
  for (const loaded of builds) {
    const entry = { ...job, code: loaded.code };
    let sample = await (part
      ? sampleSolver(raceHost, loaded, entry, part)
      : takeSample(raceHost, loaded, Array(CALLS).fill(entry)));
    const first = samples.findIndex(({ stop }) => !stop);
    const disagrees = (result: Snapshot, call: number): unknown =>
      firstDifference(samples[first].results[call], result, job.tolerance);
    if (!part && !sample.stop && first >= 0 && sample.results.some(disagrees)) {
      samples[first] = await withRepeats(raceHost, samples[first]);
      sample = await withRepeats(raceHost, sample);
    }
    samples.push(sample);
    // The job has failed, and each further row might wait for --timeout.
    if (sample.origin === 'named' && sample.stop && !(part && isRight(sample, part.calls))) break;
  }
  return samples;
}
