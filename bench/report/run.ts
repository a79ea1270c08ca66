// A run of the benchmark on one runtime, as the command and the page make it.

import type { JobResult, Loading, Measured, Named, Runtime, SweepResult } from '../timing/result.js';
import { sizeIn } from './wording.js';

export interface Setting {
  readonly cpu: string;
  readonly cores: number;
  readonly runtime: Runtime;
  /** Tells inputs apart without storing them, because puzzle inputs are personal. */
  readonly inputHash: string;
}

export interface BenchmarkRun extends Setting {
  /** A browser has no fresh processes to time this in. */
  readonly loading?: Loading | undefined;
  readonly jobs: readonly JobResult[];
  readonly sweeps: readonly SweepResult[];
  /** The run was stopped before all its jobs were done. */
  readonly isCutShort?: boolean | undefined;
}

export async function hashOf({ layout, rulebook }: { layout: string; rulebook: string }): Promise<string> {
  // A page that came over plain HTTP has no `subtle`.
  const digest = await crypto.subtle?.digest('SHA-256', new TextEncoder().encode(`${layout}\0${rulebook}`));
  if (!digest) return 'unknown';
  return Array.from(new Uint8Array(digest, 0, 6), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export const isRace = ({ id }: { id: string }): boolean => id.startsWith('race-');
export const isOfCommands = ({ id }: { id: string }): boolean => id.startsWith('command-');
export const isLadder = ({ id }: { id: string }): boolean => id.startsWith('ladder-');

/** Each size of a sweep, as a job. */
export const pointsOf = ({ id, title, unit, points }: SweepResult): (Named & Measured)[] =>
  points.map((point) => ({ ...point, id: `${id} ${point.size}`, title: `${title}, ${sizeIn(point.size, unit)}` }));

/** Every job, and every size of a sweep. */
export const measurementsOf = ({ jobs, sweeps }: BenchmarkRun): JobResult[] => [...jobs, ...sweeps.flatMap(pointsOf)];
