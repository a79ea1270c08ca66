// All of deepgrid's own jobs, and how a child finds and sets up one of them.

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

export function jobOf({ inputs, peerUrl, id, size }: OwnJob): Job {
  const solvers = PARTS.flatMap((part) => [solverJob(inputs, 'bugs', part), solverJob(inputs, 'fractal', part)]);
  const points = sweeps(inputs).find((sweep) => sweep.id === id)?.points;
  const job =
    points?.find((point) => point.size === size)?.job ??
    [...allJobs(inputs, peerUrl), ...solvers].find((each) => each.id === id);
  if (!job) throw new Error(`there is no job ${id}`);
  return job;
}

/** A child serves one job, whose contenders share its set-up. */
let contenders: Contender[] | undefined;

export async function prepareOwn(load: OwnLoad): Promise<Contender> {
  contenders ??= await jobOf(load).contenders();
  return contenders.filter(({ contender }) => contender === load.contender)[0];
}
