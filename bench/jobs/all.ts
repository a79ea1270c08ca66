// All of deepgrid's own jobs, and how a child finds, checks and sets up one of them.

import { DeepgridError } from '../../src/index.js';
import type { Row } from '../timing/result.js';
import { PARTS, peerJobs, solverJob } from './answers.js';
import type { Contender, Inputs, Job } from './job.js';
import { ladderJobs } from './ladders.js';
import { mainJobs } from './main.js';
import { scaleJobs } from './scale.js';
import { sweeps } from './sweeps.js';

export function allJobs(inputs: Inputs, peerUrl?: string): Job[] {
  return [
    ...mainJobs(inputs),
    ...scaleJobs(inputs),
    ...(peerUrl ? peerJobs(inputs, peerUrl) : []),
    ...ladderJobs(inputs),
  ];
}

/** A job as data that can be sent to a child. */
export interface OwnJob {
  readonly inputs: Inputs;
  readonly peerUrl?: string | undefined;
  readonly id: string;
  /** For a sweep. */
  readonly size?: number | undefined;
}

export interface OwnLoad extends OwnJob {
  readonly contender: string;
}

function jobOf({ inputs, peerUrl, id, size }: OwnJob): Job {
  const solvers = PARTS.flatMap((part) => [solverJob(inputs, 'bugs', part), solverJob(inputs, 'fractal', part)]);
  const points = sweeps(inputs).find((sweep) => sweep.id === id)?.points;
  const job =
    points?.find((point) => point.size === size)?.job ??
    [...allJobs(inputs, peerUrl), ...solvers].find((each) => each.id === id);
  if (!job) throw new Error(`there is no job ${id}`);
  return job;
}

function sameResult(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b;
  if (ArrayBuffer.isView(a) && ArrayBuffer.isView(b)) {
    const [left, right] = [a, b].map((view) => new Uint8Array(view.buffer, view.byteOffset, view.byteLength));
    let same = 0;
    while (same < left.length && left[same] === right[same]) same++;
    return same === left.length && same === right.length;
  }
  const theirs = new Map(Object.entries(b));
  return (
    Object.keys(a).length === theirs.size &&
    Object.entries(a).every(([key, value]) => sameResult(value, theirs.get(key)))
  );
}

export type OwnCheck = { readonly rows: readonly Row[] } | { readonly skipped: string };

/** Throws unless all the contenders give one result. */
export async function checkJob({ title, contenders }: Omit<Job, 'id'>): Promise<OwnCheck> {
  try {
    const all = await contenders();
    const [first, ...others] = all.filter(({ isForScale }) => !isForScale);
    const expected = first.run();
    const wrong = others.find(({ run }) => !sameResult(run(), expected));
    if (wrong) throw new Error(`${title}: ${wrong.contender} and ${first.contender} give different results`);
    return { rows: all.map(({ run: _, ...row }) => row) };
  } catch (error) {
    // A partial rulebook, say, or no WebAssembly.
    if (error instanceof DeepgridError) return { skipped: error.message };
    throw error;
  }
}

export const checkOwn = (job: OwnJob): Promise<OwnCheck> => checkJob(jobOf(job));

/** A child serves one job, whose contenders share its set-up. */
let contenders: Contender[] | undefined;

export async function prepareOwn(load: OwnLoad): Promise<Contender> {
  contenders ??= await jobOf(load).contenders();
  return contenders.filter(({ contender }) => contender === load.contender)[0];
}
