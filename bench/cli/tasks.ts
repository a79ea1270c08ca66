// What a run measures. Each way to use the benchmark comes down to a list of tasks for a runtime.

import { createRequire } from 'node:module';
import { printable } from '../../src/base/wording.js';
import { EXIT, Failure } from '../../src/shell/failure.js';
import { itemsOf } from '../../src/shell/options.js';
import type { FileHost } from '../hosts/process.js';
import { allJobs } from '../jobs/all.js';
import { PARTS, PEER, type Puzzle, solverJob } from '../jobs/answers.js';
import type { Inputs } from '../jobs/job.js';
import { mainJobs } from '../jobs/main.js';
import { sweeps } from '../jobs/sweeps.js';
import { planRace, raceOn } from '../race/plan.js';
import { raceJob } from '../race/race.js';
import { timeCommands } from '../race/solvers/commands.js';
import { loadSolvers, solverBuilds, solversOf, timeSolvers } from '../race/solvers/solvers.js';
import type { Measured, Named } from '../timing/result.js';
import type { Budget } from '../timing/rounds.js';
import { type Flags, isRaceAsked } from './flags.js';
import { measureOwn, withFirstCalls } from './own-work.js';

export interface Task extends Named {
  /** For a sweep: its sizes, and what they count. */
  readonly sizes?: readonly number[] | undefined;
  readonly unit?: string;
  measure(budget: Budget, size?: number): Promise<Measured>;
}

export type TasksOn = (host: FileHost) => Promise<readonly Task[]>;

const TIMEOUT = 15;

/** How often something is timed that needs a process of its own, such as a first call. */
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

async function raceTasks(flags: Flags, timeout: number): Promise<TasksOn> {
  const plan = await planRace(flags);
  return async (host) => {
    const race = await raceOn({ host, timeout }, plan);
    return race.jobs.map((job) => ({
      id: `race-${printable(job.name)}`,
      title: `race of ${printable(job.name)}`,
      sizes: flags.sizes,
      measure: (budget, size) => raceJob(race, job, size, budget),
    }));
  };
}

async function solverTasks(
  { solver = [], command }: Flags,
  puzzle: Puzzle,
  inputs: Inputs,
  timeout: number,
): Promise<TasksOn> {
  const contest = { puzzle, inputs };
  const builds = await solverBuilds(solver);
  return async (host) => {
    const venue = { host, timeout };
    const field = await loadSolvers(builds, venue);
    const tasks = PARTS.filter((part) => solversOf(field, part).length > 0).map((part): Task => {
      const { id, title } = solverJob(inputs, puzzle, part);
      return { id, title, measure: (budget) => timeSolvers(field, part, contest, venue, budget) };
    });
    if (!command) return tasks;
    const named = { id: `command-${puzzle}`, title: `${puzzle}, each process from start to exit` };
    return [...tasks, { ...named, measure: (budget) => timeCommands(command, contest, timeout, budget) }];
  };
}

/** What a run without options shows. */
const FIRST_SCREEN = ['solve-bugs', 'solve-fractal', 'ladder-bugs', 'ladder-fractal'];

export const isFirstScreen = (flags: Flags): boolean =>
  !isRaceAsked(flags) &&
  [flags.puzzle, flags.all, flags.json, flags.filter, flags.chart, flags.baseline].every((flag) => flag === undefined);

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
  const { puzzle, timeout = TIMEOUT } = flags;
  let tasksOn: TasksOn = async (host) => ownTasks(flags, inputs, host);
  if (isRaceAsked(flags)) tasksOn = await raceTasks(flags, timeout);
  else if (puzzle) tasksOn = await solverTasks(flags, puzzle, inputs, timeout);
  return async (host) => chosenFrom(await tasksOn(host), flags);
}
