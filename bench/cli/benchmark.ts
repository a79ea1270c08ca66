// Runs the tasks on each runtime in turn. One runtime is reported job by job. Several are reported side by side, at the
// end.

import { availableParallelism, cpus } from 'node:os';
import { printable } from '../../src/base/wording.js';
import { LIMITS } from '../../src/index.js';
import { packageFile } from '../../src/node/package-files.js';
import { EXIT, Failure, note } from '../../src/shell/failure.js';
import { readInput } from '../../src/shell/input.js';
import { atEnd } from '../hosts/clean-up.js';
import { type FileHost, THIS_PROGRAM } from '../hosts/process.js';
import { findPrograms, withHost } from '../hosts/programs.js';
import { NoResult } from '../hosts/session.js';
import { JobFailed } from '../race/race.js';
import { baselineReport, baselineWarnings, withChanges } from '../report/baseline.js';
import type { Section } from '../report/format.js';
import { answers, closing, jobReport, opening, runReport } from '../report/report.js';
import { type BenchmarkRun, hashOf, isOfCommands, isRace, measurementsOf } from '../report/run.js';
import { parseRuns } from '../report/saved-run.js';
import { sideBySide } from '../report/side-by-side.js';
import { sweepReport } from '../report/sweep.js';
import { runtimeName, sizeIn } from '../report/wording.js';
import { wasmAheadFrom } from '../timing/compare.js';
import { gateOf } from '../timing/gate.js';
import {
  type JobResult,
  type Measured,
  NOT_MEASURED,
  type Point,
  type Runtime,
  type SweepResult,
} from '../timing/result.js';
import type { Budget } from '../timing/rounds.js';
import { budgetFor } from './budget.js';
import { type Flags, isFirstScreen } from './flags.js';
import { guardInputFiles, readInputs } from './inputs.js';
import { measureLoading } from './own-work.js';
import { showProgress } from './progress.js';
import { planTasks, processesFor, type Task, type TasksOn } from './tasks.js';

export type Print = (sections: Section[]) => Promise<void>;

const WHAT_NEXT = 'To race your own code: deepgrid-bench FILE.as.ts --call "f(1000)". For every job: --all.';

interface Benchmark {
  readonly flags: Flags;
  readonly inputHash: string;
  readonly baselines: readonly BenchmarkRun[];
  readonly tasksOn: TasksOn;
  /** Whether there is more than one runtime. */
  readonly isAcross: boolean;
  restoreInputs(): void;
  /** Prints what cannot wait for the end of the run. */
  print: Print;
}

const FROM_LEAST_SERIOUS = [0, EXIT.undecided, EXIT.badInput, EXIT.badUsage, EXIT.different, EXIT.machineFailed];

export const mostSerious = (...statuses: number[]): number =>
  FROM_LEAST_SERIOUS.findLast((each) => statuses.includes(each)) ?? 0;

/** A failure does not end the run, so the status is that of the most serious failure. */
function raiseStatus(status: number): void {
  process.exitCode = mostSerious(Number(process.exitCode ?? 0), status);
}

function reportFailure({ status, message }: Failure, where: readonly (string | false)[]): void {
  showProgress('');
  note(`deepgrid-bench: ${[...where, message].filter(Boolean).join(': ')}`);
  raiseStatus(status);
}

function withGate(measured: Measured, percent: number | undefined, budget: Budget): Measured {
  if (percent === undefined) return measured;
  const gate = gateOf(measured, percent, budget);
  raiseStatus({ passed: 0, failed: EXIT.different, undecided: EXIT.undecided }[gate]);
  return { ...measured, gate };
}

async function measure(
  task: Task,
  size: number | undefined,
  budget: Budget,
  runtime: Runtime,
  benchmark: Benchmark,
): Promise<Measured> {
  const { flags } = benchmark;
  const where = [
    benchmark.isAcross && `on ${runtimeName(runtime)}`,
    size !== undefined && `at ${sizeIn(size, task.unit ?? '')}`,
  ];
  const progress = (stage: string): void => showProgress(`${[task.id, ...where].filter(Boolean).join(' ')}: ${stage}`);
  try {
    progress('checking the results');
    return await task.measure({ ...budget, onRound: (round) => progress(`round ${round}`) }, size);
  } catch (error) {
    if (error instanceof NoResult) throw new Failure(EXIT.machineFailed, `${task.id} ${error.message}`);
    if (!(error instanceof Failure)) throw error;
    reportFailure(error, where);
    // The details quote the input, which a saved run must not hold.
    const details = error instanceof JobFailed ? error.details?.map(printable) : undefined;
    if (details && flags.json) note(details.join('\n'));
    const notes = flags.json ? undefined : details;
    return { ...NOT_MEASURED, failure: printable(error.message.replace(/\s*\n\s*/g, ' ')), notes };
  } finally {
    showProgress('');
    benchmark.restoreInputs();
  }
}

const baselineFor = (
  { runtime }: Pick<BenchmarkRun, 'runtime'>,
  baselines: readonly BenchmarkRun[],
): BenchmarkRun | undefined => baselines.find((each) => each.runtime.name === runtime.name) ?? baselines[0];

const savedAs = (id: string, baseline: BenchmarkRun | undefined): JobResult | undefined =>
  baseline && measurementsOf(baseline).find((each) => each.id === id);

async function runOn(host: FileHost, runtime: Runtime, benchmark: Benchmark): Promise<BenchmarkRun> {
  const { flags, inputHash, isAcross, print } = benchmark;
  const startedAt = performance.now();
  const tasks = await benchmark.tasksOn(host).catch((error) => {
    // A file that one runtime cannot load may still run on the other runtimes.
    if (!isAcross || !(error instanceof Failure) || error.status === EXIT.badUsage) throw error;
    reportFailure(error, [`on ${runtimeName(runtime)}`]);
    return [];
  });
  const usesLibrary = !host.isBrowser && tasks.some((task) => !isRace(task) && !isOfCommands(task));
  const library = usesLibrary && host.urlOf(packageFile('dist', 'index.js'));
  const loading = library ? await measureLoading(host, library, processesFor(flags)) : undefined;
  const [jobs, sweeps]: [JobResult[], SweepResult[]] = [[], []];
  const cpu = cpus()[0]?.model.trim() ?? 'unknown CPU';
  const run = { cpu, cores: availableParallelism(), runtime, inputHash, loading, jobs, sweeps };
  const baseline = baselineFor(run, benchmark.baselines);
  for (const warning of baseline ? baselineWarnings(baseline, run) : []) note(`deepgrid-bench: warning: ${warning}`);

  await print([opening(run)]);
  for (const [index, task] of tasks.entries()) {
    const { id, title, sizes, unit = '' } = task;
    const measureAt = async (size?: number): Promise<Measured> => {
      const budget = budgetFor(flags, tasks.length - index, (performance.now() - startedAt) / 1000);
      const measured = withGate(await measure(task, size, budget, runtime, benchmark), flags.failIfSlower, budget);
      return withChanges(savedAs(size === undefined ? id : `${id} ${size}`, baseline), measured, budget);
    };
    if (sizes) {
      const points: Point[] = [];
      for (const size of sizes) points.push({ size, ...(await measureAt(size)) });
      sweeps.push({ id, title, unit, points, wasmAheadFrom: wasmAheadFrom(points) });
    } else jobs.push({ id, title, ...(await measureAt()) });
    await print(sizes ? sweeps.slice(-1).map((sweep) => sweepReport(sweep)) : jobs.slice(-1).map(jobReport));
  }
  return run;
}

export async function runBenchmark(flags: Flags, print: Print): Promise<BenchmarkRun[]> {
  const programs = flags.on ? findPrograms(flags.on) : [THIS_PROGRAM];
  const inputs = await readInputs(flags);
  const baselines =
    flags.baseline === undefined
      ? []
      : await readInput(flags.baseline, LIMITS.stateBytes, parseRuns, { outputs: { '--chart': flags.chart } });
  const restoreInputs = guardInputFiles(flags, inputs);
  atEnd(restoreInputs);
  atEnd(() => showProgress(''));
  const isAcross = programs.length > 1;
  // These two reports open with their conclusion, so they are printed only when every job is done.
  const waits = isAcross || isFirstScreen(flags);
  showProgress('preparing');
  const benchmark = {
    flags,
    baselines,
    isAcross,
    restoreInputs,
    inputHash: await hashOf(inputs),
    tasksOn: await planTasks(flags, inputs),
    print: async (sections: Section[]) => {
      showProgress('');
      if (!waits) await print(sections);
    },
  };
  const runs: BenchmarkRun[] = [];
  for (const program of programs)
    runs.push(await withHost(program, (host, runtime) => runOn(host, runtime, benchmark)));

  const changes = (baselines.length > 0 ? runs : []).flatMap((run) =>
    measurementsOf(run).map((job) =>
      baselineReport(
        savedAs(job.id, baselineFor(run, baselines)),
        job,
        isAcross ? ` on ${runtimeName(run.runtime)}` : '',
      ),
    ),
  );
  if (isAcross) await print([...sideBySide(runs), ...changes]);
  else if (waits) await print([...runReport(runs[0]), { lines: [WHAT_NEXT] }]);
  else await print([...changes, answers(runs[0]), ...closing(runs)]);
  return runs;
}
