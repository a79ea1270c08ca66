// The fractal, stepped plainly, with a setting for each thing that a program can get wrong.

import { blockSizeOf } from '../fractal/image.js';
import { imageOfKey, keyAt } from '../fractal/keys.js';
import { orientations, TRANSFORMS } from '../fractal/transforms.js';
import { countLit, DeepgridError, type FractalOptions, type Image, imageSize, match, type Rulebook } from '../index.js';

/** Whatever is left out is done rightly. */
export interface FractalMethod {
  readonly rulebook?: Rulebook;
  readonly start?: Image;
  /** Given the right number. */
  iterations?(usual: number): number;
  /** Given the lit pixels and all the pixels. */
  count?(lit: bigint, area: bigint): bigint;
  /** The parts of an iteration itself. With any of these, every pixel has to be stepped. */
  readonly stepping?: {
    blockSize?(size: number): number;
    /** Where the new block's corner goes, as [x, y], for the block in this column and row. */
    place?(column: number, row: number, blockSize: number): [number, number];
    /** Which of `TRANSFORMS` to apply to a right side, given the one that turns its left side into the block. */
    turnOutput?(transform: number): number;
  };
}

/** Pixel by pixel in JavaScript, an image is replayed up to this size: iteration 18. */
export const MOST_REPLAYED_SIZE = 2187;

/** Undefined where a mistake leads to a block with no rule, and so can have given no result. */
export function unlessRefused<Value>(compute: () => Value): Value | undefined {
  try {
    return compute();
  } catch (error) {
    if (error instanceof DeepgridError) return undefined;
    throw error;
  }
}

/** It gives undefined past the largest size, or for a missing rule. */
export function stepperFor(method: FractalMethod, usual: Rulebook): (image: Image) => Image | undefined {
  const { blockSize, place, turnOutput } = method.stepping ?? {};
  const outputs: Uint8Array[] = [];
  function outputOf(key: number, size: number): Uint8Array {
    const { output, transform } = match(method.rulebook ?? usual, imageOfKey(key, size));
    const index = TRANSFORMS.findIndex(
      ({ flipped, turns }) => flipped === transform.flipped && turns === transform.turns,
    );
    outputs[2 * key + size - 2] = orientations(output)[turnOutput?.(index) ?? 0].pixels;
    return outputs[2 * key + size - 2];
  }

  /** A function of its own, so that V8 has compiled it fully before the large images come. */
  function enhanceRow(image: Image, size: number, row: number, pixels: Uint8Array): void {
    const blocks = image.width / size;
    const width = blocks * (size + 1);
    for (let column = 0; column < blocks; column++) {
      const key = keyAt(image, column * size, row * size, size);
      const output = outputs[2 * key + size - 2] ?? outputOf(key, size);
      const corner = place?.(column, row, size);
      let at = corner ? corner[1] * width + corner[0] : (row * width + column) * (size + 1);
      for (let from = 0; from < output.length; from += size + 1, at += width) {
        pixels[at] = output[from];
        pixels[at + 1] = output[from + 1];
        pixels[at + 2] = output[from + 2];
        if (size === 3) pixels[at + 3] = output[from + 3];
      }
    }
  }

  function enhance(image: Image): Image | undefined {
    const size = blockSize?.(image.width) ?? blockSizeOf(image);
    const blocks = image.width / size;
    const width = blocks * (size + 1);
    if (width > MOST_REPLAYED_SIZE || !Number.isInteger(blocks)) return undefined;
    const pixels = new Uint8Array(width * width);
    for (let row = 0; row < blocks; row++) enhanceRow(image, size, row, pixels);
    return { width, height: width, pixels };
  }
  return (image) => unlessRefused(() => enhance(image));
}

export function countOf(method: FractalMethod, { pixels }: Image): bigint {
  let lit = 0;
  for (let index = 0; index < pixels.length; index++) lit += pixels[index];
  return method.count?.(BigInt(lit), BigInt(pixels.length)) ?? BigInt(lit);
}

/** For a method with no `stepping` of its own, which the library can count at any depth. */
export function quickCount(
  method: FractalMethod,
  usual: Rulebook,
  iterations: number,
  options: FractalOptions,
): bigint | undefined {
  const own = { engine: options.engine, start: method.start ?? options.start };
  return unlessRefused(() => {
    const lit = countLit(method.rulebook ?? usual, iterations, own);
    return method.count?.(lit, imageSize(iterations, own) ** 2n) ?? lit;
  });
}
