// Pictures at any depth: draw each kind once, as a tile, then copy the tiles' rows.

import { checkArray, checkCount } from '../base/checks.js';
import { LIMITS } from '../base/limits.js';
import type { Engine } from '../engines/engine.js';
import { selectEngine } from '../engines/select.js';
import { checkArea, type Image } from './image.js';
import { type Plan, planFractal } from './plan.js';
import { compiledRules, type Rulebook } from './rulebook.js';
import { checkIterations, type FractalOptions, sizeAfter, startOf } from './size.js';
import { checkedWindow, kindsUnder, type Window } from './window.js';

export interface RenderOptions extends FractalOptions {
  /** An array of exactly the right length to draw into. Fresh memory costs more than the drawing does. */
  into?: Uint8Array | undefined;
}

/** Larger tiles make for longer copies, but six of them should stay near the first-level cache. */
const MAX_TILE_SIZE = 108;

/** From any start, the image is past every limit by then. */
const ITERATIONS_PAST_ANY_IMAGE = 40;

/** The whole image after some iterations. */
export function render(rulebook: Rulebook, iterations: number, options?: RenderOptions): Image {
  const window = wholeWindow(iterations, options);
  checkArea(`the image at iteration ${iterations}`, window.width * window.height);
  return renderWindow(rulebook, iterations, window, options);
}

/** All of an image. One that is far past every limit is understated, though not so as to pass any. */
export function wholeWindow(iterations: number, options?: FractalOptions): Window {
  checkIterations(iterations);
  const size = Number(sizeAfter(startOf(options), Math.min(iterations, ITERATIONS_PAST_ANY_IMAGE)));
  return { x: 0n, y: 0n, width: size, height: size };
}

/** Any rectangle of any iteration, at a cost that follows its area plus the depth. */
export function renderWindow(rulebook: Rulebook, iterations: number, window: Window, options?: RenderOptions): Image {
  checkView(iterations, window, options);
  const { width, height } = window;
  checkArea(`a window of ${width}×${height}`, width * height, 'take it in parts, or stream it to a PNG');
  if (options?.into !== undefined) checkArray('into', options.into, 'Uint8Array', width * height);
  const draw = fractalPainter(rulebook, iterations, options);
  return draw(window, options?.into);
}

export function checkView(iterations: number, window: Window, options?: FractalOptions): void {
  checkCount(
    'iterations',
    iterations,
    0,
    LIMITS.windowIterations,
    'a deeper image can only be counted or seen in overview',
  );
  checkedWindow(window, sizeAfter(startOf(options), iterations));
}

/** Draws a window that is known to be inside the image. */
export type Painter = (window: Window, into?: Uint8Array) => Image;

/** Does the work that all windows of one iteration share. */
export function fractalPainter(rulebook: Rulebook, iterations: number, options?: FractalOptions): Painter {
  const engine = selectEngine(options);
  return painterOf(engine, planFractal(engine, compiledRules(rulebook), startOf(options), iterations));
}

export function painterOf(engine: Engine, plan: Plan): Painter {
  const { tiles, tileSize, cyclesInTile } = drawKinds(engine, plan);
  const side = BigInt(tileSize);
  return ({ x, y, width, height }, pixels = new Uint8Array(width * height)) => {
    const left = Number(x % side);
    const top = Number(y % side);
    const columns = Math.ceil((left + width) / tileSize);
    const places = { x: x / side, y: y / side, width: columns, height: Math.ceil((top + height) / tileSize) };
    const grid = kindsUnder(plan, plan.cycles - cyclesInTile, places);
    engine.drawTiles({ tiles, tileSize, grid, columns, left, top, width, height }, pixels);
    return { width, height, pixels };
  };
}

function drawKinds(engine: Engine, plan: Plan): { tiles: Uint8Array; tileSize: number; cyclesInTile: number } {
  let tileSize = plan.leaves[0].length;
  let tiles = new Uint8Array(plan.leaves.length * tileSize * tileSize);
  let index = 0;
  for (const rows of plan.leaves) {
    for (const row of rows) for (let x = 0; x < tileSize; x++) tiles[index++] = (row >> x) & 1;
  }

  // The children, read as a grid three wide, are the next larger tiles one below another. The first cycle stays
  // out of the tiles, so that only the recurring kinds need one.
  const grid = new Uint16Array(plan.children.slice(0, 9 * plan.recurring));
  let cyclesInTile = 0;
  for (; cyclesInTile < plan.cycles - 1 && 3 * tileSize <= MAX_TILE_SIZE; cyclesInTile++) {
    const width = 3 * tileSize;
    const height = width * plan.recurring;
    const larger = new Uint8Array(width * height);
    engine.drawTiles({ tiles, tileSize, grid, columns: 3, left: 0, top: 0, width, height }, larger);
    tiles = larger;
    tileSize = width;
  }
  return { tiles, tileSize, cyclesInTile };
}
