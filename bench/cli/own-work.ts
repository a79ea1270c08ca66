// Times deepgrid's own jobs on a host. The page's Benchmark view uses this too, so it must run in browsers.

import { type Host, withSession } from '../hosts/session.js';
import { timeOn } from '../hosts/time.js';
import type { TurnMethods } from '../hosts/turns.js';
import type { checkOwn, OwnJob, OwnLoad } from '../jobs/all.js';
import { measuredFrom } from '../timing/compare.js';
import { type Loading, type Measured, NOT_MEASURED, type Timing } from '../timing/result.js';
import type { Budget } from '../timing/rounds.js';
import { median } from '../timing/statistics.js';

export type OwnMethods = TurnMethods<OwnLoad, never> & { checkOwn: typeof checkOwn };
export type LoadingMethods = { loadLibrary(url: string): Promise<Loading> };

/** Users' code gets neither of these, and runs as it would anywhere else. */
const env = {
  // Has glibc map every large array afresh. It would otherwise recycle them for the contenders that are called most
  // often, and only the slow ones would pay for page faults.
  MALLOC_MMAP_THRESHOLD_: '131072',
  // Reading these certificates triples the time that Node takes to start.
  NODE_EXTRA_CA_CERTS: '',
};

export async function measureOwn(host: Host, job: OwnJob, budget: Budget, timeout?: number): Promise<Measured> {
  const checked = await withSession<OwnMethods, Awaited<ReturnType<typeof checkOwn>>>(host, { timeout, env }, (call) =>
    call('checkOwn', job),
  );
  if ('skipped' in checked) return { ...NOT_MEASURED, ...checked };
  const loadOf = ({ contender }: { contender: string }): OwnLoad => ({ ...job, contender });
  return measuredFrom(await timeOn(host, checked.rows, { ...budget, timeout, env, isShared: true, loadOf }));
}

/** The rows of a round share a process, so a first call needs `processes` others. */
export async function withFirstCalls(
  host: Host,
  job: OwnJob,
  measured: Measured,
  processes: number,
): Promise<Measured> {
  const timings: Timing[] = [];
  for (const timing of measured.timings) {
    const { contender, isForScale } = timing;
    const times: number[] = [];
    while (!isForScale && times.length < processes) {
      const load = { ...job, contender };
      times.push(await withSession<OwnMethods, number>(host, { env }, (call) => call('warmUp', contender, load, true)));
    }
    timings.push(isForScale ? timing : { ...timing, firstCall: median(times) });
  }
  return { ...measured, timings };
}

export async function measureLoading(host: Host, url: string, processes: number): Promise<Loading> {
  const loads: Loading[] = [];
  while (loads.length < processes)
    loads.push(await withSession<LoadingMethods, Loading>(host, { env }, (call) => call('loadLibrary', url)));
  return {
    importLibrary: median(loads.map((load) => load.importLibrary)),
    startWasm: median(loads.map((load) => load.startWasm)),
  };
}
