// The same jobs over a range of sizes: how each contender's cost grows, and where wasm overtakes JavaScript.

import { imageSize } from '../../src/index.js';
import type { Named } from '../timing/result.js';
import type { Inputs, Job } from './job.js';
import { bugsJob, enhanceJob, renderJob } from './main.js';

export interface Sweep extends Named {
  /** What a size counts. */
  readonly unit: string;
  readonly points: readonly { readonly size: number; readonly job: Job }[];
}

export function sweeps(inputs: Inputs): Sweep[] {
  const bySide = (iterations: number[], jobAt: typeof renderJob): Sweep['points'] =>
    iterations.map((n) => ({ size: Number(imageSize(n)), job: jobAt(inputs, n) }));
  return [
    {
      id: 'sweep-bugs',
      title: 'recursive bugs',
      unit: 'minutes',
      points: [1, 3, 10, 30, 100, 300, 1000, 3000].map((size) => ({ size, job: bugsJob(inputs, size) })),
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
