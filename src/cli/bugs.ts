import { type Command, Option } from 'commander';
import { runBugs } from './bugs-action.js';
import { bigCount, count, engineOption } from './shell/options.js';
import { viewOption, withExamples } from './shell/program.js';

export function addBugsCommand(program: Command): void {
  const command = program
    .command('bugs')
    .description('2019 day 24: the first repeated layout, and the bugs on recursive levels')
    .argument('[file]', 'a 5×5 layout: a file, its rows joined by /, or - for standard input', '-')
    .option('--minutes <n>', 'how long the recursive levels run (default: 200)', count)
    .addOption(engineOption())
    .option('--threads <n>', 'worker threads (default: every core, once a run is long enough)', count)
    .addOption(
      new Option('--checkpoint <file>', 'save the run there as it goes, and go on from it next time').conflicts([
        'trace',
        'explain',
        'against',
        'answer',
      ]),
    )
    .option('--json', 'print JSON; a line for each step of a trace')
    .addOption(viewOption('--print', 'also print the first repeated layout and the levels by depth'))
    .addOption(viewOption('--trace', "print each minute's layout, up to the first repeat or --minutes"))
    .addOption(viewOption('--explain', 'show how the first repeat gives the answer'))
    .addOption(viewOption('--against <file>', 'compare whatever your own solver printed with the truth'))
    .addOption(
      viewOption('--answer <n>', 'say whether your answer is right, or which mistakes give it').argParser(bigCount),
    )
    .option('--recursive', 'use the recursive levels for --trace, --against and --gif')
    .option('--png <out>', 'draw the levels as labelled panels; - is standard output')
    .option('--spacetime', 'for --png: depth across, time down, population as colour')
    .option('--gif <out>', 'animate the flat layout up to its first repeat')
    .action(runBugs);
  withExamples(command, [
    'deepgrid bugs input.txt',
    'deepgrid bugs "....#/#..#./#..##/..#../#...."',
    'deepgrid bugs input.txt --minutes 1e6 --json',
    'deepgrid bugs input.txt --minutes 1e7 --checkpoint run.checkpoint',
    'deepgrid bugs input.txt --trace --recursive --minutes 10',
    'deepgrid bugs input.txt --answer 1979',
    'deepgrid bugs input.txt --against mine.txt --recursive --minutes 10',
    'deepgrid bugs input.txt --png history.png --spacetime',
  ]);
}
