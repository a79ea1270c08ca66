// Results with no measuring, for the tests of what is made of them.

import { measuredFrom } from '../../bench/timing/compare.js';

/** A row that took the same time in each of 12 rounds, or the times given. */
export function timing(contender, time, more = {}) {
  const rounds = Array.isArray(time) ? time : Array(12).fill(time);
  return {
    contender,
    rounds,
    median: rounds.toSorted((a, b) => a - b)[rounds.length >> 1],
    spread: 0,
    samples: 9,
    ...more,
  };
}

export const jobOf = (id, ...timings) => ({ id, title: id, ...measuredFrom(timings) });

export const runOf = (jobs, sweeps = [], name = 'Node') => ({
  cpu: 'a CPU',
  cores: 2,
  runtime: { name, version: '1', engine: 'V8' },
  inputHash: '0',
  jobs,
  sweeps,
});
