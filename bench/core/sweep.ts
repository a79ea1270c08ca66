// The same jobs over a range of sizes: how each contender's cost grows, and where wasm overtakes JavaScript.

import { imageSize } from '../../src/index.js';
import { verdictOf } from './compare.js';
import type { Inputs, Job, Measured } from './job.js';
import { bugsJob, enhanceJob, renderJob } from './jobs.js';

export interface Sweep {
  readonly id: string;
  readonly title: string;
  /** What a size counts. */
  readonly unit: string;
  readonly points: readonly { readonly size: number; readonly job: Job }[];
}

export interface SweepResult extends Omit<Sweep, 'points'> {
  readonly points: readonly (Measured & { readonly size: number })[];
  /** The smallest size from which the intervals put wasm ahead of all the JavaScript, at every size measured. */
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

export async function measureSweep(
  { points, ...sweep }: Sweep,
  measureJob: (job: Job) => Promise<Measured>,
): Promise<SweepResult> {
  const measured: SweepResult['points'][number][] = [];
  for (const { size, job } of points) {
    const { timings, comparisons } = await measureJob(job);
    if (timings.length > 0) measured.push({ size, timings, comparisons });
  }
  const isInDoubt = ({ comparisons }: Measured): boolean =>
    comparisons.some((each) => (each.kind === 'wasm gain' || each.kind === 'speed-up') && verdictOf(each) !== 'faster');
  return { ...sweep, points: measured, wasmAheadFrom: measured[measured.findLastIndex(isInDoubt) + 1]?.size ?? null };
}
