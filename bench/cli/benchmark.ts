// One run of the benchmark, reported as it goes.

import { availableParallelism, cpus } from 'node:os';
import { EXIT, Failure, note } from '../../src/cli/shell/failure.js';
import { readCells, readInput } from '../../src/cli/shell/input.js';
import { itemsOf } from '../../src/cli/shell/options.js';
import { formatLayout, formatRulebook, LIMITS, parseLayout, parseRulebook } from '../../src/index.js';
import { changesSince, quantile } from '../core/compare.js';
import type { Section } from '../core/format.js';
import { EXAMPLE_LAYOUT, EXAMPLE_SEED, randomRulebook } from '../core/inputs.js';
import type { Inputs, JobResult, Timing } from '../core/job.js';
import { mainJobs } from '../core/jobs.js';
import { jobReport, opening, sweepReport } from '../core/report.js';
import { type BenchmarkRun, settingOf } from '../core/run.js';
import { type SweepResult, sweeps } from '../core/sweep.js';
import { allJobs } from './node-jobs.js';
import { inChild, measureLoading } from './processes.js';
import type { Puzzle, Request, Workload } from './protocol.js';
import { RUNTIME } from './runtime.js';
import { parseRun, warningsAbout } from './saved-run.js';
import { buildsOf } from './solver-builds.js';
import { solverJobId } from './solver-jobs.js';
import { checkSolvers, notesOn, reportingFaults } from './solver-reports.js';
import { PARTS } from './solvers.js';

export interface BenchmarkFlags {
  layout?: string;
  rulebook?: string;
  puzzle?: Puzzle;
  solver?: string[];
  timeout: number;
  all?: boolean;
  json?: boolean;
  filter?: string;
  quick?: boolean;
  baseline?: string;
  chart?: string;
}

const FULL = { job: { turns: 12, settle: 100 }, sweep: { turns: 5, settle: 40 }, freshProcesses: 3 };
const QUICK = { job: { turns: 5, settle: 50 }, sweep: { turns: 3, settle: 25 }, freshProcesses: 1 };

/** What a run without options shows. */
const ONE_SCREEN = ['solve-bugs', 'solve-fractal', 'ladder-bugs', 'ladder-fractal'];

const WHAT_NEXT = 'To port your own code: --puzzle bugs --solver FILE.as.ts. For every job: --all.';
const BASELINE_KEY = 'A row is marked if it changed by more than the noise, and more than the other rows of its job.';

/** Tidied, so that every contender can read them and the same input always has the same hash. */
async function readInputs({ layout, rulebook }: BenchmarkFlags): Promise<Inputs> {
  const read = async (path: string | undefined, example: string, tidy: (text: string) => string): Promise<string> =>
    path === undefined ? tidy(example) : readCells(path, LIMITS.inputBytes, tidy);
  return {
    layout: await read(layout, EXAMPLE_LAYOUT, (text) => formatLayout(parseLayout(text))),
    rulebook: await read(rulebook, randomRulebook(EXAMPLE_SEED), (text) => formatRulebook(parseRulebook(text))),
  };
}

const idsOf = (items: readonly { id: string }[]): string[] => items.map(({ id }) => id);

/** The ids of the jobs to run, and of the sweeps. */
function chooseWork({ inputs, puzzle, solvers, isQuick }: Workload, flags: BenchmarkFlags): string[][] {
  const { filter, chart } = flags;
  if (!puzzle && !flags.all && !flags.json && (filter ?? chart ?? flags.baseline) === undefined)
    return [ONE_SCREEN, []];
  const solved = PARTS.filter((part) => solvers.some(({ parts }) => parts.includes(part)));
  const all = puzzle
    ? [solved.map((part) => solverJobId(puzzle, part)), []]
    : [idsOf(allJobs(inputs)), idsOf(sweeps(inputs, isQuick))];
  const parts = filter === undefined ? undefined : itemsOf(filter.toLowerCase());
  const chosen = all.map((ids) => ids.filter((id) => parts?.some((part) => id.includes(part)) ?? true));
  // A chart needs a sweep.
  const needed = chart === undefined ? 0 : 1;
  if (chosen.slice(needed).flat().length > 0) return chosen;
  throw new Failure(EXIT.badUsage, `--filter ${filter} matches none of: ${all.slice(needed).flat().join(', ')}`);
}

export async function runBenchmark(
  flags: BenchmarkFlags,
  print: (sections: Section[]) => Promise<void>,
): Promise<BenchmarkRun> {
  const { puzzle, timeout, quick: isQuick = false } = flags;
  const inputs = await readInputs(flags);
  const baseline =
    flags.baseline === undefined ? undefined : await readInput(flags.baseline, LIMITS.inputBytes, parseRun);
  const unchecked: Workload = { inputs, isQuick, puzzle, solvers: [] };
  const workload = {
    ...unchecked,
    solvers: await checkSolvers(await buildsOf(flags.solver ?? []), unchecked, timeout),
  };
  const [jobIds, sweepIds] = chooseWork(workload, flags);
  const setting = await settingOf(inputs, {
    cpu: cpus()[0]?.model.trim() ?? 'unknown CPU',
    cores: availableParallelism(),
    runtime: RUNTIME,
  });
  for (const warning of baseline ? warningsAbout(baseline, setting) : []) note(`deepgrid-bench: warning: ${warning}`);

  const pace = isQuick ? QUICK : FULL;
  const perform = <Result>(request: Request): Promise<Result> =>
    reportingFaults(puzzle, inChild(workload, request, timeout));
  async function firstCallOf(id: string, { contender, role }: Timing): Promise<number | undefined> {
    if (role === 'yardstick' || !(puzzle || idsOf(mainJobs(inputs)).includes(id))) return undefined;
    const times: number[] = [];
    while (times.length < pace.freshProcesses) times.push(await perform({ kind: 'first call', id, contender }));
    return quantile(times, 0.5);
  }
  async function measureJob(id: string): Promise<JobResult> {
    const result = await perform<JobResult>({ kind: 'job', id, pace: pace.job });
    const changes = changesSince(
      baseline?.jobs.find((job) => job.id === id),
      result,
    );
    const timings = [];
    for (const timing of result.timings)
      timings.push({ ...timing, firstCall: await firstCallOf(id, timing), change: changes.get(timing.contender) });
    return { ...result, timings, notes: puzzle && notesOn(workload.solvers, result) };
  }

  const loading = measureLoading(pace.freshProcesses);
  await print([opening(setting, loading)]);
  const jobs: JobResult[] = [];
  for (const [index, id] of jobIds.entries()) {
    jobs[index] = await measureJob(id);
    await print(jobReport(jobs[index], baseline));
  }
  const swept: SweepResult[] = [];
  for (const [index, id] of sweepIds.entries()) {
    swept[index] = await perform({ kind: 'sweep', id, pace: pace.sweep });
    await print(sweepReport(swept[index]));
  }
  await print([{ lines: baseline ? [BASELINE_KEY] : jobIds === ONE_SCREEN ? [WHAT_NEXT] : [] }]);
  return { ...setting, loading, jobs, sweeps: swept };
}
