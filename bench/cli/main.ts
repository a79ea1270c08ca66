#!/usr/bin/env node
// The `deepgrid-bench` command.

import { printable } from '../../src/base/wording.js';
import { LIMITS } from '../../src/index.js';
import { EXIT, Failure, reportFailure, systemCode } from '../../src/shell/failure.js';
import { checkOutputs, saveFile } from '../../src/shell/files.js';
import { readInput } from '../../src/shell/input.js';
import { show } from '../../src/shell/output.js';
import { runProgram } from '../../src/shell/program.js';
import { withCleanUp } from '../hosts/clean-up.js';
import { asMarkdown, asText } from '../report/format.js';
import { runReport } from '../report/report.js';
import type { BenchmarkRun } from '../report/run.js';
import { formatRuns } from '../report/save.js';
import { parseRuns } from '../report/saved-run.js';
import { sideBySide } from '../report/side-by-side.js';
import { type Print, runBenchmark } from './benchmark.js';
import { checkUsage, EXCLUSIVE, type Flags, OPTIONS } from './flags.js';

async function showSaved(paths: readonly string[], { chart }: Flags, print: Print): Promise<BenchmarkRun[]> {
  const [runs, files]: [BenchmarkRun[], string[]] = [[], []];
  for (const path of paths) {
    for (const run of await readInput(path, LIMITS.stateBytes, parseRuns, { outputs: { '--chart': chart } })) {
      runs.push(run);
      files.push(printable(path));
    }
  }
  await print(runs.length === 1 ? runReport(runs[0]) : sideBySide(runs, files));
  return runs;
}

async function main(flags: Flags): Promise<void> {
  const { chart, compare } = flags;
  checkUsage(flags);
  const inputs = {
    'a file to race': [...flags.files, ...(flags.as ?? [])],
    '--jobs': flags.jobs,
    '--layout': flags.layout,
    '--rulebook': flags.rulebook,
    '--baseline': flags.baseline,
    '--compare': compare,
  };
  const isOutputTaken = await checkOutputs({ '--chart': chart }, inputs, flags);
  const print: Print = (sections) =>
    show(flags.json || isOutputTaken ? [] : sections.map(flags.markdown ? asMarkdown : asText)).catch((error) => {
      // A gate's exit status is its result, so a gate keeps running after a pipe's reader has closed the pipe.
      if (flags.failIfSlower === undefined || systemCode(error) !== 'EPIPE') throw error;
    });
  const runs = compare ? await showSaved(compare, flags, print) : await withCleanUp(() => runBenchmark(flags, print));
  if (flags.json) await show([formatRuns(runs)]);
  if (chart === undefined) return;
  const svg = (await import('../report/chart.js')).sweepChart(runs);
  if (svg) await saveFile(chart, undefined, () => [Buffer.from(svg)]);
  // If every size failed, the failure has been reported, and its exit status must not be replaced.
  else if (!process.exitCode)
    throw new Failure(EXIT.badInput, `there are no sweeps to draw in ${compare?.join(' or ') ?? 'this run'}`);
}

// Unless this is awaited, Bun exits while the AssemblyScript compiler is still loading.
await runProgram({
  name: 'deepgrid-bench',
  description:
    'Races JavaScript against WebAssembly, on your own code or on deepgrid’s. It checks that the results agree, times each version, and says which is faster.',
  argument: ['[files...]', 'JavaScript, TypeScript, AssemblyScript or wasm to race; without any, deepgrid is timed'],
  options: OPTIONS,
  exclusive: EXCLUSIVE,
  examples: [
    'deepgrid-bench assembly/index.ts --call "fib(30)"',
    'deepgrid-bench blur.js pkg/blur.js --jobs jobs.mjs --sizes 16,256,4096 --on node,chromium',
    'deepgrid-bench src/search.ts --base main --jobs jobs.mjs --fail-if-slower 5',
    'deepgrid-bench --layout day24.txt --rulebook day21.txt',
    'deepgrid-bench --puzzle bugs --solver mine.js',
    'deepgrid-bench --puzzle bugs --layout day24.txt --command "python3 day24.py"',
    'deepgrid-bench --filter bugs --json > before.json',
    'deepgrid-bench --filter bugs --baseline before.json',
  ],
  run: (flags, files: string[]) => main({ files, ...flags }),
}).catch((error) => reportFailure('deepgrid-bench', error));
