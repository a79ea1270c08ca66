import type { Command } from 'commander';
import { grouped } from '../base/wording.js';
import { type Census, census, formatLayout } from '../index.js';
import { type CommonFlags, engineOption } from './shell/options.js';
import { jsonLine, show } from './shell/output.js';
import { withExamples } from './shell/program.js';

export function addCensusCommand(program: Command): void {
  const command = program
    .command('census')
    .description('where all 2^25 flat layouts end up')
    .addOption(engineOption())
    .option('--json', 'print JSON')
    .action(({ engine, json }: CommonFlags) => {
      const result = census({ engine });
      return show(json ? [jsonLine(result)] : report(result));
    });
  withExamples(command, ['deepgrid census', 'deepgrid census --json']);
}

function* report({ cycles, unreachable, longestRun, longestRunStart }: Census): Generator<string> {
  const oneLine = (layout: number): string => formatLayout(layout, { separator: '/' });
  const row = (cells: string, layout: string, period: string, basin: string): string =>
    `${cells.padEnd(29)} ${layout.padStart(12)} ${period.padStart(6)} ${basin.padStart(10)}\n`;
  yield row('smallest layout', 'biodiversity', 'period', 'basin');
  for (const { layout, period, basin } of cycles.toSorted((a, b) => b.basin - a.basin)) {
    yield row(oneLine(layout), String(layout), String(period), grouped(basin));
  }
  yield `\nCycles: ${cycles.length}\nLayouts that no layout leads to: ${grouped(unreachable)}\n`;
  yield `Longest run to a repeat: ${longestRun} minutes, from ${oneLine(longestRunStart)}\n`;
}
