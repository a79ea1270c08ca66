// What a child does for a race. It loads one contender in its life.

import { describe } from '../../../src/base/wording.js';
import { heartbeat } from '../../hosts/serve.js';
import type { Prepared, TurnMethods } from '../../hosts/turns.js';
import { type Call, isThenable } from '../../timing/sampler.js';
import type { Code, Entry, Script } from '../entry.js';
import { type Difference, EXACT, firstDifference, type Plain, plainCopy, toleranceOf } from '../values.js';
import { describeError, noteBuild } from './errors.js';
import { type Exports, functionsIn, importScript, load } from './load.js';
import { copyingShare, garbageOf } from './probes.js';
import { ownerOf, setUp, withSeededRandom } from './set-up.js';
import { type Input, startWatcher } from './watch.js';

/** What a fresh child saw in the first few calls. */
export interface Trial {
  readonly results: readonly Plain[];
  readonly inputs: readonly Input[];
  readonly usesWasm: boolean;
}

/** The number of arguments of each function that can be called. */
export type Arities = ReadonlyMap<string, number>;

/** One call of a solver. An answer that is no whole number is described, and so equals no right one. */
export type Attempt = { readonly answer: number | string; readonly milliseconds: number } | { readonly error: string };

const TRIAL_CALLS = 3;

interface Loaded {
  readonly jobs: Exports;
  readonly exports: Exports;
}

let loaded: Loaded | undefined;

const importJobs = async (jobs: Script | undefined): Promise<Exports> =>
  jobs ? withSeededRandom(() => importScript(jobs)) : {};

async function loadOnce(code: Code, jobsScript: Script | undefined, loadCode = load): Promise<Loaded> {
  if (loaded) return loaded;
  // For the places in a bundle's errors.
  globalThis.process?.setSourceMapsEnabled?.(true);
  const jobs = await importJobs(jobsScript);
  loaded = { jobs, exports: await loadCode(code, jobs) };
  if (code.kind === 'wasm' && code.compiled) noteBuild(code.compiled, loaded.exports.memory);
  await heartbeat();
  return loaded;
}

async function uncollected(entry: Entry, wrap = (exports: Exports) => exports): Promise<Call> {
  const { jobs, exports } = await loadOnce(entry.code, entry.jobs);
  return setUp(entry, jobs, wrap(exports));
}

/** The minimal runtime collects only when it is asked to, and that belongs in its time. */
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

async function resultOf(call: Call): Promise<Plain> {
  await heartbeat();
  const result = plainCopy(await withSeededRandom(call));
  await heartbeat();
  return result;
}

/** The finding is how the result after the timing differs from that of the first call. */
export async function prepareEntry(entry: Entry): Promise<Prepared<Difference>> {
  const run = await callOf(entry);
  return {
    run,
    async watch(timed) {
      const first = await resultOf(timed);
      return async () => firstDifference(first, await resultOf(run), toleranceOf(entry.tolerance));
    },
  };
}

async function trial(entry: Entry): Promise<Trial> {
  const watcher = startWatcher();
  await loadOnce(entry.code, entry.jobs, (...args) => watcher.asContender(() => load(...args)));
  const call = await callOf(entry, watcher.watched);
  const [results, inputs]: [Plain[], Input[]] = [[], []];
  // What equals the first call's is sent as that very object, and so only once.
  const shared = <Value>(value: Value, first: Value | undefined): Value =>
    first !== undefined && !firstDifference(first as Plain, value as Plain, EXACT) ? first : value;
  while (results.length < TRIAL_CALLS) {
    const input = watcher.nextInput();
    results.push(await resultOf(call));
    inputs.push({ ...input, objects: shared(input.objects, inputs[0]?.objects) });
  }
  return { results, inputs, usesWasm: watcher.usesWasm() };
}

function aritiesIn(exports: Exports): Arities {
  const isClass = (value: unknown): boolean => /^class\b/.test(Function.prototype.toString.call(value));
  const names = functionsIn(exports).filter((name) => name !== 'default' && !isClass(exports[name]));
  const parts = ['part1', 'part2'].filter((name) => typeof ownerOf(exports, name)[name] === 'function');
  const arityOf = (name: string): number => ((exports[name] ?? ownerOf(exports, name)[name]) as Call).length;
  return new Map([...names, ...parts].map((name) => [name, arityOf(name)]));
}

/** Calls a solver some times in a row, with no message between the calls that would cool the caches. */
async function solve(entry: Entry, times: number): Promise<Attempt[]> {
  const call = await callOf(entry);
  const attempts: Attempt[] = [];
  try {
    while (attempts.length < times) {
      const start = performance.now();
      const value = await call();
      const milliseconds = performance.now() - start;
      const isWhole = typeof value !== 'object' && /^\s*-?\d+\s*$/.test(String(value));
      attempts.push({ answer: isWhole ? Number(value) : describe(value), milliseconds });
      if (milliseconds > 1) await heartbeat();
    }
  } catch (error) {
    attempts.push({ error: describeError(error) });
  }
  return attempts;
}

export const raceMethods = {
  arities: async (code: Code, jobs: Script | undefined) => aritiesIn((await loadOnce(code, jobs)).exports),
  trial,
  solve,
  copyingShare: (entry: Entry) => copyingShare((wrap) => callOf(entry, wrap)),
  garbage: (entry: Entry) => garbageOf((wrap) => uncollected(entry, wrap)),
};
export type RaceMethods = typeof raceMethods & TurnMethods<Entry, Difference>;
