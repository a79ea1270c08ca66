// Races in scratch folders: whole ones through the command, and their first two steps in this process.

import { expect } from 'vitest';
import { readInputs } from '../../bench/cli/inputs.js';
import { withCleanUp } from '../../bench/hosts/clean-up.js';
import { THIS_PROGRAM } from '../../bench/hosts/process.js';
import { findPrograms, withHost } from '../../bench/hosts/programs.js';
import { judgeSamples } from '../../bench/race/judge/index.js';
import { describeBundling } from '../../bench/race/loading.js';
import { loadRace, planRace } from '../../bench/race/plan.js';
import { raceJob } from '../../bench/race/race.js';
import { buildSteps } from '../../bench/race/steps.js';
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

/** `project` is a folder or its files. A failure gives its status, and its message with any details as `text`. */
async function forEachJob(project, { on, timeout = 60, ...flags }, act) {
  const [home, program] = [process.cwd(), on ? findPrograms([on])[0] : THIS_PROGRAM];
  process.chdir(typeof project === 'string' ? project : scratchProject(project));
  try {
    return await withCleanUp(async () => {
      const given = flags.puzzle && { puzzle: flags.puzzle, inputs: await readInputs(flags) };
      const plan = await planRace({ files: [], ...flags }, given);
      return withHost(program, async (host) => {
        const loaded = await loadRace({ host, timeout }, plan);
        const results = [];
        for (const job of loaded.jobs) results.push(await act(buildSteps(loaded, job), loaded));
        return results;
      });
    });
  } catch (error) {
    if (!error.status) throw error;
    return [{ status: error.status, text: [error.message, ...(error.details ?? [])].join('\n') }];
  } finally {
    process.chdir(home);
  }
}

/** Collects and judges each job's samples, and times nothing. `status` is the one that the command would give. */
export const check = (project, flags) =>
  forEachJob(project, flags, async (steps, loaded) => {
    const { rows, failure, doubt, notes } = judgeSamples(await steps.collect(), steps.rules);
    const lines = failure
      ? [...failure.lines, ...(failure.details ?? [])]
      : [
          ...(doubt ? [`Unchecked: ${doubt}`] : steps.describeResults(rows)),
          ...notes,
          ...loaded.notes,
          ...describeBundling(
            rows.map((row) => row.loaded),
            loaded.bundledFor,
          ),
        ];
    return {
      name: steps.rules.job,
      status: failure ? 3 : 0,
      rows: rows.map(({ id }) => id),
      isWasm: rows.map(({ usesWasm }) => usesWasm),
      samples: rows,
      timed: failure ? [] : steps.rowsOf(rows),
      text: lines.join('\n'),
    };
  });

/** All four steps of each job, with the fewest turns. */
export const timeBriefly = (project, flags) =>
  forEachJob(project, flags, async (steps) => {
    const measured = await raceJob(steps, { maxTime: 0, turns: 1, trustsWideGaps: true });
    return { ...measured, status: 0, text: [measured.notes, measured.advice].flat(2).filter(Boolean).join('\n') };
  });

export const saying = (pattern, status = 0) => ({ status, text: expect.stringMatching(pattern) });
export const SAME = saying(/^The results are the same/);

/** Source for some microseconds of work that gives 0, so that a call is long enough to compare. */
export const WORK = '(new Array(300).fill(0).join().length - 599)';

/** Exports `memory`, and `next(n)`, which gives what the import `host.twice` does for n, plus one. */
export const WASM = Buffer.from(
  '0061736d0100000001060160017f017f020e0104686f737405747769636500000302010005030100010711020' +
    '66d656d6f72790200046e65787400010a0b0109002000100041016a0b',
  'hex',
);
