// What the camera sees, as layers to be laid over one another.
//
// The image is a grid of blocks at every power of three. Drawing only the finest grid that fits the screen would look
// like static, and would jump whenever the zoom brings in the next. So several grids are blended, each by the size of
// its cells on the screen: one fades in as its cells become visible, and out as they grow large. Last come the pixels.

import { imageSize, overview, type Rulebook, renderWindow, type Window } from '../../src/index.js';
import { blockKinds } from '../../src/pictures/index.js';
import { reusedBuffer, type Size } from '../parts/canvas.js';
import { clamp } from '../parts/pieces.js';
import { type Camera, log3, ONE, sizeExponent } from './camera.js';

export interface Subject {
  readonly rulebook: Rulebook;
  readonly iteration: number;
  readonly camera: Camera;
  readonly stretch: boolean;
  readonly byKind: boolean;
}

/** The part of a grid of `cells` × `cells` that is in view, where its first cell goes, and how large a cell is. */
export interface Placement {
  readonly cells: bigint;
  readonly window: Window;
  readonly left: number;
  readonly top: number;
  readonly cellSize: number;
}

export interface Layer extends Placement {
  /** Kinds of block, or else shades from 0 to 1. They hold until the next layer is asked for. */
  readonly values: ArrayLike<number>;
  readonly isKinds: boolean;
  readonly opacity: number;
}

/** Sizes on the screen are powers of three far beyond a double, so they are handled by exponent. */
const screenExponent = ({ zoom }: Camera, { width, height }: Size): number => zoom + log3(Math.min(width, height));

/** Finer cells would only blur, and take more than a frame to paint. */
const FINEST = log3(1.25);

const sharesBuffer = reusedBuffer();

function place(camera: Camera, view: Size, cells: bigint, exponent: number): Placement {
  const cellSize = 3 ** (screenExponent(camera, view) - exponent);
  const axis = (position: bigint, length: number): { first: bigint; count: number; at: number } => {
    const centreCell = (position * cells) / ONE;
    const centreCellAt = length / 2 - (Number((((position * cells) % ONE) << 32n) / ONE) / 2 ** 32) * cellSize;
    const before = Math.min(Math.ceil(centreCellAt / cellSize), Number(centreCell));
    const from = Math.min(Math.ceil((length - centreCellAt) / cellSize), Number(cells - centreCell));
    return { first: centreCell - BigInt(before), count: before + from, at: centreCellAt - before * cellSize };
  };
  const [across, down] = [axis(camera.x, view.width), axis(camera.y, view.height)];
  return {
    cells,
    window: { x: across.first, y: down.first, width: across.count, height: down.count },
    left: across.at,
    top: down.at,
    cellSize,
  };
}

const placeGrid = (camera: Camera, view: Size, generation: number): Placement =>
  place(camera, view, 3n ** BigInt(generation), generation);

/** 0 while a pixel of the image is smaller than one of the screen, and 1 from twice that size. */
export function pixelOpacity({ camera, iteration }: Subject, view: Size): number {
  return clamp((screenExponent(camera, view) - sizeExponent(iteration)) / log3(2), 0, 1);
}

function finestGeneration({ camera, iteration }: Subject, view: Size): number {
  return Math.min(Math.floor(screenExponent(camera, view) - FINEST), Math.floor(iteration / 3));
}

/** The finest thing in view: the pixels if they show at all, or else a grid of blocks. */
export function finestPlacement(subject: Subject, view: Size): Placement {
  const { camera, iteration } = subject;
  return pixelOpacity(subject, view) > 0
    ? place(camera, view, imageSize(iteration), sizeExponent(iteration))
    : placeGrid(camera, view, finestGeneration(subject, view));
}

/** The coarsest first. */
export function* layersOf(subject: Subject, view: Size): Generator<Layer> {
  const { rulebook, iteration, camera, stretch, byKind } = subject;
  const finest = finestGeneration(subject, view);
  // True shares need no blend but the fade from one grid to the next.
  const grids = stretch || byKind ? 5 : 2;
  let total = 0;
  for (
    let generation = Math.max(1, finest - grids);
    generation <= finest && pixelOpacity(subject, view) < 1;
    generation++
  ) {
    const size = screenExponent(camera, view) - generation - FINEST;
    const weight = clamp(size, 0, 1) * clamp(grids - size, 0, 1) * (grids > 2 ? 1 + size : 1);
    if (weight === 0) continue;
    total += weight;
    const placement = placeGrid(camera, view, generation);
    const { window, cells } = placement;
    const into = new Float64Array(sharesBuffer(8 * window.width * window.height), 0, window.width * window.height);
    const values = byKind
      ? blockKinds(rulebook, generation, window)
      : overview(rulebook, iteration, cells, { window, stretch, into }).shares;
    yield { ...placement, values, isKinds: byKind, opacity: weight / total };
  }
  if (pixelOpacity(subject, view) === 0) return;
  const placement = finestPlacement(subject, view);
  const area = placement.window.width * placement.window.height;
  const { pixels } = renderWindow(rulebook, iteration, placement.window, {
    into: new Uint8Array(sharesBuffer(area), 0, area),
  });
  yield { ...placement, values: pixels, isKinds: false, opacity: total === 0 ? 1 : pixelOpacity(subject, view) };
}
