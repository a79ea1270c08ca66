// What a child does for deepgrid's own jobs. Their results can be images of many megabytes, so the judge runs here.

import { DeepgridError } from '../../src/index.js';
import { jobOf, type OwnJob } from '../jobs/all.js';
import type { Job } from '../jobs/job.js';
import { EXACT } from '../race/judge/differences.js';
import { judgeSamples } from '../race/judge/index.js';
import { snapshotOf } from '../race/judge/snapshot.js';
import type { Row } from '../timing/result.js';

export { prepareOwn } from '../jobs/all.js';

export type OwnCheck = { readonly rows: readonly Row[] } | { readonly skipped: string };

/** Throws unless all the contenders give exactly the same result. */
export async function checkOwnJob({ title, contenders }: Omit<Job, 'id'>): Promise<OwnCheck> {
  try {
    const all = await contenders();
    const samples = all.flatMap(({ contender, run, isForScale }) =>
      isForScale ? [] : { id: contender, origin: 'named' as const, results: [snapshotOf(run())] },
    );
    const { failure, doubt } = judgeSamples(samples, { job: title, tolerance: EXACT });
    if (failure || doubt) throw new Error(failure?.lines.join(' ') ?? doubt);
    return { rows: all.map(({ run: _, ...row }) => row) };
  } catch (error) {
    // The job cannot run here: for example, the rulebook lacks a rule, or the runtime has no WebAssembly.
    if (error instanceof DeepgridError) return { skipped: error.message };
    throw error;
  }
}

export const checkOwn = (job: OwnJob): Promise<OwnCheck> => checkOwnJob(jobOf(job));
