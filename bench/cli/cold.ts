// What happens only once in a process, timed in fresh ones.

import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { packageFile } from '../../src/node/package-files.js';
import type { Inputs, JobResult } from '../core/job.js';
import { quantile } from '../core/measure.js';

export interface Loading {
  /** Milliseconds to import the library. */
  readonly importLibrary: number;
  /** Milliseconds to compile and instantiate the wasm, which the first call that needs it pays. */
  readonly startWasm: number;
}

const LOADING_SCRIPT = `
const start = performance.now();
const { defaultEngine } = await import(process.argv[1]);
const imported = performance.now();
defaultEngine();
console.log(JSON.stringify({ importLibrary: imported - start, startWasm: performance.now() - imported }));`;

function inFreshProcesses<Value>(runs: number, args: readonly string[], input = ''): Value[] {
  return Array.from({ length: runs }, () =>
    JSON.parse(execFileSync(process.execPath, args, { input, encoding: 'utf8' })),
  );
}

export function measureLoading(runs: number): Loading {
  const library = pathToFileURL(packageFile('dist', 'index.js')).href;
  const loads = inFreshProcesses<Loading>(runs, ['--input-type=module', '-e', LOADING_SCRIPT, library]);
  const median = (field: keyof Loading): number =>
    quantile(
      loads.map((load) => load[field]),
      0.5,
    );
  return { importLibrary: median('importLibrary'), startWasm: median('startWasm') };
}

export function withFirstCalls(result: JobResult, inputs: Inputs, runs: number): JobResult {
  const script = packageFile('dist', 'bench-first-call.js');
  const timings = result.timings.map((timing) => {
    if (timing.isGauge) return timing;
    const times = inFreshProcesses<number>(runs, [script, result.id, timing.contender], JSON.stringify(inputs));
    return { ...timing, firstCall: quantile(times, 0.5) };
  });
  return { ...result, timings };
}
