// One run of the benchmark, reported as it goes.

import { availableParallelism, cpus } from 'node:os';
import { EXIT, Failure, note } from '../../src/cli/shell/failure.js';
import { readCells, readInput } from '../../src/cli/shell/input.js';
import { itemsOf } from '../../src/cli/shell/options.js';
import { formatLayout, formatRulebook, LIMITS, parseLayout, parseRulebook } from '../../src/index.js';
import { quantile } from '../core/compare.js';
import type { Block } from '../core/format.js';
import { EXAMPLE_LAYOUT, EXAMPLE_SEED, randomRulebook } from '../core/inputs.js';
import type { Inputs, JobResult, Timing } from '../core/job.js';
import { mainJobs } from '../core/jobs.js';
import { changeSince, HEADLINE_JOBS, jobReport, opening, sweepReport } from '../core/report.js';
import { type Run, settingOf } from '../core/run.js';
import { type SweepResult, sweeps } from '../core/sweep.js';
import { checkSolvers, solverFiles } from './entry.js';
import { allJobs } from './node-jobs.js';
import { inChild, measureLoading } from './processes.js';
import type { Field, Puzzle, Task } from './protocol.js';
import { RUNTIME } from './runtime.js';
import { parseRun, warningsAbout } from './saved-run.js';
import { solverJobId } from './solver-jobs.js';

export interface BenchmarkFlags {
  layout?: string;
  rulebook?: string;
  puzzle?: Puzzle;
  solver?: string[];
  timeout: number;
  filter?: string;
  quick?: boolean;
  baseline?: string;
  chart?: string;
}

const FULL = { job: { turns: 12, settle: 100 }, sweep: { turns: 5, settle: 40 }, freshProcesses: 3 };
const QUICK = { job: { turns: 5, settle: 50 }, sweep: { turns: 3, settle: 25 }, freshProcesses: 1 };

/** Tidied, so that every contender can read them and the same input always has the same hash. */
async function readInputs({ layout, rulebook }: BenchmarkFlags): Promise<Inputs> {
  const read = async <Value>(
    path: string | undefined,
    example: string,
    parse: (text: string) => Value,
  ): Promise<Value> => (path === undefined ? parse(example) : readCells(path, LIMITS.inputBytes, parse));
  return {
    layout: formatLayout(await read(layout, EXAMPLE_LAYOUT, parseLayout)),
    rulebook: formatRulebook(await read(rulebook, randomRulebook(EXAMPLE_SEED), parseRulebook)),
  };
}

const idsOf = (items: readonly { id: string }[]): string[] => items.map(({ id }) => id);

async function chooseWork(field: Field, { filter, chart, timeout }: BenchmarkFlags): Promise<string[][]> {
  const { inputs, puzzle, isQuick } = field;
  const all = puzzle
    ? [(await checkSolvers(field, timeout)).map((part) => solverJobId(puzzle, part)), []]
    : [idsOf(allJobs(inputs)), idsOf(sweeps(inputs, isQuick))];
  const parts = filter === undefined ? undefined : itemsOf(filter.toLowerCase());
  const chosen = all.map((ids) => ids.filter((id) => parts?.some((part) => id.includes(part)) ?? true));
  // A chart needs a sweep.
  const needed = chart === undefined ? 0 : 1;
  if (chosen.slice(needed).flat().length > 0) return chosen;
  throw new Failure(EXIT.badUsage, `--filter ${filter} matches none of: ${all.slice(needed).flat().join(', ')}`);
}

export async function runBenchmark(flags: BenchmarkFlags, print: (blocks: Block[]) => Promise<void>): Promise<Run> {
  const inputs = await readInputs(flags);
  const baseline =
    flags.baseline === undefined ? undefined : await readInput(flags.baseline, LIMITS.inputBytes, parseRun);
  const field: Field = {
    inputs,
    isQuick: flags.quick ?? false,
    puzzle: flags.puzzle,
    solvers: solverFiles(flags.solver ?? []),
  };
  const [jobIds, sweepIds] = await chooseWork(field, flags);
  const setting = await settingOf(inputs, {
    cpu: cpus()[0]?.model.trim() ?? 'unknown CPU',
    cores: availableParallelism(),
    runtime: RUNTIME,
  });
  for (const warning of baseline ? warningsAbout(baseline, setting) : []) note(`deepgrid-bench: warning: ${warning}`);

  const pace = field.isQuick ? QUICK : FULL;
  const perform = <Result>(task: Task): Promise<Result> => inChild<Result>(field, task, flags.timeout);
  async function firstCallOf(id: string, { contender, role }: Timing): Promise<number | undefined> {
    if (role === 'yardstick' || !(field.puzzle || idsOf(mainJobs(inputs)).includes(id))) return undefined;
    const times: number[] = [];
    while (times.length < pace.freshProcesses) times.push(await perform({ kind: 'first call', id, contender }));
    return quantile(times, 0.5);
  }
  async function measureJob(id: string): Promise<JobResult> {
    const result = await perform<JobResult>({ kind: 'job', id, pace: pace.job });
    const timings = [];
    for (const timing of result.timings)
      timings.push({ ...timing, firstCall: await firstCallOf(id, timing), change: changeSince(baseline, id, timing) });
    return { ...result, timings };
  }

  const loading = measureLoading(pace.freshProcesses);
  const jobs: JobResult[] = [];
  for (const id of jobIds.slice(0, HEADLINE_JOBS)) jobs.push(await measureJob(id));
  await print(opening(setting, loading, jobs));
  for (const [index, id] of jobIds.entries()) {
    jobs[index] ??= await measureJob(id);
    await print([jobReport(jobs[index], baseline)]);
  }
  const swept: SweepResult[] = [];
  for (const [index, id] of sweepIds.entries()) {
    swept[index] = await perform({ kind: 'sweep', id, pace: pace.sweep });
    await print(sweepReport(swept[index]));
  }
  if (baseline) await print([{ lines: ['Rows without a mark are within the noise of the baseline, or not in it.'] }]);
  return { ...setting, loading, jobs, sweeps: swept };
}
