// What a run measures. Every use of the benchmark is turned into a list of tasks for a runtime.

import { createRequire } from 'node:module';
import { printable } from '../../src/base/wording.js';
import { EXIT, Failure } from '../../src/shell/failure.js';
import { itemsOf } from '../../src/shell/options.js';
import type { FileHost } from '../hosts/process.js';
import { allJobs } from '../jobs/all.js';
import { PEER, solverJob } from '../jobs/answers.js';
import type { Inputs } from '../jobs/job.js';
import { mainJobs } from '../jobs/main.js';
import { sweeps } from '../jobs/sweeps.js';
import { commandSteps } from '../race/commands.js';
import { loadRace, planRace } from '../race/plan.js';
import { raceJob } from '../race/race.js';
import { buildSteps } from '../race/steps.js';
import { type Measured, type Named, NOT_MEASURED } from '../timing/result.js';
import type { Budget } from '../timing/rounds.js';
import { type Flags, isFirstScreen, isUsersCode } from './flags.js';
import { measureOwn, withFirstCalls } from './own-work.js';

export interface Task extends Named {
  /** For a sweep: its sizes, and what they count. */
  readonly sizes?: readonly number[] | undefined;
  readonly unit?: string;
  measure(budget: Budget, size?: number): Promise<Measured>;
}

export type TasksOn = (host: FileHost) => Promise<readonly Task[]>;

const TIMEOUT = 15;

/** The number of fresh processes in which a one-off cost, such as a first call, is timed. */
export const processesFor = ({ quick }: Flags): number => (quick ? 1 : 3);

function peerOn(host: FileHost): string | undefined {
  try {
    return host.isBrowser ? undefined : host.urlOf(createRequire(import.meta.url).resolve(PEER));
  } catch {
    return undefined;
  }
}

function ownTasks(flags: Flags, inputs: Inputs, host: FileHost): Task[] {
  const peerUrl = peerOn(host);
  const timeout = Math.max(flags.timeout ?? 0, TIMEOUT);
  const measureFor =
    (id: string): Task['measure'] =>
    async (budget, size) => {
      const job = { inputs, peerUrl, id, size };
      const measured = await measureOwn(host, job, budget, timeout);
      const isMain = mainJobs(inputs).some((each) => each.id === id);
      return isMain ? withFirstCalls(host, job, measured, processesFor(flags)) : measured;
    };
  return [
    ...allJobs(inputs, peerUrl).map(({ id, title }) => ({ id, title, measure: measureFor(id) })),
    ...sweeps(inputs).map(({ points, ...sweep }) => ({
      ...sweep,
      sizes: points.slice(0, flags.quick ? -1 : undefined).map(({ size }) => size),
      measure: measureFor(sweep.id),
    })),
  ];
}

async function raceTasks(flags: Flags, inputs: Inputs): Promise<TasksOn> {
  const { puzzle, command, timeout = TIMEOUT } = flags;
  const given = puzzle && { puzzle, inputs };
  const plan = await planRace(flags, given);
  return async (host) => {
    const race = await loadRace({ host, timeout }, plan);
    const tasks = race.jobs.map((planned): Task => {
      const skipped = planned.skipped && printable(planned.skipped);
      const name = printable(planned.job.name);
      const { id, title } = planned.solves
        ? solverJob(inputs, planned.solves.given.puzzle, planned.solves.part)
        : { id: `race-${name}`, title: `race of ${name}` };
      return {
        id,
        title,
        sizes: flags.sizes,
        measure: (budget, size) =>
          skipped === undefined
            ? raceJob(buildSteps(race, planned, size), budget)
            : Promise.resolve({ ...NOT_MEASURED, skipped }),
      };
    });
    if (!given || !command) return tasks;
    const named = { id: `command-${puzzle}`, title: `${puzzle}, each process from start to exit` };
    return [...tasks, { ...named, measure: (budget) => raceJob(commandSteps(command, given, timeout), budget) }];
  };
}

/** What a run without options shows. */
const FIRST_SCREEN = ['solve-bugs', 'solve-fractal', 'ladder-bugs', 'ladder-fractal'];

function chosenFrom(all: readonly Task[], flags: Flags): readonly Task[] {
  const { filter, chart } = flags;
  if (isFirstScreen(flags)) return all.filter(({ id }) => FIRST_SCREEN.includes(id));
  const needed = chart === undefined ? all : all.filter(({ sizes }) => sizes);
  if (filter === undefined) return flags.all || flags.json || flags.baseline ? all : needed;
  const isChosen = ({ id }: Task): boolean =>
    itemsOf(filter.toLowerCase()).some((text) => id.toLowerCase().includes(text));
  if (needed.some(isChosen)) return all.filter(isChosen);
  throw new Failure(EXIT.badUsage, `--filter ${filter} matches none of: ${needed.map(({ id }) => id).join(', ')}`);
}

/** Compiles users' code, once for all the runtimes. */
export async function planTasks(flags: Flags, inputs: Inputs): Promise<TasksOn> {
  const tasksOn: TasksOn = isUsersCode(flags)
    ? await raceTasks(flags, inputs)
    : async (host) => ownTasks(flags, inputs, host);
  return async (host) => chosenFrom(await tasksOn(host), flags);
}
