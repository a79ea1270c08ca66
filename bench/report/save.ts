// A run as JSON. Saved runs must open in every later release: fields may be added, and any other change needs a new
// version and a migration in saved-run.ts.

import type { Measured, Row } from '../timing/result.js';
import type { BenchmarkRun } from './run.js';

export const FORMAT_VERSION = 2;

// `role` and `kind` are for programs that read the JSON. Both are derived from the ids, and deepgrid never reads them
// back.

const ROLES = new Map([
  ...['reference', 'reference, step by step', 'plain JavaScript'].map((id) => [id, 'reference'] as const),
  ...['port', 'fast port', 'idiomatic port', 'twin', 'wasm', 'wasm-wide'].map((id) => [id, id] as const),
  ['tuned JavaScript', 'tuned'],
  ['wasm without SIMD', 'scalar'],
  ['TypeScript, the same on both engines', 'shared'],
  ...['bugs', 'fractal'].map((puzzle) => [`the whole of deepgrid ${puzzle}`, 'wasm'] as const),
]);

export const roleOf = ({ contender, isForScale }: Row): string =>
  isForScale ? 'yardstick' : (ROLES.get(contender) ?? 'rival');

/** By the roles of `of` and `to`. */
const KINDS: readonly (readonly [RegExp, string])[] = [
  [/^reference (twin|tuned)$/, 'algorithm gain'],
  [/^(twin|tuned) wasm$/, 'wasm gain'],
  [/^twin scalar$/, 'compiler gain'],
  [/^(scalar wasm|wasm scalar)$/, 'SIMD gain'],
  [/yardstick/, 'cost'],
  [/^reference .*port$/, 'port gain'],
  [/^port fast port$/, 'flags gain'],
  [/^fast port idiomatic port$/, 'idiom gain'],
];

function withRoles<Job extends Measured>(job: Job, id: string): Job {
  const roles = new Map(job.timings.map((timing) => [timing.contender, roleOf(timing)]));
  const kindOf = (pair: string): string => {
    if (pair === 'rival rival') return id.startsWith('race-') ? 'race gain' : 'solver gain';
    return KINDS.find(([pattern]) => pattern.test(pair))?.[1] ?? 'speed-up';
  };
  return {
    ...job,
    timings: job.timings.map((timing) => ({ ...timing, role: roleOf(timing) })),
    comparisons: job.comparisons.map((each) => ({
      kind: kindOf(`${roles.get(each.of)} ${roles.get(each.to)}`),
      ...each,
    })),
  };
}

/** One run as an object, and several as a list. */
export function formatRuns(runs: readonly BenchmarkRun[]): string {
  const saved = runs.map((run) => ({
    formatVersion: FORMAT_VERSION,
    ...run,
    jobs: run.jobs.map((job) => withRoles(job, job.id)),
    sweeps: run.sweeps.map((sweep) => ({ ...sweep, points: sweep.points.map((point) => withRoles(point, sweep.id)) })),
  }));
  return `${JSON.stringify(saved.length === 1 ? saved[0] : saved, undefined, 2)}\n`;
}
