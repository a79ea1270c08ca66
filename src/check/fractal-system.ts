// The fractal, as a system that printed images are held against.

import { abbreviate, counted } from '../base/wording.js';
import { crop } from '../fractal/blocks.js';
import { blockSizeOf, imageFrom } from '../fractal/image.js';
import { imageRows } from '../fractal/image-text.js';
import { keyAt } from '../fractal/keys.js';
import { wholeWindow } from '../fractal/render.js';
import { orientations, sameImage } from '../fractal/transforms.js';
import {
  countLit,
  describeTransform,
  type FractalOptions,
  formatImage,
  type Image,
  imageSize,
  type Match,
  match,
  type Rulebook,
  render,
  renderWindow,
  type Whole,
} from '../index.js';
import { FRACTAL_MISTAKES, guesses, otherRightSide, ROTATED, wrongStart } from './fractal-mistakes.js';
import {
  countOf,
  type FractalMethod,
  MOST_REPLAYED_SIZE,
  quickCount,
  stepperFor,
  unlessRefused,
} from './fractal-stepper.js';
import type { Snapshot } from './snapshots.js';
import { bestFits, countFitted, type Fit, type Observation, type System } from './system.js';
import { type Difference, firstCellFinding, type Mistake } from './verdict.js';

export interface FractalCheckOptions<Count = Whole> extends FractalOptions {
  /** The iterations of the parts, in place of 5 and 18. A lone image is for the last. */
  iterations?: readonly Count[] | undefined;
}

/** A multiple of both sizes of new block. */
const EXCERPT_SIZE = 12;

const oneLine = (image: Image): string => formatImage(image, { separator: '/' });

export class FractalSystem implements System<Image> {
  readonly unit = 'iteration';
  readonly noun = 'image';
  readonly askedStep: number | undefined;
  readonly puzzleStep = undefined;
  private readonly options: FractalOptions;

  constructor(
    private readonly rulebook: Rulebook,
    { engine, start, iterations }: FractalCheckOptions<number>,
  ) {
    this.options = { engine, start };
    this.askedStep = iterations?.at(-1);
  }

  private trueAt(iteration: number): Image {
    return render(this.rulebook, iteration, this.options);
  }

  private sizeAt(iteration: number): number {
    return wholeWindow(iteration, this.options).width;
  }

  countAt(iteration: number): bigint {
    return countLit(this.rulebook, iteration, this.options);
  }

  stateOf({ parts: [{ grid }] }: Snapshot): Image | string {
    const { rows, line } = grid;
    const misfit = rows.find(({ length }) => length !== rows[0].length);
    if (misfit)
      return `the image on line ${line} was read as having rows of ${rows[0].length} and of ${counted(misfit.length, 'cell')}`;
    if (rows.some((row) => row.includes('?'))) return `the image on line ${line} has a ? in place of a pixel`;
    return imageFrom(rows[0].length, rows.length, (x, y) => (rows[y][x] === '#' ? 1 : 0));
  }

  isTrueAt(image: Image, iteration: number): boolean {
    return this.distance(image, iteration) === 0;
  }

  findStep(image: Image): number | undefined {
    const [iteration] = this.likelySteps(image);
    return unlessRefused(() => this.isTrueAt(image, iteration)) ? iteration : undefined;
  }

  /** The first iteration that is at least so large. One that splits wrongly grows a little slower. */
  likelySteps({ width }: Image): number[] {
    let iteration = 0;
    // Not `sizeAt`, which stops growing past the largest whole image, where one long row can still be wider.
    while (imageSize(iteration, this.options) < width) iteration++;
    return this.sizeAt(iteration) === width ? [iteration] : [iteration, iteration + 1];
  }

  distance({ width, height, pixels }: Image, iteration: number): number {
    if (width !== height || width !== this.sizeAt(iteration)) return 1;
    const truth = this.trueAt(iteration).pixels;
    let cells = 0;
    for (let index = 0; index < truth.length; index++) cells += truth[index] ^ pixels[index];
    return cells / truth.length;
  }

  compare(image: Image, step: number, isPreviousKnown: boolean): Difference {
    const size = this.sizeAt(step);
    if (image.width !== size || image.height !== size) {
      const trueSize = abbreviate(imageSize(step, this.options));
      return {
        step,
        findings: [
          `Wrong size: your image is ${image.width}×${image.height}, and it should be ${trueSize}×${trueSize}.`,
        ],
      };
    }
    const truth = this.trueAt(step);
    const first = truth.pixels.findIndex((pixel, index) => pixel !== image.pixels[index]);
    const cells = Math.round(this.distance(image, step) * size * size);
    const cell = { row: Math.floor(first / size), column: first % size };
    const findings = [firstCellFinding(cells, `row ${cell.row}, column ${cell.column}`, image.pixels[first] === 1)];
    if (step === 0) findings.push('That is in the start image, before any rule.');
    else if (isPreviousKnown) {
      const { block, row, column, rule, transform, yours } = this.originOf(image, step, first);
      findings.push(
        `It comes from the block ${oneLine(block)} at block row ${row}, column ${column} of iteration ${step - 1}.`,
        `That is the left side of the rule on line ${rule.line}, ${rule.from} => ${rule.to} (${describeTransform(transform)}).`,
        `In place of its right side you have ${yours}`,
      );
    }
    const side = Math.min(size, EXCERPT_SIZE);
    const [top, left] = [cell.row, cell.column].map((at) => Math.min(at - (at % side), size - side));
    const [yours, truthRows] = [image, truth].map((each) => imageRows(crop(each, left, top, side)));
    return { step, cell, cells, excerpt: { yours, truth: truthRows, top, left }, findings };
  }

  /** The block and the rule that decide a pixel, and what the image has in place of the right side. */
  private originOf(
    image: Image,
    iteration: number,
    pixel: number,
  ): Match & { block: Image; row: number; column: number; yours: string } {
    const size = blockSizeOf(wholeWindow(iteration - 1, this.options));
    const [row, column] = [Math.floor(pixel / image.width), pixel % image.width].map((at) =>
      Math.floor(at / (size + 1)),
    );
    const block = renderWindow(
      this.rulebook,
      iteration - 1,
      { x: BigInt(column * size), y: BigInt(row * size), width: size, height: size },
      this.options,
    );
    return {
      ...match(this.rulebook, block),
      block,
      row,
      column,
      yours: oneLine(crop(image, column * (size + 1), row * (size + 1), size + 1)),
    };
  }

  explain(observations: readonly Observation<Image>[], lastRight: number): Fit[] {
    const [{ step, state }] = observations;
    if (state && (state.width > MOST_REPLAYED_SIZE || state.width !== state.height)) return [];
    const isWrongImage = state !== undefined && !this.isTrueAt(state, step);
    if (isWrongImage && step === 0)
      return state.width === this.sizeAt(0)
        ? [{ ...wrongStart(state.width > 6 ? 'not the one given' : oneLine(state)), fitted: 1 }]
        : [];

    const fits = bestFits(FRACTAL_MISTAKES, (way) => this.fittedBy(way, observations, lastRight));
    if (fits.length > 0) return fits;
    const seen =
      isWrongImage && state.width === this.sizeAt(step)
        ? this.mistakeInBlocks(state, step, lastRight === step - 1)
        : undefined;
    if (seen) return [{ ...seen, fitted: 1 }];
    // So many guesses are safe only with an image, or several numbers, to fit.
    if (!isWrongImage && observations.length < 3) return [];
    return bestFits(guesses(this.rulebook, this.trueAt(0)), (way) => this.fittedBy(way, observations, 0));
  }

  private fittedBy(way: FractalMethod, observations: readonly Observation<Image>[], lastRight: number): number {
    if (!way.stepping) {
      const own = { ...this.options, start: way.start ?? this.options.start };
      const misfit = observations.findIndex(({ step, state, count }) => {
        if (count !== undefined && count !== quickCount(way, this.rulebook, step, own)) return true;
        // The count is a far cheaper test than the pixels.
        const isSameCount = (image: Image): boolean =>
          image.width === wholeWindow(step, own).width &&
          countOf(way, image) === quickCount(way, this.rulebook, step, own);
        return (
          state !== undefined &&
          !(isSameCount(state) && sameImage(state, render(way.rulebook ?? this.rulebook, step, own)))
        );
      });
      return misfit < 0 ? observations.length : misfit;
    }
    const next = stepperFor(way, this.rulebook);
    const fits = (image: Image, { state, count }: Observation<Image>): boolean =>
      (!state || sameImage(image, state)) && (count === undefined || count === countOf(way, image));
    return Math.max(
      ...[...new Set([0, lastRight])].map((step) =>
        countFitted(observations, { step, state: this.trueAt(step), next }, fits),
      ),
    );
  }

  /** What shows in the blocks of one iteration, with no replay. */
  private mistakeInBlocks(image: Image, iteration: number, isPreviousKnown: boolean): Mistake | undefined {
    const truth = this.trueAt(iteration);
    const size = blockSizeOf(wholeWindow(iteration - 1, this.options)) + 1;
    const wrongBlocks = new Map<number, [x: number, y: number]>();
    for (let y = 0; y < truth.height; y += size) {
      for (let x = 0; x < truth.width; x += size) {
        const [right, yours] = [keyAt(truth, x, y, size), keyAt(image, x, y, size)];
        if (right !== yours) wrongBlocks.set(right * 2 ** 16 + yours, [x, y]);
      }
    }
    const corners = [...wrongBlocks.values()];
    // A symmetric left side matches in several ways, so a program may have turned each right side in any of them.
    if (
      corners.every(([x, y]) =>
        orientations(crop(truth, x, y, size)).some((turned) => sameImage(turned, crop(image, x, y, size))),
      )
    )
      return ROTATED;
    if (!isPreviousKnown) return undefined;
    const swaps = corners.slice(0, 100).map(([x, y]) => {
      const { rule, yours } = this.originOf(image, iteration, y * image.width + x);
      const other = this.rulebook.rules.find(({ to }) => to === yours);
      return other && otherRightSide(rule, other);
    });
    return swaps.every(Boolean) ? swaps[0] : undefined;
  }
}
