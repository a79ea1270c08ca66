// The work that is too long for the page's own thread. Each task reports the share of it that is done.

import { evolution, type Layout, type Levels, type Progress, populations } from '../../src/index.js';
import { type Spacetime, spacetime } from '../../src/pictures/index.js';
import { benchmark } from '../benchmark/task.js';
import { checkText } from '../check/task.js';

type OnProgress<Result> = (share: number, soFar?: Result) => void;

export interface Charts {
  readonly populations: Uint32Array;
  readonly spacetime: Spacetime;
}

const REPORT_MILLISECONDS = 100;

/** Skips the reports that would come too soon after another. */
function throttled<Result>(report: OnProgress<Result>): OnProgress<Result> {
  let last = performance.now();
  return (share, soFar) => {
    if (performance.now() - last < REPORT_MILLISECONDS) return;
    last = performance.now();
    report(share, soFar);
  };
}

export const TASKS = {
  levels({ start, minutes }: { start: Levels; minutes: number }, report: OnProgress<Progress>): Progress {
    const onStage = throttled(report);
    let last: Progress = { minute: 0, levels: start, share: 0 };
    for (last of evolution(start, minutes)) onStage(last.share, last);
    return last;
  },

  charts({ layout, minutes }: { layout: Layout; minutes: number }, report: OnProgress<Charts>): Charts {
    return {
      spacetime: spacetime(layout, minutes, { size: 512, onProgress: throttled(report) }),
      populations: populations(layout, minutes),
    };
  },

  benchmark,

  check: checkText,
};

export type TaskName = keyof typeof TASKS;
export type InputOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type ResultOf<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export interface Task<Result> {
  readonly status: 'running' | 'cancelled' | 'failed' | 'done';
  readonly share: number;
  /** The whole result, or as much as there is so far. */
  readonly result?: Result | undefined;
  readonly failure?: string;
}
