// `deepgrid fractal --against`: the user's images beside the true ones.

import { abbreviate } from '../../base/wording.js';
import { crop } from '../../fractal/blocks.js';
import { blockSizeOf } from '../../fractal/image.js';
import { imageOfRows, pixelRows } from '../../fractal/image-text.js';
import { wholeWindow } from '../../fractal/render.js';
import {
  describeTransform,
  formatImage,
  type Image,
  imageSize,
  LIMITS,
  match,
  render,
  renderWindow,
} from '../../index.js';
import { noCells, readLines } from '../../text/lines.js';
import type { Row } from '../../text/rows.js';
import type { FractalJob } from '../fractal-job.js';
import { readInput } from '../shell/input.js';
import { fractalMistake } from './fractal-mistakes.js';
import { type Difference, firstCellFinding, report, steps } from './verdict.js';

interface State {
  readonly iteration: number;
  readonly image: Image;
}

export async function compareFractal(job: FractalJob, path: string): Promise<void> {
  const states = await readInput(path, LIMITS.stateBytes, (text) => readStates(job, text));
  const agreed: number[] = [];
  let difference: Difference | undefined;
  for (const state of states) {
    difference = differenceAt(job, state);
    if (difference) break;
    agreed.push(state.iteration);
  }
  await report({ unit: 'iteration', agreed, difference }, job.json);
}

/** Without headings, a new image starts where the rows so far make a square and the next is of another width. */
function imagesIn(rows: readonly Row[]): Image[] {
  const images: Image[] = [];
  let first = 0;
  rows.forEach(({ cells }, index) => {
    const width = rows[first].cells.length;
    if (index - first !== width || cells.length === width) return;
    images.push(imageOfRows(rows.slice(first, index)));
    first = index;
  });
  return [...images, imageOfRows(rows.slice(first))];
}

function readStates(job: FractalJob, text: string): State[] {
  const states: State[] = [];
  for (const { heading, lines } of steps(readLines(text))) {
    const images = imagesIn(pixelRows(lines));
    const asked = images.length === 1 ? job.iterations?.at(-1) : undefined;
    const first = heading?.value ?? asked ?? iterationOfSize(job, images[0].width);
    for (const [index, image] of images.entries()) states.push({ iteration: first + index, image });
  }
  if (states.length === 0) throw noCells(text, 'an image, or a trace of them');
  return states;
}

/** The first iteration that is at least so large. */
function iterationOfSize(job: FractalJob, size: number): number {
  let iteration = 0;
  while (imageSize(iteration, job) < size) iteration++;
  return iteration;
}

function differenceAt(job: FractalJob, { iteration: step, image }: State): Difference | undefined {
  const { width: size } = wholeWindow(step, job);
  if (image.width !== size || image.height !== size) {
    const trueSize = abbreviate(imageSize(step, job));
    const findings = [
      `Wrong size: your image is ${image.width}×${image.height}, and it should be ${trueSize}×${trueSize}.`,
    ];
    return { step, findings, mistake: fractalMistake(job, step, image) };
  }
  const { pixels } = render(job.rulebook, step, job);
  const first = pixels.findIndex((pixel, index) => pixel !== image.pixels[index]);
  if (first < 0) return undefined;

  const cells = pixels.reduce((count, pixel, index) => count + (pixel ^ image.pixels[index]), 0);
  const cell = { row: Math.floor(first / size), column: first % size };
  const findings = [
    firstCellFinding(cells, `row ${cell.row}, column ${cell.column}`, image.pixels[first] === 1),
    ...origin(job, step, image, cell),
  ];
  return { step, cell, cells, findings, mistake: fractalMistake(job, step, image) };
}

/** The block and the rule that decide a cell. */
function origin(job: FractalJob, iteration: number, yours: Image, cell: { row: number; column: number }): string[] {
  if (iteration === 0) return ['That is in the start image, before any rule.'];
  const size = blockSizeOf(wholeWindow(iteration - 1, job));
  const [row, column] = [cell.row, cell.column].map((at) => Math.floor(at / (size + 1)));
  const window = { x: BigInt(column * size), y: BigInt(row * size), width: size, height: size };
  const block = renderWindow(job.rulebook, iteration - 1, window, job);
  const { rule, transform } = match(job.rulebook, block);
  const oneLine = (image: Image): string => formatImage(image, { separator: '/' });
  return [
    `It comes from the block ${oneLine(block)} at block row ${row}, column ${column} of iteration ${iteration - 1}.`,
    `That is the left side of the rule on line ${rule.line}, ${rule.from} => ${rule.to} (${describeTransform(transform)}).`,
    `In place of its right side you have ${oneLine(crop(yours, column * (size + 1), row * (size + 1), size + 1))}`,
  ];
}
