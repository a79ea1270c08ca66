// The same jobs over a range of sizes: how each contender's cost grows, and where wasm overtakes TypeScript.

import { imageSize } from '../../src/index.js';
import type { Inputs, Job, JobResult, Timing } from './job.js';
import { bugsJob, enhanceJob, renderJob } from './jobs.js';
import { medianOf } from './measure.js';

export interface Sweep {
  readonly id: string;
  readonly title: string;
  /** What a size counts. */
  readonly unit: string;
  readonly points: readonly { readonly size: number; readonly job: Job }[];
}

export interface SweepResult extends Omit<Sweep, 'points'> {
  readonly points: readonly { readonly size: number; readonly timings: readonly Timing[] }[];
  /** The smallest size from which wasm is ahead of both TypeScript contenders at every size measured. */
  readonly wasmAheadFrom: number | null;
}

/** With `quick`, each leaves out its largest size. */
export function sweeps(inputs: Inputs, quick: boolean): Sweep[] {
  const sizes = (all: number[]): number[] => (quick ? all.slice(0, -1) : all);
  const bySide = (iterations: number[], jobAt: typeof renderJob): Sweep['points'] =>
    sizes(iterations).map((n) => ({ size: Number(imageSize(n)), job: jobAt(inputs, n) }));
  return [
    {
      id: 'sweep-bugs',
      title: 'recursive bugs',
      unit: 'minutes',
      points: sizes([1, 3, 10, 30, 100, 300, 1000, 3000]).map((size) => ({ size, job: bugsJob(inputs, size) })),
    },
    {
      id: 'sweep-enhance',
      title: 'enhance by 2×2 blocks',
      unit: 'pixels across',
      points: bySide([2, 5, 8, 11, 14, 17], enhanceJob),
    },
    {
      id: 'sweep-render',
      title: 'render',
      unit: 'pixels across',
      points: bySide([3, 6, 9, 12, 15, 18, 21], renderJob),
    },
  ];
}

export function measureSweep({ points, ...sweep }: Sweep, measureJob: (job: Job) => JobResult): SweepResult {
  const measured = points
    .map(({ size, job }) => ({ size, timings: measureJob(job).timings }))
    .filter(({ timings }) => timings.length > 0);
  const isBehind = ({ timings }: (typeof measured)[number]): boolean =>
    ['reference', 'twin'].some((rival) => (medianOf(timings, rival) ?? 0) < (medianOf(timings, 'wasm') ?? 0));
  return { ...sweep, points: measured, wasmAheadFrom: measured[measured.findLastIndex(isBehind) + 1]?.size ?? null };
}
