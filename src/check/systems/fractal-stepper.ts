// The fractal, stepped plainly, with a setting for each thing that a program can get wrong.

import { blockSizeOf } from '../../fractal/image.js';
import { imageOfKey, keyAt } from '../../fractal/keys.js';
import { orientations, TRANSFORMS } from '../../fractal/transforms.js';
import { DeepgridError, type Image, match, type Rulebook } from '../../index.js';

/** How a solver steps. A setting that is left out means the correct behaviour. */
export interface FractalMethod {
  readonly rulebook?: Rulebook;
  readonly start?: Image;
  /** The iterations that the solver runs, given the right number. */
  iterations?(usual: number): number;
  readonly countsDark?: boolean;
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
const MOST_REPLAYED_SIZE = 2187;

/** Undefined if a mistake leads to a block with no rule, since such a solver cannot have printed a result. */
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

  function enhance(image: Image): Image | undefined {
    const size = blockSize?.(image.width) ?? blockSizeOf(image);
    const [blocks, side] = [image.width / size, size + 1];
    const width = blocks * side;
    if (width > MOST_REPLAYED_SIZE || !Number.isInteger(blocks)) return undefined;
    const pixels = new Uint8Array(width * width);
    for (let row = 0; row < blocks; row++) {
      for (let column = 0; column < blocks; column++) {
        const key = keyAt(image, column * size, row * size, size);
        const output = outputs[2 * key + size - 2] ?? outputOf(key, size);
        const corner = place?.(column, row, size);
        const at = corner ? corner[1] * width + corner[0] : (row * width + column) * side;
        for (let y = 0; y < side; y++) for (let x = 0; x < side; x++) pixels[at + y * width + x] = output[y * side + x];
      }
    }
    return { width, height: width, pixels };
  }
  return (image) => unlessRefused(() => enhance(image));
}

export function litPixels({ pixels }: Image): bigint {
  let lit = 0;
  for (let index = 0; index < pixels.length; index++) lit += pixels[index];
  return BigInt(lit);
}
