import type { Command } from 'commander';
import { blockSizeOf } from '../fractal/image.js';
import { checkIterations } from '../fractal/size.js';
import { DeepgridError, type Image, LIMITS, parseImage, parseRulebook } from '../index.js';
import type { FractalFlags, FractalJob } from './fractal-job.js';
import { EXIT, Failure } from './shell/failure.js';
import { inputName, readInput } from './shell/input.js';
import { bigCount, count, countList, engineOption, windowOf } from './shell/options.js';
import { show } from './shell/output.js';
import { viewOption, withExamples } from './shell/program.js';
import { answers, trace } from './views/fractal.js';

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
    .option('--start <image>', 'another start: a file, or rows joined by / as in ##/#.')
    .addOption(engineOption())
    .option('--json', 'print JSON; a line for each step of a trace')
    .addOption(viewOption('--print', 'also print the image'))
    .addOption(viewOption('--trace', "print each iteration's image").conflicts('window'))
    .addOption(viewOption('--explain', "show one iteration's split, rules and merge").conflicts('window'))
    .addOption(viewOption('--against <file>', 'compare your own image or trace with the true one').conflicts('window'))
    .option('--window <x,y,w,h>', 'print or draw only this rectangle', windowOf)
    .option('--png <out>', 'draw the image')
    .option('--scale <n>', 'for --png: the width of a pixel', count)
    .option('--overview <size>', 'for --png: the whole image in greys, at a size that is a power of three', bigCount)
    .option('--stretch', 'for --overview: full contrast in place of the true shares')
    .option('--gif <out>', 'animate the split, match and merge of each iteration')
    .action(async (file: string, flags: FractalFlags) => {
      checkFlags(flags);
      const rulebook = await readInput(file, LIMITS.inputBytes, parseRulebook);
      const start = flags.start === undefined ? undefined : await readStart(flags.start);
      await run({ ...flags, rulebook, start }).catch((error) => {
        throw withAdvice(error, file);
      });
    });
  withExamples(command, [
    'deepgrid fractal input.txt',
    'deepgrid fractal input.txt --iterations 5,18,1e6',
    'deepgrid fractal input.txt --iterations 300 --window 1e40,1e40,72,24',
    'deepgrid fractal input.txt --iterations 3 --against mine.txt',
    'deepgrid fractal input.txt --iterations 100 --overview 729 --stretch --png art.png',
  ]);
}

function checkFlags(flags: FractalFlags): void {
  for (const iterations of flags.iterations ?? []) checkIterations(iterations);
  if (flags.stretch && flags.overview === undefined) {
    throw new Failure(EXIT.badUsage, '--stretch is for an overview: add --overview SIZE');
  }
  for (const name of ['scale', 'overview'] as const) {
    if (flags[name] !== undefined && flags.png === undefined) {
      throw new Failure(EXIT.badUsage, `--${name} is for a picture: add --png OUT`);
    }
  }
}

async function readStart(argument: string): Promise<Image> {
  const parse = (text: string): Image => {
    const image = parseImage(text);
    blockSizeOf(image);
    return image;
  };
  return /^[#.]+(\/[#.]+)+$/.test(argument) ? parse(argument) : readInput(argument, LIMITS.stateBytes, parse);
}

async function run(job: FractalJob): Promise<void> {
  if (job.png !== undefined || job.gif !== undefined) {
    await (await import('./views/fractal-pictures.js')).savePictures(job);
  }
  if (job.against !== undefined) return (await import('./against/fractal.js')).compareFractal(job, job.against);
  if (job.explain) {
    return show((await import('./views/fractal-explanation.js')).explanation(job), 'use fewer --iterations');
  }
  if (job.trace) return show(trace(job), 'use fewer --iterations, see a part with --window');
  return show(answers(job), 'see a part with --window');
}

function withAdvice(error: unknown, file: string): unknown {
  if (!(error instanceof DeepgridError) || error.iteration === undefined) return error;
  const advice = `the last that works is --iterations ${error.iteration - 1}`;
  return new Failure(EXIT.badInput, `${inputName(file)}: ${error.message}; ${advice}`);
}
