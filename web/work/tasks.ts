// The work that is too long for the page's own thread. Each task reports the share of it that is done.

import type { Inputs, JobResult } from '../../bench/core/job.js';
import { mainJobs } from '../../bench/core/jobs.js';
import { measure } from '../../bench/core/measure.js';
import { evolution, type Layout, type Levels, populations } from '../../src/index.js';
import { type Spacetime, spacetime } from '../../src/pictures/index.js';

type OnProgress<Result> = (share: number, soFar?: Result) => void;

export interface History {
  readonly populations: Uint32Array;
  readonly spacetime: Spacetime;
}

export const TASKS = {
  levels({ start, minutes }: { start: Levels; minutes: number }, report: OnProgress<Levels>): Levels {
    let levels = start;
    for (const progress of evolution(start, minutes)) {
      report(progress.share);
      levels = progress.levels;
    }
    return levels;
  },

  history({ layout, minutes }: { layout: Layout; minutes: number }, report: OnProgress<History>): History {
    return {
      spacetime: spacetime(layout, minutes, { size: 512, onProgress: report }),
      populations: populations(layout, minutes),
    };
  },

  async benchmark(inputs: Inputs, report: OnProgress<JobResult[]>): Promise<JobResult[]> {
    const jobs = mainJobs(inputs);
    const results: JobResult[] = [];
    for (const job of jobs) {
      results.push(await measure(job, { turns: 8, settle: 60 }));
      report(results.length / jobs.length, results);
    }
    return results;
  },
};

export type TaskName = keyof typeof TASKS;
export type InputOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type ResultOf<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

/** What the worker posts. */
export interface Report<Result> {
  readonly share: number;
  readonly result?: Result | undefined;
  readonly isDone?: boolean;
  readonly failure?: string;
}
