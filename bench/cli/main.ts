#!/usr/bin/env node
// The `deepgrid-bench` command.

import { EXIT, Failure } from '../../src/cli/shell/failure.js';
import { readInput } from '../../src/cli/shell/input.js';
import { saveFile } from '../../src/cli/shell/long-job.js';
import { show } from '../../src/cli/shell/output.js';
import { newProgram, runProgram, withExamples } from '../../src/cli/shell/program.js';
import { formatLayout, formatRulebook, LIMITS, parseLayout, parseRulebook } from '../../src/index.js';
import { writeWholeFile } from '../../src/node/whole-file.js';
import { EXAMPLE_LAYOUT, EXAMPLE_SEED, randomRulebook } from '../core/inputs.js';
import type { Inputs, JobResult } from '../core/job.js';
import { measure } from '../core/measure.js';
import { measureSweep, type SweepResult, sweeps } from '../core/sweep.js';
import { measureLoading, withFirstCalls } from './cold.js';
import { allJobs, coldJobs } from './node-jobs.js';
import { heading, jobReport, sweepReport } from './report.js';
import { changeSince, parseRun, type Run, settingOf, warningsAbout } from './results.js';

interface Flags {
  layout?: string;
  rulebook?: string;
  filter?: string;
  quick?: boolean;
  json?: boolean;
  baseline?: string;
  chart?: string;
}

const FULL = { job: { time: 400, samples: 5 }, sweep: { time: 80, samples: 3 }, freshProcesses: 3 };
const QUICK = { job: { time: 50, samples: 2 }, sweep: { time: 10, samples: 1 }, freshProcesses: 1 };

/** Tidied, so that every contender can read them and the same input always has the same hash. */
async function readInputs({ layout, rulebook }: Flags): Promise<Inputs> {
  const read = async <Value>(
    path: string | undefined,
    example: string,
    parse: (text: string) => Value,
  ): Promise<Value> => (path === undefined ? parse(example) : readInput(path, LIMITS.inputBytes, parse));
  return {
    layout: formatLayout(await read(layout, EXAMPLE_LAYOUT, parseLayout)),
    rulebook: formatRulebook(await read(rulebook, randomRulebook(EXAMPLE_SEED), parseRulebook)),
  };
}

function filtered<Item extends { id: string }>(items: Item[], filter: string | undefined): Item[] {
  const parts = filter?.split(',').map((part) => part.trim().toLowerCase());
  return items.filter(({ id }) => parts?.some((part) => id.includes(part)) ?? true);
}

async function loadChart(): Promise<(run: Run) => string> {
  try {
    return (await import('./chart.js')).sweepChart;
  } catch {
    throw new Failure(EXIT.badUsage, '--chart needs @observablehq/plot and linkedom, which a checkout of deepgrid has');
  }
}

async function benchmark(flags: Flags): Promise<void> {
  const inputs = await readInputs(flags);
  const baseline =
    flags.baseline === undefined ? undefined : await readInput(flags.baseline, LIMITS.inputBytes, parseRun);
  const drawChart = flags.chart === undefined ? undefined : await loadChart();
  const [everyJob, everySweep] = [allJobs(inputs), sweeps(inputs, flags.quick ?? false)];
  const [chosenJobs, chosenSweeps] = [filtered(everyJob, flags.filter), filtered(everySweep, flags.filter)];
  if (chosenJobs.length + chosenSweeps.length === 0 || (drawChart && chosenSweeps.length === 0)) {
    const ids = [...(drawChart ? [] : everyJob), ...everySweep].map(({ id }) => id);
    throw new Failure(EXIT.badUsage, `--filter ${flags.filter} matches none of: ${ids.join(', ')}`);
  }

  const setting = settingOf(inputs);
  const warnings = baseline ? warningsAbout(baseline, setting) : [];
  for (const warning of warnings) process.stderr.write(`deepgrid-bench: warning: ${warning}\n`);
  const pace = flags.quick ? QUICK : FULL;
  const print = (text: string): Promise<void> => show(flags.json ? [] : [text]);
  const loading = measureLoading(pace.freshProcesses);
  await print(heading(setting, loading));

  const jobs: JobResult[] = [];
  const coldIds = coldJobs(inputs).map(({ id }) => id);
  for (const job of chosenJobs) {
    const warm = measure(job, pace.job);
    const result = coldIds.includes(job.id) ? withFirstCalls(warm, inputs, pace.freshProcesses) : warm;
    await print(jobReport(result, baseline));
    jobs.push({
      ...result,
      timings: result.timings.map((timing) => ({ ...timing, change: changeSince(baseline, job.id, timing) })),
    });
  }
  const swept: SweepResult[] = [];
  for (const sweep of chosenSweeps) {
    swept.push(measureSweep(sweep, (job) => measure(job, pace.sweep)));
    await print(sweepReport(swept[swept.length - 1]));
  }

  const run: Run = { ...setting, loading, jobs, sweeps: swept };
  if (baseline) await print('\nRows without a mark are within the noise of the baseline, or not in it.\n');
  if (flags.json) await show([`${JSON.stringify(run, undefined, 2)}\n`]);
  const { chart } = flags;
  if (drawChart && chart !== undefined) {
    await saveFile(chart, undefined, ({ signal }) => writeWholeFile(chart, [Buffer.from(drawChart(run))], signal));
  }
}

const program = newProgram(
  'deepgrid-bench',
  'Times WebAssembly against TypeScript on both systems. It takes about a minute.',
)
  .option('--layout <file>', 'your own layout (default: the example of the puzzle)')
  .option('--rulebook <file>', 'your own rulebook (default: a generated one)')
  .option('--filter <text,...>', 'only the jobs whose [id] contains one of these')
  .option('--quick', 'fewer samples: a rough result in about a third of the time')
  .option('--json', 'print JSON, which --baseline can read')
  .option('--baseline <file>', 'mark the differences from a saved run that are beyond the noise')
  .option('--chart <out>', 'draw the sweeps as an SVG (in a checkout)')
  .action(benchmark);
withExamples(program, [
  'deepgrid-bench --layout day24.txt --rulebook day21.txt',
  'deepgrid-bench --filter bugs --json > before.json',
  'deepgrid-bench --filter bugs --baseline before.json',
]);
void runProgram(program);
