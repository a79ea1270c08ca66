// `deepgrid census`: its options, and what it does with them.

import { PUZZLE_MINUTES } from '../base/puzzles.js';
import { counted, grouped } from '../base/wording.js';
import { type Census, census, formatLayout, type RecursiveCensus, recursiveCensus } from '../index.js';
import { EXIT, Failure } from '../shell/failure.js';
import { type CommandSpec, type CommonFlags, count, ENGINE_OPTION } from '../shell/options.js';
import { jsonLine, show } from '../shell/output.js';
import { chooseEngine } from './engine.js';
import { loadLate } from './late.js';

interface CensusFlags extends CommonFlags {
  recursive?: boolean;
  minutes?: number;
}

const HISTOGRAM_ROWS = 40;
const BAR_WIDTH = 50;

export const censusCommand: CommandSpec = {
  name: 'census',
  description: 'run every possible layout: the cycles that they end in, or part 2 for each',
  options: [
    ['--recursive', 'count the bugs on the recursive levels, from every start'],
    ['--minutes <n>', 'for --recursive: how long the levels run (default: 200)', { parse: count }],
    ENGINE_OPTION,
    ['--json', 'print JSON'],
  ],
  examples: ['deepgrid census', 'deepgrid census --recursive', 'deepgrid census --recursive --minutes 10 --json'],
  run: runCensus,
};

async function runCensus({ recursive, minutes, engine, json }: CensusFlags): Promise<void> {
  if (!recursive) {
    if (minutes !== undefined)
      throw new Failure(EXIT.badUsage, '--minutes is for the recursive census: add --recursive');
    const result = census({ engine });
    return show(json ? [jsonLine(result)] : report(result));
  }
  const { withProgress } = await loadLate();
  // With two million starts to run, even a few minutes are a long run.
  const chosen = chooseEngine(engine, true);
  const result = withProgress('the census', chosen, (onProgress) =>
    recursiveCensus(minutes ?? PUZZLE_MINUTES, { engine: chosen, onProgress }),
  );
  return show(json ? [jsonLine(result)] : recursiveReport(result));
}

const oneLine = (layout: number): string => formatLayout(layout, { separator: '/' });

function* recursiveReport({ minutes, histogram, mean, most, fewest }: RecursiveCensus): Generator<string> {
  const span = Math.ceil((most.bugs + 1) / HISTOGRAM_ROWS);
  const rows = new Map<number, number>();
  for (const { bugs, starts } of histogram)
    rows.set(bugs - (bugs % span), (rows.get(bugs - (bugs % span)) ?? 0) + starts);
  const tallest = Math.max(...rows.values());
  const row = (bugs: string, starts: string, bar = ''): string =>
    `${`${bugs.padStart(14)} ${starts.padStart(11)}  ${bar}`.trimEnd()}\n`;
  yield `Bugs after ${counted(minutes, 'minute')}, from all 16,777,216 starts\n\n${row('bugs', 'starts')}`;
  for (const [first, starts] of rows) {
    const bar = '#'.repeat(Math.round((BAR_WIDTH * starts) / tallest));
    yield row(span === 1 ? String(first) : `${first} to ${first + span - 1}`, grouped(starts), bar);
  }
  yield `\nMean: ${mean.toFixed(2)}\nMost: ${most.bugs}, from ${oneLine(most.start)}\n`;
  yield `Fewest, apart from the empty start: ${fewest.bugs}, from ${oneLine(fewest.start)}\n`;
}

function* report({ cycles, unreachable, longestRun, longestRunStart }: Census): Generator<string> {
  const row = (cells: string, layout: string, period: string, basin: string): string =>
    `${cells.padEnd(29)} ${layout.padStart(12)} ${period.padStart(6)} ${basin.padStart(10)}\n`;
  yield row('smallest layout', 'biodiversity', 'period', 'basin');
  for (const { layout, period, basin } of cycles.toSorted((a, b) => b.basin - a.basin)) {
    yield row(oneLine(layout), String(layout), String(period), grouped(basin));
  }
  yield `\nCycles: ${cycles.length}\nLayouts that no layout leads to: ${grouped(unreachable)}\n`;
  yield `Longest run to a repeat: ${longestRun} minutes, from ${oneLine(longestRunStart)}\n`;
}
