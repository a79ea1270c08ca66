// What the camera sees: the image's own pixels when they are large enough, and otherwise an overview.

import { imageSize, overview, type Rulebook, renderWindow, type Window } from '../../src/index.js';
import { reusedBuffer, type Size } from '../parts/canvas.js';
import { type Camera, log3, ONE, sizeExponent } from './camera.js';

export interface Subject {
  readonly rulebook: Rulebook;
  readonly iteration: number;
  readonly camera: Camera;
  readonly stretch: boolean;
}

export interface Sight {
  readonly isPixels: boolean;
  /** The cells in view, each from 0 to 1. */
  readonly window: Window;
  readonly values: ArrayLike<number>;
  /** Where the first cell goes on the screen, and how large a cell is there. */
  readonly left: number;
  readonly top: number;
  readonly cellSize: number;
}

/** In pixels of the screen. Finer cells of an overview would only blur, and take more than a frame to paint. */
const SMALLEST_CELL = 1.25;

const sharesBuffer = reusedBuffer();

/** Its values hold until the next call. */
export function sightOf({ rulebook, iteration, camera, stretch }: Subject, view: Size): Sight {
  // Sizes on the screen are powers of three far beyond a double, so they are compared by exponent.
  const screenExponent = camera.zoom + log3(Math.min(view.width, view.height));
  const isPixels = screenExponent >= sizeExponent(iteration);
  const level = Math.min(Math.floor(screenExponent - log3(SMALLEST_CELL)), Math.floor(iteration / 3));
  const cells = isPixels ? imageSize(iteration) : 3n ** BigInt(level);
  const cellSize = 3 ** (screenExponent - (isPixels ? sizeExponent(iteration) : level));

  const axis = (position: bigint, length: number): { first: bigint; count: number; at: number } => {
    const centreCell = (position * cells) / ONE;
    const centreCellAt = length / 2 - (Number((((position * cells) % ONE) << 32n) / ONE) / 2 ** 32) * cellSize;
    const before = Math.min(Math.ceil(centreCellAt / cellSize), Number(centreCell));
    const from = Math.min(Math.ceil((length - centreCellAt) / cellSize), Number(cells - centreCell));
    return { first: centreCell - BigInt(before), count: before + from, at: centreCellAt - before * cellSize };
  };
  const [across, down] = [axis(camera.x, view.width), axis(camera.y, view.height)];
  const window = { x: across.first, y: down.first, width: across.count, height: down.count };
  const area = window.width * window.height;
  const into = new Float64Array(sharesBuffer(8 * area), 0, area);
  const values = isPixels
    ? renderWindow(rulebook, iteration, window, { into: new Uint8Array(into.buffer, 0, area) }).pixels
    : overview(rulebook, iteration, cells, { window, stretch, into }).shares;
  return { isPixels, window, values, left: across.at, top: down.at, cellSize };
}
