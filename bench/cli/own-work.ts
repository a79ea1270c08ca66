// Times deepgrid's own jobs on a host. The page's Benchmark view uses this too, so it must run in browsers.

import { type Host, type Session, withSession } from '../hosts/session.js';
import { timeOn } from '../hosts/time.js';
import type { TurnMethods } from '../hosts/turns.js';
import type { OwnJob, OwnLoad } from '../jobs/all.js';
import { measuredFrom } from '../timing/compare.js';
import { type Loading, type Measured, NOT_MEASURED, type Timing } from '../timing/result.js';
import type { Budget } from '../timing/rounds.js';
import { median } from '../timing/statistics.js';
import type { checkOwn, OwnCheck } from './own-child.js';

export type OwnMethods = TurnMethods<OwnLoad, never> & { checkOwn: typeof checkOwn };
export type LoadingMethods = { loadLibrary(url: string): Promise<Loading> };

/** The environment for deepgrid's own jobs. Users' code gets neither setting, so it runs as it would anywhere else. */
const env = {
  // Makes glibc map fresh memory for every large array. Otherwise glibc recycles the memory of the rows that are called
  // most often, and only the slow rows pay for page faults.
  MALLOC_MMAP_THRESHOLD_: '131072',
  // Reading these certificates triples the time that Node takes to start.
  NODE_EXTRA_CA_CERTS: '',
};

export async function measureOwn(host: Host, job: OwnJob, budget: Budget, timeout?: number): Promise<Measured> {
  const checkOn = (on: Host): Promise<OwnCheck> =>
    withSession<OwnMethods, OwnCheck>(on, { timeout, env }, (call) => call('checkOwn', job));
  const checked = await checkOn(host);
  if ('skipped' in checked) return { ...NOT_MEASURED, ...checked };
  const { flagged } = host;
  // The flag changes the machine code, so the results are checked under it too.
  if (flagged && checked.rows.some(({ needsFlag }) => needsFlag)) await checkOn(flagged);
  const rows = checked.rows.filter(({ needsFlag }) => flagged || !needsFlag);
  const loadOf = ({ contender }: { contender: string }): OwnLoad => ({ ...job, contender });
  return measuredFrom(await timeOn(host, rows, { ...budget, timeout, env, isShared: true, loadOf }), budget);
}

/** The rows of a round share a process, so first calls are timed in `processes` separate fresh processes. */
export async function withFirstCalls(
  host: Host,
  job: OwnJob,
  measured: Measured,
  processes: number,
): Promise<Measured> {
  const timings: Timing[] = [];
  for (const timing of measured.timings) {
    const { contender, isForScale, needsFlag } = timing;
    const on = (needsFlag && host.flagged) || host;
    const times: number[] = [];
    while (!isForScale && times.length < processes) {
      const load = { ...job, contender };
      const { firstCall = 0 } = await withSession(on, { env }, (call: Session<OwnMethods>) =>
        call('warmUp', contender, load, true),
      );
      times.push(firstCall);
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
