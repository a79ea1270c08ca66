// The steps of a race for builds of users' files. A solver is such a race, with known answers and deepgrid's own rows.

import { NoResult } from '../hosts/session.js';
import { timeOn } from '../hosts/time.js';
import type { OwnLoad } from '../jobs/all.js';
import { solverJob } from '../jobs/answers.js';
import { KERNEL, THREE_ROWS } from '../jobs/job.js';
import { adviceOnCall } from './advice.js';
import { rowOf } from './build.js';
import { type BuildSample, collectSamples } from './collect.js';
import type { Entry } from './entry.js';
import { explainRace, explainSolvers } from './explain.js';
import { type Difference, EXACT } from './judge/differences.js';
import { describeAgreement } from './judge/rows.js';
import { describeBundling } from './loading.js';
import type { LoadedRace, PlannedJob } from './plan.js';
import { knownPart } from './puzzles.js';
import type { JobSteps } from './race.js';

export function buildSteps(
  race: LoadedRace,
  { job, builds, solves }: PlannedJob,
  size?: number,
): JobSteps<BuildSample> {
  const part = solves && knownPart(solves.given, solves.part);
  const tolerance = part ? EXACT : race.flags.tolerance;
  const rules = { job: job.name, tolerance, known: part?.calls };
  const ownLoad = (contender: string): OwnLoad | undefined =>
    solves && {
      contender,
      inputs: solves.given.inputs,
      id: solverJob(solves.given.inputs, solves.given.puzzle, solves.part).id,
    };
  return {
    rules,
    gate: race.flags.failIfSlower,
    collect: () => collectSamples(race, builds, { job, size, tolerance, jobs: race.module }, part),
    rowsOf(passed) {
      const all = passed.map(({ loaded }) => loaded.build);
      // The first solver is compared with deepgrid. The first build of every other file is compared with the first row.
      const rows = passed.map(({ loaded, usesWasm }, index) => ({
        ...rowOf(loaded.build, all, part && index === 0 ? KERNEL.contender : all[0].id),
        isWasm: usesWasm,
      }));
      return part ? [...THREE_ROWS, ...rows] : rows;
    },
    time: (rows, passed, options) =>
      timeOn<Entry | OwnLoad | undefined, Difference>(race.host, rows, {
        ...options,
        timeout: race.timeout,
        loadOf: ({ contender }) => passed.find(({ id }) => id === contender)?.entry ?? ownLoad(contender),
        onFinding: options.onDrift,
      }),
    stopOf({ loaded, entry }, error) {
      if (!(error instanceof NoResult)) throw error;
      const keepsState = 'Its first calls worked, so it may keep state between calls. Reset that state in each call.';
      const advice = error.reason === 'threw' ? [keepsState] : adviceOnCall(loaded, entry, error);
      return { cause: `${error.message}, while it was being timed`, advice };
    },
    describeResults: (passed) => [
      part ? 'Each solver is right on the given input and on four generated inputs.' : describeAgreement(passed, rules),
    ],
    async explain(measured, passed, budget) {
      const { sentences, advice } = part
        ? explainSolvers(race, measured, passed)
        : await explainRace(race, measured, passed, budget);
      const bundling = describeBundling(
        passed.map(({ loaded }) => loaded),
        race.bundledFor,
      );
      return { sentences: [...race.notes, ...bundling, ...sentences], advice };
    },
  };
}
