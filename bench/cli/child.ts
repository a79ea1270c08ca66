// The one program that every child runs, in a process or in a browser's worker. It loads the library only when a
// method needs it, so that users' code runs without it and its own loading can be timed.

import { thisRuntime } from '../hosts/runtime.js';
import { serve } from '../hosts/serve.js';
import { turnMethods } from '../hosts/turns.js';
import type { OwnJob, OwnLoad } from '../jobs/all.js';
import { describeError } from '../race/child/errors.js';
import { prepareEntry, raceMethods } from '../race/child/methods.js';
import type { Entry } from '../race/entry.js';
import type { Loading } from '../timing/result.js';

const ownJobs = (): Promise<typeof import('./own-child.js')> => import('./own-child.js');

async function loadLibrary(url: string): Promise<Loading> {
  const start = performance.now();
  const { defaultEngine } = await import(url);
  const imported = performance.now();
  defaultEngine();
  return { importLibrary: imported - start, startWasm: performance.now() - imported };
}

serve(
  {
    ...turnMethods(async (load: Entry | OwnLoad) =>
      'code' in load ? prepareEntry(load) : (await ownJobs()).prepareOwn(load),
    ),
    ...raceMethods,
    checkOwn: async (job: OwnJob) => (await ownJobs()).checkOwn(job),
    loadLibrary,
    thisRuntime,
  },
  describeError,
);
