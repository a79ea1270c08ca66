// The fractal, as a system that printed images and numbers are compared with.

import { checkOptions, invalid, type Whole } from '../../base/checks.js';
import { PUZZLE_ITERATIONS } from '../../base/puzzles.js';
import { crop } from '../../fractal/blocks.js';
import { blockSizeOf, imageFrom } from '../../fractal/image.js';
import { formatImage, imageRows } from '../../fractal/image-text.js';
import { render, renderWindow, wholeWindow } from '../../fractal/render.js';
import { checkedRulebook } from '../../fractal/rulebook.js';
import { checkedIterations, type FractalOptions, imageSize } from '../../fractal/size.js';
import { describeTransform, sameImage } from '../../fractal/transforms.js';
import { countLit, DeepgridError, type Image, match, type Rulebook, type RulebookLike } from '../../index.js';
import type { Grid } from '../../text/loose/grids.js';
import { isSquare, type PrintedState } from '../read/printout.js';
import { FRACTAL_MISTAKES, otherRightSide, wrongIterations, wrongStart } from './fractal-mistakes.js';
import { type FractalMethod, litPixels, stepperFor, unlessRefused } from './fractal-stepper.js';
import type {
  BlockOrigin,
  CatalogueEntry,
  Observation,
  Part,
  Quantity,
  StateDifference,
  System,
  Trial,
} from './system.js';
import { runOf } from './system.js';

export interface FractalCheckOptions<Count = Whole> extends FractalOptions {
  /** The iterations of the parts, in place of 5 and 18. A lone image is for the last. */
  iterations?: readonly Count[] | undefined;
}

/** A multiple of both sizes of new block. */
const EXCERPT_SIZE = 12;

const oneLine = (image: Image): string => formatImage(image, { separator: '/' });

export class FractalSystem implements System<Image, FractalMethod> {
  readonly kind = 'fractal';
  readonly askedStep: number | undefined;
  readonly parts: readonly Part[];
  private readonly rulebook: Rulebook;
  private readonly options: FractalOptions;
  private readonly counts = new Map<number, bigint | undefined>();

  constructor(rules: RulebookLike, options?: FractalCheckOptions) {
    checkOptions(options);
    const { engine, start, iterations } = options ?? {};
    if (iterations !== undefined && (!Array.isArray(iterations) || iterations.length === 0))
      throw invalid('iterations', 'an array of whole numbers', iterations);
    const asked = iterations && Array.from(iterations, checkedIterations);
    this.rulebook = checkedRulebook(rules);
    this.options = { engine, start };
    this.askedStep = asked?.at(-1);
    this.parts = (asked ?? PUZZLE_ITERATIONS).map((step, at) => this.partAt(at + 1, step));
  }

  /**
   * A small rulebook, such as the puzzle's example, runs out of rules. The answer is then the count at its last
   * iteration.
   */
  private partAt(number: number, step: number): Part {
    try {
      this.counts.set(step, countLit(this.rulebook, step, this.options));
      return { number, step, quantity: 'count' };
    } catch (error) {
      const needed = error instanceof DeepgridError ? (error.iteration ?? 0) : 0;
      if (needed < 2) throw error;
      return { ...this.partAt(number, needed - 1), unreachedStep: step };
    }
  }

  private trueAt(iteration: number): Image {
    return render(this.rulebook, iteration, this.options);
  }

  valueAt(quantity: Quantity, iteration: number): bigint | undefined {
    if (quantity === 'rating') return undefined;
    if (!this.counts.has(iteration))
      this.counts.set(
        iteration,
        unlessRefused(() => countLit(this.rulebook, iteration, this.options)),
      );
    return this.counts.get(iteration);
  }

  /** The first iteration that is at least so large. */
  private iterationOf(size: number): number {
    let iteration = 0;
    while (imageSize(iteration, this.options) < size) iteration++;
    return iteration;
  }

  private isSizeAt(size: number, iteration: number): boolean {
    return size === wholeWindow(iteration, this.options).width;
  }

  hasSize(grid: Grid): boolean {
    return isSquare(grid) && this.isSizeAt(grid.rows.length, this.iterationOf(grid.rows.length));
  }

  stateOf([grid]: PrintedState): Image | undefined {
    const { rows } = grid;
    if (!isSquare(grid) || rows.some((row) => row.includes('?'))) return undefined;
    return imageFrom(rows.length, rows.length, (x, y) => Number(rows[y][x] === '#'));
  }

  possibleSteps({ width }: Image): number[] {
    return [this.iterationOf(width)].filter((iteration) => this.isSizeAt(width, iteration));
  }

  /** An image that splits wrongly grows a little slower. */
  likelySteps({ width }: Image): number[] {
    return [this.iterationOf(width), this.iterationOf(width) + 1];
  }

  isTrueAt(image: Image, iteration: number): boolean {
    return this.distance(image, iteration) === 0;
  }

  distance({ width, pixels }: Image, iteration: number): number {
    if (iteration !== this.iterationOf(width) || !this.isSizeAt(width, iteration)) return 1;
    const truth = this.trueAt(iteration).pixels;
    let cells = 0;
    for (let index = 0; index < truth.length; index++) cells += truth[index] ^ pixels[index];
    return cells / truth.length;
  }

  compare(image: Image, iteration: number, isPreviousKnown: boolean): StateDifference {
    const size = image.width;
    if (!this.isSizeAt(size, iteration)) return { size, trueSize: imageSize(iteration, this.options) };
    const truth = this.trueAt(iteration);
    const first = truth.pixels.findIndex((pixel, index) => pixel !== image.pixels[index]);
    const cell = { row: Math.floor(first / size), column: first % size };
    const side = Math.min(size, EXCERPT_SIZE);
    const [top, left] = [cell.row, cell.column].map((at) => Math.min(at - (at % side), size - side));
    const [yours, truthRows] = [image, truth].map((each) => imageRows(crop(each, left, top, side)));
    return {
      cell,
      cells: Math.round(this.distance(image, iteration) * size * size),
      excerpt: { yours, truth: truthRows, top, left },
      origin: isPreviousKnown && iteration > 0 ? this.originOf(image, iteration, cell.column, cell.row) : undefined,
    };
  }

  private originOf(image: Image, iteration: number, x: number, y: number): BlockOrigin {
    const size = blockSizeOf(wholeWindow(iteration - 1, this.options));
    const [column, row] = [x, y].map((at) => Math.floor(at / (size + 1)));
    const window = { x: column * size, y: row * size, width: size, height: size };
    const block = renderWindow(this.rulebook, iteration - 1, window, this.options);
    const { rule, transform } = match(this.rulebook, block);
    const yours = oneLine(crop(image, column * (size + 1), row * (size + 1), size + 1));
    return { block: oneLine(block), row, column, rule, transform: describeTransform(transform), yours };
  }

  /** A wrong image itself suggests a start or a right side to try. */
  catalogueFor(wrong: Observation<Image>): readonly CatalogueEntry<FractalMethod>[] {
    if ('value' in wrong)
      return [...(wrong.quantity === 'answer' ? wrongIterations(wrong.step) : []), ...FRACTAL_MISTAKES];
    const { state, step } = wrong;
    const comparison = this.isTrueAt(state, step) ? undefined : this.compare(state, step, true);
    if (!comparison || 'size' in comparison) return FRACTAL_MISTAKES;
    const { origin } = comparison;
    return origin && 'block' in origin
      ? [...FRACTAL_MISTAKES, ...otherRightSide(this.rulebook, origin)]
      : [wrongStart(state)];
  }

  private runBy(way: FractalMethod): (iteration: number) => Image | undefined {
    return runOf(way.start ?? this.trueAt(0), stepperFor(way, this.rulebook));
  }

  private countBy(way: FractalMethod, iteration: number, run = this.runBy(way)): bigint | undefined {
    // A mistake that leaves each iteration as it is can be counted by the library, at any depth.
    if (!way.stepping) {
      const options = { ...this.options, start: way.start ?? this.options.start };
      const lit = unlessRefused(() => countLit(way.rulebook ?? this.rulebook, iteration, options));
      return way.countsDark && lit !== undefined ? imageSize(iteration, options) ** 2n - lit : lit;
    }
    const image = run(iteration);
    return image && litPixels(image);
  }

  gives(way: FractalMethod, observations: readonly Observation<Image>[]): boolean {
    const run = this.runBy(way);
    return observations.every((seen) => {
      if ('value' in seen) return seen.value === this.countBy(way, way.iterations?.(seen.step) ?? seen.step, run);
      const image = run(seen.step);
      return image !== undefined && sameImage(image, seen.state);
    });
  }

  trial(way: FractalMethod, usual: number): Trial {
    const at = (step: number): Trial => ({
      step,
      yours: this.countBy(way, way.iterations?.(step) ?? step),
      truth: this.valueAt('count', step),
    });
    return [1, 2, 3, 4, 5, 6, 7, 8, 9].map(at).find(({ yours, truth }) => yours !== truth) ?? at(usual);
  }
}
