#!/usr/bin/env node
// The `deepgrid-bench` command.

import { Option } from 'commander';
import { checkInteger } from '../../src/base/checks.js';
import { printable } from '../../src/base/wording.js';
import { EXIT, Failure } from '../../src/cli/shell/failure.js';
import { checkOutputs, saveFile } from '../../src/cli/shell/files.js';
import { readInput } from '../../src/cli/shell/input.js';
import { count } from '../../src/cli/shell/options.js';
import { show } from '../../src/cli/shell/output.js';
import { newProgram, runProgram, withExamples } from '../../src/cli/shell/program.js';
import { LIMITS } from '../../src/index.js';
import { asMarkdown, asText, type Block } from '../core/format.js';
import { comparisonReport, runReport } from '../core/report.js';
import { formatRun, type Run } from '../core/run.js';
import { type BenchmarkFlags, runBenchmark } from './benchmark.js';
import { parseRun } from './saved-run.js';

interface Flags extends BenchmarkFlags {
  compare?: string[];
  json?: boolean;
  markdown?: boolean;
}

/** Returns the first of the runs. */
async function showSaved(paths: readonly string[], print: (blocks: Block[]) => Promise<void>): Promise<Run> {
  const named: [string, Run][] = [];
  for (const path of paths) named.push([printable(path), await readInput(path, LIMITS.inputBytes, parseRun)]);
  await print(named.length === 1 ? runReport(named[0][1]) : comparisonReport(named));
  return named[0][1];
}

async function main(flags: Flags): Promise<void> {
  const { chart, compare } = flags;
  if (!flags.puzzle !== !flags.solver) throw new Failure(EXIT.badUsage, '--puzzle and --solver go together');
  checkInteger('timeout', flags.timeout, 1, 86_400);
  const inputs = {
    '--layout': flags.layout,
    '--rulebook': flags.rulebook,
    '--baseline': flags.baseline,
    '--compare': compare,
  };
  const isOutputTaken = await checkOutputs({ '--chart': chart }, inputs, flags);
  const print = (blocks: Block[]): Promise<void> =>
    show(flags.json || isOutputTaken ? [] : blocks.map(flags.markdown ? asMarkdown : asText));
  const run = await (compare ? showSaved(compare, print) : runBenchmark(flags, print));
  if (flags.json) await show([formatRun(run)]);
  if (chart === undefined) return;
  if (run.sweeps.length === 0) throw new Failure(EXIT.badInput, `${compare?.[0]} has no sweeps to draw`);
  const { sweepChart } = await import('./chart.js');
  await saveFile(chart, undefined, () => [Buffer.from(sweepChart(run))]);
}

const MEASURING = ['layout', 'rulebook', 'puzzle', 'solver', 'filter', 'quick', 'baseline', 'json'];

const program = newProgram('deepgrid-bench', 'Times WebAssembly against JavaScript, and against your own solver.')
  .option('--layout <file>', 'your own layout (default: the example of the puzzle)')
  .option('--rulebook <file>', 'your own rulebook (default: a generated one)')
  .addOption(
    new Option('--puzzle <name>', 'the puzzle that the solvers are for')
      .choices(['bugs', 'fractal'])
      .conflicts('chart'),
  )
  .option(
    '--solver <file>',
    'check and time a module that exports part1(text), part2(text) or both; may be repeated',
    (path, earlier: string[] = []) => [...earlier, path],
  )
  .option('--timeout <seconds>', 'how long one call of a solver may take', count, 15)
  .option('--filter <text,...>', 'only the jobs whose [id] contains one of these')
  .option('--quick', 'fewer samples: wider intervals, in about half the time')
  .option('--json', 'print JSON, which --baseline and --compare can read')
  .addOption(new Option('--markdown', 'print tables in Markdown').conflicts('json'))
  .option('--baseline <file>', 'mark the differences from a saved run that are beyond the noise')
  .addOption(
    new Option('--compare <files...>', 'time nothing: print a saved run, or several side by side').conflicts(MEASURING),
  )
  .option('--chart <out>', 'draw the sweeps as an SVG')
  .action(main);
withExamples(program, [
  'deepgrid-bench --layout day24.txt --rulebook day21.txt',
  'deepgrid-bench --puzzle bugs --solver mine.js',
  'deepgrid-bench --filter bugs --json > before.json',
  'deepgrid-bench --filter bugs --baseline before.json',
  'deepgrid-bench --compare node.json bun.json --markdown',
]);
void runProgram(program);
