// Whole races, in scratch folders.

import { expect } from 'vitest';
import { BENCH, node, scratchProject } from '../support/process.js';

export const raceIn = (cwd, ...args) => node([BENCH, '--quick', ...args], { cwd });
export const race = (files, ...args) => raceIn(scratchProject(files), ...args);

/** Each job with the ids of its rows, and its notes and advice as one text. */
export function jobsOf({ status, stdout, stderr }, expectedStatus = 0) {
  expect(status, stderr).toBe(expectedStatus);
  return JSON.parse(stdout).jobs.map((job) => ({
    ...job,
    rows: job.timings.map(({ contender }) => contender),
    text: [job.notes, job.advice].flat(2).filter(Boolean).join('\n'),
  }));
}

export const jobs = (files, ...args) => jobsOf(race(files, '--json', ...args));

/** Source for some microseconds of work that gives 0, so that a call is long enough to compare. */
export const WORK = '(new Array(300).fill(0).join().length - 599)';

/** Exports `memory`, and `next(n)`, which gives what the import `host.twice` does for n, plus one. */
export const WASM = Buffer.from(
  '0061736d0100000001060160017f017f020e0104686f737405747769636500000302010005030100010711020' +
    '66d656d6f72790200046e65787400010a0b0109002000100041016a0b',
  'hex',
);
