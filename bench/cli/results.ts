// A run as `--json` saves it, and comparing two runs.

import { createHash } from 'node:crypto';
import { availableParallelism, cpus } from 'node:os';
import type { Inputs, JobResult, Timing } from '../core/job.js';
import type { SweepResult } from '../core/sweep.js';
import type { Loading } from './cold.js';

/** Saved runs must open in every later release: a change that older files do not fit needs a migration here. */
const FORMAT_VERSION = 1;

export interface Setting {
  readonly formatVersion: number;
  readonly cpu: string;
  readonly cores: number;
  readonly node: string;
  /** Tells inputs apart without holding them: puzzle inputs are not for sharing. */
  readonly inputHash: string;
}

export interface Run extends Setting {
  readonly loading: Loading;
  readonly jobs: readonly JobResult[];
  readonly sweeps: readonly SweepResult[];
}

export function settingOf({ layout, rulebook }: Inputs): Setting {
  return {
    formatVersion: FORMAT_VERSION,
    cpu: cpus()[0]?.model.trim() ?? 'unknown CPU',
    cores: availableParallelism(),
    node: process.version,
    inputHash: createHash('sha256').update(`${layout}\0${rulebook}`).digest('hex').slice(0, 12),
  };
}

const NOT_A_RUN = 'this is not the output of deepgrid-bench --json';

function parseJson(text: string): Partial<Run> | null {
  try {
    return JSON.parse(text.trim());
  } catch {
    throw new Error(`${NOT_A_RUN}, or only a part of it`);
  }
}

export function parseRun(text: string): Run {
  const run = parseJson(text);
  if (typeof run?.formatVersion === 'number' && run.formatVersion > FORMAT_VERSION) {
    throw new Error(`its format version, ${run.formatVersion}, needs a newer deepgrid`);
  }
  const isTiming = (timing: Timing | null): boolean => Number(timing?.median) > 0 && typeof timing?.spread === 'number';
  const isJob = (job: JobResult | null): boolean => Array.isArray(job?.timings) && job.timings.every(isTiming);
  if (run?.formatVersion !== FORMAT_VERSION || !Array.isArray(run.jobs) || !run.jobs.every(isJob)) {
    throw new Error(NOT_A_RUN);
  }
  return run as Run;
}

export function warningsAbout(baseline: Setting, now: Setting): string[] {
  return [
    baseline.cpu !== now.cpu && `the baseline ran on another CPU: ${baseline.cpu}`,
    baseline.node !== now.node && `the baseline ran on another Node version: ${baseline.node}`,
    baseline.inputHash !== now.inputHash && 'the baseline ran on other input',
  ].filter((warning) => warning !== false);
}

export interface Change {
  /** This run's median over the baseline's. */
  readonly ratio: number;
  readonly verdict: 'faster' | 'slower' | 'same';
}

/** Whole runs drift by about this much, however tight the samples within each are. */
const DRIFT_BETWEEN_RUNS = 0.15;

export function changeSince(baseline: Run | undefined, id: string, timing: Timing): Change | undefined {
  const earlier = baseline?.jobs
    .find((job) => job.id === id)
    ?.timings.find(({ contender }) => contender === timing.contender);
  if (!earlier) return undefined;
  const ratio = timing.median / earlier.median;
  const noise = 1 + DRIFT_BETWEEN_RUNS + 2 * (timing.spread + earlier.spread);
  return { ratio, verdict: ratio > noise ? 'slower' : 1 / ratio > noise ? 'faster' : 'same' };
}
