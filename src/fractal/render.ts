// Pictures at any depth: draw each kind once, as a patch, then copy the patches' rows.

import { checkArray, checkedCount, type Whole } from '../base/checks.js';
import { LIMITS } from '../base/limits.js';
import type { Engine } from '../engines/engine.js';
import { selectEngine } from '../engines/select.js';
import { checkArea, type Image } from './image.js';
import { type Plan, planFractal } from './plan.js';
import { compiledRules, type RulebookLike } from './rulebook.js';
import { checkedIterations, type FractalOptions, sizeAfter, startOf } from './size.js';
import { checkedWindow, kindsUnder, type Window, type WindowLike } from './window.js';

export interface RenderOptions extends FractalOptions {
  /** An array of exactly the right length to draw into. Fresh memory costs more than the drawing does. */
  into?: Uint8Array | undefined;
}

/** Larger patches make for longer copies, but six of them should stay near the first-level cache. */
const MAX_PATCH_SIZE = 108;

/** From any start, the image is past every limit by then. */
const ITERATIONS_PAST_ANY_IMAGE = 40;

/** The whole image after some iterations. */
export function render(rulebook: RulebookLike, iterations: Whole, options?: RenderOptions): Image {
  const window = wholeWindow(iterations, options);
  checkArea(`the image at iteration ${iterations}`, window.width * window.height);
  return renderWindow(rulebook, iterations, window, options);
}

/** All of an image. One that is far past every limit is understated, though not so as to pass any. */
export function wholeWindow(iterations: Whole, options?: FractalOptions): Window {
  const size = Number(sizeAfter(startOf(options), Math.min(checkedIterations(iterations), ITERATIONS_PAST_ANY_IMAGE)));
  return { x: 0n, y: 0n, width: size, height: size };
}

/** Any rectangle of any iteration, at a cost that follows its area plus the depth. */
export function renderWindow(
  rulebook: RulebookLike,
  iterations: Whole,
  window: WindowLike,
  options?: RenderOptions,
): Image {
  const inside = checkedView(iterations, window, options);
  const { width, height } = inside;
  checkArea(`a window of ${width}×${height}`, width * height, 'take it in parts, or stream it to a PNG');
  if (options?.into !== undefined) checkArray('into', options.into, 'Uint8Array', width * height);
  return fractalPainter(rulebook, iterations, options)(inside, options?.into);
}

export function checkedView(iterations: Whole, window: WindowLike, options?: FractalOptions): Window {
  const instead = 'a deeper image can only be counted or seen in overview';
  const last = checkedCount('iterations', iterations, 0, LIMITS.windowIterations, instead);
  return checkedWindow(window, sizeAfter(startOf(options), last));
}

/** Draws a window that is known to be inside the image. */
export type Painter = (window: Window, into?: Uint8Array) => Image;

/** Does the work that all windows of one iteration share. */
export function fractalPainter(rulebook: RulebookLike, iterations: Whole, options?: FractalOptions): Painter {
  const engine = selectEngine(options);
  return painterOf(engine, planFractal(engine, compiledRules(rulebook), startOf(options), Number(iterations)));
}

export function painterOf(engine: Engine, plan: Plan): Painter {
  const { patches, patchSize, generationsInPatch } = drawKinds(engine, plan);
  const side = BigInt(patchSize);
  return ({ x, y, width, height }, pixels = new Uint8Array(width * height)) => {
    const left = Number(x % side);
    const top = Number(y % side);
    const columns = Math.ceil((left + width) / patchSize);
    const places = { x: x / side, y: y / side, width: columns, height: Math.ceil((top + height) / patchSize) };
    const grid = kindsUnder(plan, plan.generations - generationsInPatch, places);
    engine.drawPatches({ patches, patchSize, grid, columns, left, top, width, height }, pixels);
    return { width, height, pixels };
  };
}

function drawKinds(engine: Engine, plan: Plan): { patches: Uint8Array; patchSize: number; generationsInPatch: number } {
  let patchSize = plan.leaves[0].length;
  let patches = new Uint8Array(plan.leaves.length * patchSize * patchSize);
  let index = 0;
  for (const rows of plan.leaves) {
    for (const row of rows) for (let x = 0; x < patchSize; x++) patches[index++] = (row >> x) & 1;
  }

  // The children, read as a grid three wide, are the next larger patches one below another. The first generation stays
  // out of the patches, so that only the recurring kinds need one.
  const grid = new Uint16Array(plan.children.slice(0, 9 * plan.recurring));
  let generationsInPatch = 0;
  for (; generationsInPatch < plan.generations - 1 && 3 * patchSize <= MAX_PATCH_SIZE; generationsInPatch++) {
    const width = 3 * patchSize;
    const height = width * plan.recurring;
    const larger = new Uint8Array(width * height);
    engine.drawPatches({ patches, patchSize, grid, columns: 3, left: 0, top: 0, width, height }, larger);
    patches = larger;
    patchSize = width;
  }
  return { patches, patchSize, generationsInPatch };
}
