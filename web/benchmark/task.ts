// The benchmark, as the page's worker runs it. That starts a fresh worker of its own for every round.

import { measureOwn } from '../../bench/cli/own-work.js';
import { thisRuntime } from '../../bench/hosts/runtime.js';
import { workerHost } from '../../bench/hosts/worker.js';
import type { Inputs } from '../../bench/jobs/job.js';
import { ladderJobs } from '../../bench/jobs/ladders.js';
import { mainJobs } from '../../bench/jobs/main.js';
import { type BenchmarkRun, hashOf } from '../../bench/report/run.js';
import type { JobResult } from '../../bench/timing/result.js';

/** The seconds for which a job may go on sampling for a verdict. */
const MAX_TIME = 3;

export async function benchmark(
  inputs: Inputs,
  report: (share: number, soFar: BenchmarkRun) => void,
): Promise<BenchmarkRun> {
  const host = workerHost(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
  const jobs: JobResult[] = [];
  const run = {
    cpu: 'a CPU that the browser does not name',
    cores: navigator.hardwareConcurrency,
    runtime: thisRuntime(),
    inputHash: await hashOf(inputs),
    jobs,
    sweeps: [],
  };
  const all = [...ladderJobs(inputs), ...mainJobs(inputs)];
  for (const { id, title } of all) {
    jobs.push({ id, title, ...(await measureOwn(host, { inputs, id }, { maxTime: MAX_TIME, trustsWideGaps: true })) });
    report(jobs.length / all.length, { ...run, isCutShort: true });
  }
  return run;
}
