// Where the map looks, exactly, at any depth.
//
// A position is a fraction of the image's side with a fixed number of base-3 digits, as a BigInt. Doubles hold only
// what is relative to the screen: the zoom's exponent, and single motions.

import type { Size } from '../parts/canvas.js';
import type { Motion } from '../parts/use-zoom.js';

export const MAX_ITERATION = 3000;
export const MAX_ZOOM = MAX_ITERATION / 3 + 2;

/** The digits kept below the width of the view: a few thousandths of a pixel. */
const FINE_DIGITS = 12;
const DIGITS = MAX_ZOOM + FINE_DIGITS;

/** The side of the image. */
export const ONE = 3n ** BigInt(DIGITS);

/** At the deepest zoom the view is this many of the image's pixels across. */
const FEWEST_PIXELS = 12;

export interface Camera {
  /** The image is 3^zoom times as large as the view's shorter side. */
  readonly zoom: number;
  /** The point at the view's centre. */
  readonly x: bigint;
  readonly y: bigint;
}

/** Moves the camera that the map shows. */
export type Aim = (move: (shown: Camera) => Camera) => void;

export const log3 = (value: number): number => Math.log(value) / Math.log(3);

/** The digits after the point, without the zeros at the end. */
export function formatPosition(position: bigint): string {
  return position
    .toString(3)
    .padStart(DIGITS, '0')
    .replace(/(?<=.)0+$/, '');
}

export function parsePosition(digits: string): bigint | undefined {
  if (!/^[012]+$/.test(digits) || digits.length > DIGITS) return undefined;
  return [...digits].reduce((sum, digit) => 3n * sum + BigInt(digit), 0n) * 3n ** BigInt(DIGITS - digits.length);
}

/** One half is 0.111… in base 3, so each zoom has a middle with as many digits as it can show. */
const middleAt = (zoom: number): bigint => (ONE - 3n ** BigInt(MAX_ZOOM - Math.floor(zoom))) / 2n;

/** A position at another zoom. The middle stays the middle. */
const refined = (position: bigint, from: number, to: number): bigint =>
  position === middleAt(from) ? middleAt(to) : position;

export const WHOLE_IMAGE: Camera = { zoom: 0, x: middleAt(0), y: middleAt(0) };

/** log3 of the image's size. */
export function sizeExponent(iteration: number): number {
  return Math.floor(iteration / 3) + log3([3, 4, 6][iteration % 3]);
}

export function deepestZoom(iteration: number): number {
  return Math.max(0, sizeExponent(iteration) - log3(FEWEST_PIXELS));
}

/** A length given in views at some zoom, as a difference of positions. */
function lengthOf(views: number, zoom: number): bigint {
  const whole = Math.floor(zoom);
  return BigInt(Math.round(views * 3 ** (FINE_DIGITS - (zoom - whole)))) * 3n ** BigInt(DIGITS - FINE_DIGITS - whole);
}

/** The camera at another zoom, kept within the image. */
export function zoomedTo(camera: Camera, zoom: number, iteration: number): Camera {
  const allowed = Math.min(deepestZoom(iteration), Math.max(0, zoom));
  const margin = lengthOf(0.5, allowed);
  const inside = (position: bigint): bigint =>
    position < margin ? margin : position > ONE - margin ? ONE - margin : position;
  const [x, y] = [camera.x, camera.y].map((position) => inside(refined(position, camera.zoom, allowed)));
  return allowed === 0 ? WHOLE_IMAGE : { zoom: allowed, x, y };
}

/** Up to here an image is small enough to be seen whole. */
const LAST_SMALL_ITERATION = 8;

/** What an iteration shows of a camera that may be from a later one. The camera is kept, for the way back. */
export function cameraAt(camera: Camera, iteration: number): Camera {
  const wouldOnlyCrop = iteration <= LAST_SMALL_ITERATION && camera.zoom > deepestZoom(iteration);
  return wouldOnlyCrop ? WHOLE_IMAGE : zoomedTo(camera, camera.zoom, iteration);
}

export function moved(camera: Camera, { factor, x, y }: Motion, { width, height }: Size, iteration: number): Camera {
  const { zoom } = zoomedTo(camera, camera.zoom + log3(factor), iteration);
  // Where the zoom is cut short, so is the shift that came with it.
  const share = factor === 1 ? 1 : (1 - 3 ** (camera.zoom - zoom)) / (1 - 1 / factor);
  const shift = (centre: number, offset: number): bigint =>
    lengthOf((share * ((centre - offset) / factor - centre)) / Math.min(width, height), camera.zoom);
  return zoomedTo(
    { zoom: camera.zoom, x: camera.x + shift(width / 2, x), y: camera.y + shift(height / 2, y) },
    zoom,
    iteration,
  );
}
