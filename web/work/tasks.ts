// The work that is too long for the page's own thread. Each task reports the share of it that is done.

import type { Inputs, JobResult } from '../../bench/core/job.js';
import { mainJobs } from '../../bench/core/jobs.js';
import { measure } from '../../bench/core/measure.js';
import { evolve, type Layout, type Levels, populations } from '../../src/index.js';
import { type Spacetime, spacetime } from '../../src/pictures/index.js';

type OnProgress<Result> = (share: number, soFar?: Result) => void;

export interface History {
  readonly populations: Uint32Array;
  readonly spacetime: Spacetime;
}

const MINUTES_BETWEEN_REPORTS = 2048;

export const TASKS = {
  levels({ start, minutes }: { start: Levels; minutes: number }, report: OnProgress<Levels>): Levels {
    const work = (time: number): number => time * (start.layouts.length + time / 2);
    let levels = start;
    for (let done = 0; done < minutes; done += MINUTES_BETWEEN_REPORTS) {
      report(work(done) / work(minutes));
      levels = evolve(levels, Math.min(MINUTES_BETWEEN_REPORTS, minutes - done));
    }
    return levels;
  },

  history({ layout, minutes }: { layout: Layout; minutes: number }, report: OnProgress<History>): History {
    return {
      spacetime: spacetime(layout, minutes, { size: 512, onProgress: report }),
      populations: populations(layout, minutes),
    };
  },

  benchmark(inputs: Inputs, report: OnProgress<JobResult[]>): JobResult[] {
    const jobs = mainJobs(inputs);
    const results: JobResult[] = [];
    for (const job of jobs) {
      results.push(measure(job, { time: 200, samples: 3 }));
      report(results.length / jobs.length, results);
    }
    return results;
  },
};

export type TaskName = keyof typeof TASKS;
export type InputOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type ResultOf<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;

/** What the worker posts. */
export interface Report<Result> {
  readonly share: number;
  readonly result?: Result | undefined;
  readonly isDone?: boolean;
  readonly failure?: string;
}
