// What a child does for a race. It loads one contender in its life.

import { heartbeat } from '../../hosts/serve.js';
import type { Prepared, TurnMethods } from '../../hosts/turns.js';
import { type Call, isThenable } from '../../timing/sampler.js';
import type { Code, Entry, Script } from '../entry.js';
import { type Difference, EXACT, firstDifference } from '../judge/differences.js';
import { areSameInputs } from '../judge/inputs.js';
import type { CallInput } from '../judge/sample.js';
import { type Snapshot, snapshotOf } from '../judge/snapshot.js';
import { noteBuild } from './errors.js';
import { failIfFileMissing } from './fetch.js';
import { type Exports, functionsIn, importScript, load, namesIn } from './load.js';
import { copyingShare, garbageOf } from './probes.js';
import { ownerOf, setUp, withSeededRandom } from './set-up.js';
import { startWatcher, type Watcher } from './watch.js';

export interface SampledCall {
  readonly result: Snapshot;
  /** Left out if it equals the first call's input, which may be large. */
  readonly input: CallInput | undefined;
  readonly usesWasm: boolean;
}

/** The number of arguments of each function that can be called. */
export type Arities = ReadonlyMap<string, number>;

interface Loaded {
  readonly jobs: Exports;
  readonly exports: Exports;
  readonly milliseconds: number;
}

let loaded: Loaded | undefined;

const importJobs = async (jobs: Script | undefined): Promise<Exports> =>
  jobs ? withSeededRandom(() => importScript(jobs)) : {};

async function loadOnce(code: Code, jobsScript: Script | undefined, loadCode = load): Promise<Loaded> {
  if (loaded) return loaded;
  // For the places in a bundle's errors.
  globalThis.process?.setSourceMapsEnabled?.(true);
  const jobs = await importJobs(jobsScript);
  const start = performance.now();
  loaded = { jobs, exports: await loadCode(code, jobs), milliseconds: performance.now() - start };
  if (code.kind === 'wasm' && code.compiled) noteBuild(code.compiled, loaded.exports.memory);
  failIfFileMissing();
  await heartbeat();
  return loaded;
}

async function uncollected(entry: Entry, wrap = (exports: Exports) => exports): Promise<Call> {
  const { jobs, exports } = await loadOnce(entry.code, entry.jobs);
  return setUp(entry, jobs, wrap(exports));
}

/** The minimal runtime collects garbage only when it is asked to, and the collection must be timed with the call. */
async function callOf(entry: Entry, wrap?: (exports: Exports) => Exports): Promise<Call> {
  const call = await uncollected(entry, wrap);
  if (entry.code.kind !== 'wasm' || entry.code.compiled?.runtime !== 'minimal') return call;
  const collect = loaded?.exports.__collect as () => void;
  return () => {
    const result = call();
    if (isThenable(result)) return Promise.resolve(result).finally(collect);
    collect();
    return result;
  };
}

async function resultOf(call: Call, { job }: Entry): Promise<Snapshot> {
  await heartbeat();
  const value = await withSeededRandom(call);
  failIfFileMissing();
  // A solver may answer with a number, a bigint or digits.
  const isAnswer = job.text !== undefined && typeof value !== 'object' && /^\s*-?\d+\s*$/.test(String(value));
  const result = snapshotOf(isAnswer ? Number(value) : value);
  await heartbeat();
  return result;
}

/** After the timing, the child reports how the latest result differs from the result of the first call. */
export async function prepareEntry(entry: Entry): Promise<Prepared<Difference>> {
  const run = await callOf(entry);
  return {
    run,
    loadTime: (await loadOnce(entry.code, entry.jobs)).milliseconds,
    async watch(timed) {
      const first = await resultOf(timed, entry);
      return async () => firstDifference(first, await resultOf(run, entry), entry.tolerance);
    },
  };
}

let sampling: { readonly watcher: Watcher; call?: Call; firstInput?: CallInput } | undefined;

/** Makes the next call of a job, and records it. */
async function sampleCall(entry: Entry): Promise<SampledCall> {
  sampling ??= { watcher: startWatcher() };
  const { watcher, firstInput } = sampling;
  await loadOnce(entry.code, entry.jobs, (...args) => watcher.asContender(() => load(...args)));
  // A job is set up once, but each call of a solver has its own text.
  if (!sampling.call || entry.job.text !== undefined) sampling.call = await callOf(entry, watcher.watched);
  const input = watcher.nextInput();
  const result = await resultOf(sampling.call, entry);
  sampling.firstInput ??= input;
  const isRepeated = firstInput && areSameInputs(firstInput, input, EXACT);
  return { result, input: isRepeated ? undefined : input, usesWasm: watcher.usesWasm() };
}

function aritiesIn(exports: Exports): Arities {
  const isClass = (value: unknown): boolean => /^class\b/.test(Function.prototype.toString.call(value));
  const names = functionsIn(exports).filter((name) => name !== 'default' && !isClass(exports[name]));
  const parts = ['part1', 'part2'].filter((name) => typeof ownerOf(exports, name)[name] === 'function');
  const arityOf = (name: string): number => ((exports[name] ?? ownerOf(exports, name)[name]) as Call).length;
  return new Map([...names, ...parts].map((name) => [name, arityOf(name)]));
}

/** The times of two calls in a row, with no message between them that would cool the caches. */
async function timeTwice(entry: Entry): Promise<number[]> {
  const call = await callOf(entry);
  const times: number[] = [];
  while (times.length < 2) {
    const start = performance.now();
    await call();
    times.push(performance.now() - start);
    if (times[0] > 1) await heartbeat();
  }
  return times;
}

export const raceMethods = {
  async listExports(code: Code, jobs: Script | undefined) {
    const { exports } = await loadOnce(code, jobs);
    return {
      arities: aritiesIn(exports),
      hasExports: namesIn(exports).some((name) => name !== 'default') || aritiesIn(exports).size > 0,
    };
  },
  sampleCall,
  timeTwice,
  copyingShare: (entry: Entry) => copyingShare((wrap) => callOf(entry, wrap)),
  garbage: (entry: Entry) => garbageOf((wrap) => uncollected(entry, wrap)),
};
export type RaceMethods = typeof raceMethods & TurnMethods<Entry, Difference>;
