// Common ways to get the fractal wrong, each made on purpose to see whether it gives the user's image.

import { crop } from '../../fractal/blocks.js';
import { blockSizeOf } from '../../fractal/image.js';
import { keyAt } from '../../fractal/keys.js';
import { wholeWindow } from '../../fractal/render.js';
import { orientations, sameImage, TRANSFORMS } from '../../fractal/transforms.js';
import { DeepgridError, type Image, imageSize, match, merge, type Rulebook, render } from '../../index.js';
import type { FractalJob } from '../fractal-job.js';
import type { Mistake } from './verdict.js';

/** Block by block in JavaScript, a replay is slow; past this size the difference is reported without a name. */
const MAX_REPLAYED_SIZE = 2187;

/** The parts of an iteration that a mistake replaces. */
interface Method {
  blockSize?(size: number): number;
  transposed?: boolean;
  /** Which of `TRANSFORMS` to apply to a right side, given the one that turns its left side into the block. */
  turnOutput?(transform: number): number;
}

/** A flip undoes itself, whatever turn follows it. */
const inverseOf = (transform: number): number => (transform < 4 ? (4 - transform) % 4 : transform);

const ROTATED: Mistake = {
  name: 'a right side rotated',
  advice: 'Only left sides are turned and flipped; a right side is used as it is written.',
};

const MISTAKES: readonly (Mistake & Method)[] = [
  {
    name: 'size 6 split in threes',
    advice: 'Test for an even size first: 6, 12 and 18 split into 2×2 blocks.',
    blockSize: (size) => (size % 3 === 0 ? 3 : 2),
  },
  {
    name: 'blocks merged transposed',
    advice: 'Put the blocks back row by row, in the order of the split.',
    transposed: true,
  },
  { ...ROTATED, turnOutput: (transform) => transform },
  { ...ROTATED, turnOutput: inverseOf },
];

function enhanceBy({ blockSize, transposed, turnOutput }: Method, rulebook: Rulebook, image: Image): Image {
  const size = blockSize?.(image.width) ?? blockSizeOf(image);
  const columns = image.width / size;
  const outputs = new Map<number, Image>();
  const outputAt = (x: number, y: number): Image => {
    const key = keyAt(image, x, y, size);
    let result = outputs.get(key);
    if (!result) {
      const { output, transform } = match(rulebook, crop(image, x, y, size));
      const index = TRANSFORMS.findIndex(
        ({ flipped, turns }) => flipped === transform.flipped && turns === transform.turns,
      );
      result = orientations(output)[turnOutput?.(index) ?? 0];
      outputs.set(key, result);
    }
    return result;
  };
  return merge(
    Array.from({ length: columns ** 2 }, (_, index) => {
      const [row, column] = [Math.floor(index / columns) * size, (index % columns) * size];
      return transposed ? outputAt(row, column) : outputAt(column, row);
    }),
  );
}

/** Whether making the mistake at every iteration after `from` gives the user's image. */
function gives(
  mistake: Method,
  job: FractalJob,
  { from, to, yours }: { from: number; to: number; yours: Image },
): boolean {
  try {
    let image = render(job.rulebook, from, job);
    let iteration = from;
    for (; iteration < to && image.width < yours.width; iteration++) image = enhanceBy(mistake, job.rulebook, image);
    return iteration === to && sameImage(image, yours);
  } catch (error) {
    // The mistake leads to a block without a rule, so it cannot have given any image.
    if (error instanceof DeepgridError) return false;
    throw error;
  }
}

/** A symmetric left side matches in several ways, so a program may have turned each right side in any of them. */
function onlyTurned(job: FractalJob, iteration: number, yours: Image): boolean {
  const truth = render(job.rulebook, iteration, job);
  const size = blockSizeOf(wholeWindow(iteration - 1, job)) + 1;
  const checked = new Set<number>();
  for (let y = 0; y < truth.height; y += size) {
    for (let x = 0; x < truth.width; x += size) {
      const pair = keyAt(truth, x, y, size) * 2 ** 16 + keyAt(yours, x, y, size);
      if (checked.has(pair)) continue;
      if (!orientations(crop(truth, x, y, size)).some((turned) => sameImage(turned, crop(yours, x, y, size)))) {
        return false;
      }
      checked.add(pair);
    }
  }
  return true;
}

export function fractalMistake(job: FractalJob, iteration: number, yours: Image): Mistake | undefined {
  if (iteration === 0 || yours.width > MAX_REPLAYED_SIZE || yours.width !== yours.height) return undefined;
  // In a trace the mistake first shows at this step; in a lone image it may have been at work all along.
  const starts = imageSize(iteration - 1, job) <= yours.width ? [iteration - 1, 0] : [0];
  const found = MISTAKES.find((mistake) => starts.some((from) => gives(mistake, job, { from, to: iteration, yours })));
  if (found) return { name: found.name, advice: found.advice };
  return imageSize(iteration, job) === BigInt(yours.width) && onlyTurned(job, iteration, yours) ? ROTATED : undefined;
}
