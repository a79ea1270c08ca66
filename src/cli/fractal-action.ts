// What `deepgrid fractal` does, once its options are parsed.

import { blockSizeOf } from '../fractal/image.js';
import { checkedIterations } from '../fractal/size.js';
import { DeepgridError, type Image, LIMITS, parseImage, parseRulebook } from '../index.js';
import type { FractalFlags, FractalJob } from './fractal-job.js';
import { EXIT, Failure } from './shell/failure.js';
import { inputName, readCells, readInput } from './shell/input.js';
import { show } from './shell/output.js';
import { answers, trace } from './views/fractal.js';

export async function runFractal(file: string, flags: FractalFlags): Promise<void> {
  checkFlags(flags);
  const { png, gif, against } = flags;
  const isOutputTaken =
    (png ?? gif) !== undefined &&
    (await (
      await import('./shell/files.js')
    ).checkOutputs(
      { '--png': png, '--gif': gif },
      { 'the input': file, '--start': flags.start, '--against': against },
      flags,
    ));
  const rulebook = await readInput(file, LIMITS.inputBytes, (text) => parseRulebook(text, flags));
  const start = flags.start === undefined ? undefined : await readCells(flags.start, LIMITS.stateBytes, parseStart);
  await run({ ...flags, rulebook, start }, isOutputTaken).catch((error) => {
    throw withAdvice(error, file);
  });
}

function checkFlags(flags: FractalFlags): void {
  for (const iterations of flags.iterations ?? []) checkedIterations(iterations);
  if (flags.stretch && flags.overview === undefined) {
    throw new Failure(EXIT.badUsage, '--stretch is for an overview: add --overview SIZE');
  }
  for (const name of ['scale', 'overview'] as const) {
    if (flags[name] !== undefined && flags.png === undefined) {
      throw new Failure(EXIT.badUsage, `--${name} is for a picture: add --png OUT`);
    }
  }
}

function parseStart(text: string): Image {
  const image = parseImage(text);
  blockSizeOf(image);
  return image;
}

async function run(job: FractalJob, isOutputTaken: boolean): Promise<void> {
  if (job.png !== undefined || job.gif !== undefined) {
    await (await import('./views/fractal-pictures.js')).savePictures(job);
  }
  if (isOutputTaken) return;
  if (job.against !== undefined || job.answer !== undefined)
    return (await import('./views/verdict.js')).showVerdict(job);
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
