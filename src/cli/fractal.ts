import type { Command } from 'commander';
import { runFractal } from './fractal-action.js';
import { bigCount, count, countList, engineOption, windowOf } from './shell/options.js';
import { viewOption, withExamples } from './shell/program.js';

export function addFractalCommand(program: Command): void {
  const command = program
    .command('fractal')
    .description('2017 day 21: the lit pixels of the enhanced image')
    .argument('[file]', 'a rulebook, or - for standard input', '-')
    .option(
      '--iterations <n,...>',
      'the iterations to count (default: 5,18); a view shows the last, or else 5',
      countList,
    )
    .option('--start <image>', 'another start: a file, or rows joined by / as in "##/#."')
    .addOption(engineOption())
    .option('--json', 'print JSON; a line for each step of a trace')
    .addOption(viewOption('--print', 'also print the image'))
    .addOption(viewOption('--trace', "print each iteration's image").conflicts('window'))
    .addOption(viewOption('--explain', "show one iteration's split, rules and merge").conflicts('window'))
    .addOption(
      viewOption('--against <file>', 'compare whatever your own solver printed with the truth').conflicts('window'),
    )
    .addOption(
      viewOption('--answer <n>', 'say whether your answer is right, or which mistakes give it')
        .argParser(bigCount)
        .conflicts('window'),
    )
    .option('--window <x,y,w,h>', 'print or draw only this rectangle', windowOf)
    .option('--png <out>', 'draw the image; - is standard output')
    .option('--scale <n>', 'for --png: the width of a pixel', count)
    .option('--overview <size>', 'for --png: the whole image in greys, at a size that is a power of three', bigCount)
    .option('--stretch', 'for --overview: full contrast in place of the true shares')
    .option('--gif <out>', 'animate the split, match and merge of each iteration')
    .action(runFractal);
  withExamples(command, [
    'deepgrid fractal input.txt',
    'deepgrid fractal input.txt --iterations 5,18,1e6',
    'deepgrid fractal input.txt --iterations 300 --window 1e40,1e40,72,24',
    'deepgrid fractal input.txt --iterations 3 --against mine.txt',
    'deepgrid fractal input.txt --iterations 100 --overview 729 --stretch --png art.png',
  ]);
}
