// `deepgrid fractal`: its options, and what it does with them.

import { blockSizeOf } from '../fractal/image.js';
import { checkedIterations } from '../fractal/size.js';
import { DeepgridError, type Image, LIMITS, parseImage, parseRulebook } from '../index.js';
import { EXIT, Failure } from '../shell/failure.js';
import { inputName, readCells, readInput, readPrinted } from '../shell/input.js';
import {
  bigCount,
  CHECK_OPTIONS,
  type CommandSpec,
  count,
  countList,
  ENGINE_OPTION,
  windowOf,
} from '../shell/options.js';
import { show } from '../shell/output.js';
import { checkOutputs, loadLate } from './late.js';
import { answers, trace } from './views/fractal.js';
import { explanation } from './views/fractal-explanation.js';
import type { FractalFlags, FractalJob } from './views/jobs.js';

export const fractalCommand: CommandSpec = {
  name: 'fractal',
  description: '2017 day 21: the lit pixels of the enhanced image',
  argument: ['[file]', 'a rulebook, or - for standard input', '-'],
  options: [
    [
      '--iterations <n,...>',
      'the iterations to count (default: 5,18); a picture or printout shows the last one given, or 5 by default',
      { parse: countList },
    ],
    ['--start <image>', 'another start: a file, or rows joined by / as in "##/#."'],
    ENGINE_OPTION,
    ['--json', 'print JSON; a line for each step of a trace'],
    ['--print', 'also print the image'],
    ['--trace', "print each iteration's image"],
    ['--explain', "show one iteration's split, rules and merge"],
    ...CHECK_OPTIONS,
    ['--window <x,y,w,h>', 'print or draw only this rectangle', { parse: windowOf }],
    ['--png <out>', 'draw the image; - is standard output'],
    ['--scale <n>', 'for --png: the width of a pixel', { parse: count }],
    ['--overview <size>', 'for --png: the whole image in greys; the size is a power of three', { parse: bigCount }],
    ['--stretch', 'for --overview: full contrast in place of the true shares'],
    ['--gif <out>', 'animate the split, match and merge of each iteration'],
  ],
  exclusive: [
    ['print', 'trace', 'explain', 'against', 'answer'],
    ['window', 'trace', 'explain', 'against', 'answer'],
  ],
  examples: [
    'deepgrid fractal input.txt',
    'deepgrid fractal input.txt --iterations 5,18,1e6',
    'deepgrid fractal input.txt --iterations 300 --window 1e40,1e40,72,24',
    'deepgrid fractal input.txt --iterations 3 --against mine.txt',
    'deepgrid fractal input.txt --iterations 100 --overview 729 --stretch --png art.png',
  ],
  run: runFractal,
};

async function runFractal(flags: FractalFlags, file: string): Promise<void> {
  const { png, gif, against } = flags;
  for (const iterations of flags.iterations ?? []) checkedIterations(iterations);
  if (flags.stretch && flags.overview === undefined)
    throw new Failure(EXIT.badUsage, '--stretch is for an overview: add --overview SIZE');
  for (const name of ['scale', 'overview'] as const)
    if (flags[name] !== undefined && png === undefined)
      throw new Failure(EXIT.badUsage, `--${name} is for a picture: add --png OUT`);
  const inputs = { 'the input': file, '--start': flags.start, '--against': against };
  const outputs = { '--png': png, '--gif': gif };
  const isOutputTaken = await checkOutputs(outputs, inputs, flags);
  const rulebook = await readInput(file, LIMITS.inputBytes, (text) => parseRulebook(text, flags), { outputs });
  const start =
    flags.start === undefined ? undefined : await readCells(flags.start, LIMITS.stateBytes, parseStart, { outputs });
  const job = { ...flags, rulebook, start, printed: await readPrinted(against, { outputs }) };

  try {
    if (png !== undefined || gif !== undefined) {
      const { saveFractalPictures } = await loadLate();
      await saveFractalPictures(job);
    }
    if (!isOutputTaken) await showView(job);
  } catch (error) {
    if (!(error instanceof DeepgridError) || error.iteration === undefined) throw error;
    const advice = `the last that works is --iterations ${error.iteration - 1}`;
    throw new Failure(EXIT.badInput, `${inputName(file)}: ${error.message}; ${advice}`);
  }
}

async function showView(job: FractalJob): Promise<void> {
  if (job.against !== undefined || job.answer !== undefined) {
    const { showVerdict } = await loadLate();
    return showVerdict(job);
  }
  if (job.explain) return show(explanation(job), 'use fewer --iterations');
  if (job.trace) return show(trace(job), 'use fewer --iterations, see a part with --window');
  return show(answers(job), 'see a part with --window');
}

function parseStart(text: string): Image {
  const image = parseImage(text);
  blockSizeOf(image);
  return image;
}
