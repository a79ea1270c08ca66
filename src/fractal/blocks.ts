// The three steps of an iteration, one at a time. `enhance` does all of them at once, and far faster.

import { checkedInteger, invalid, overLimit, type Whole } from '../base/checks.js';
import { LIMITS } from '../base/limits.js';
import { grouped } from '../base/wording.js';
import { blockSizeOf, checkArea, checkImage, type Image, imageFrom } from './image.js';
import { imageOfKey, keyAt, orientationKeys } from './keys.js';
import { fromKeyOf, toKeyOf } from './packed-rule.js';
import { checkedRulebook, compiledRules, findRule, missingRule, type Rule, type RulebookLike } from './rulebook.js';
import { TRANSFORMS, type Transform } from './transforms.js';

export interface Match {
  rule: Rule;
  /** What turns the rule's left side into the block. */
  transform: Transform;
  /** The rule's right side, which is never turned or flipped. */
  output: Image;
}

/** The blocks, row by row: 2×2 if the size is even, else 3×3. */
export function split(image: Image): Image[] {
  checkImage(image);
  const size = blockSizeOf(image);
  const columns = image.width / size;
  checkBlockCount(`splitting an image of ${image.width}×${image.width}`, image);
  return Array.from({ length: columns ** 2 }, (_, index) =>
    crop(image, (index % columns) * size, Math.floor(index / columns) * size, size),
  );
}

export function checkBlockCount(what: string, shape: Omit<Image, 'pixels'>): void {
  if ((shape.width / blockSizeOf(shape)) ** 2 > LIMITS.blocks)
    throw overLimit(what, `${grouped(LIMITS.blocks)} blocks`);
}

export function crop({ width, pixels }: Image, left: number, top: number, size: number): Image {
  return imageFrom(size, size, (x, y) => pixels[(top + y) * width + left + x]);
}

/** The rule for a 2×2 or 3×3 block. Throws `missing-rule` if there is none. */
export function match(rulebook: RulebookLike, block: Image): Match {
  const numbered = checkedRulebook(rulebook);
  const { rules } = compiledRules(numbered);
  checkImage(block, 'block');
  const size = block.width;
  if ((size !== 2 && size !== 3) || block.height !== size) {
    throw invalid('block', '2×2 or 3×3', `${size}×${block.height}`);
  }
  const key = keyAt(block, 0, 0, size);
  const index = findRule(rules, key, size);
  if (index < 0) throw missingRule(key, size);
  return {
    rule: numbered.rules[index],
    transform: { ...TRANSFORMS[orientationKeys(fromKeyOf(rules[index]), size).indexOf(key)] },
    output: imageOfKey(toKeyOf(rules[index]), size + 1),
  };
}

/** Joins images of one size, row by row. Without `columns` they make a square grid. */
export function merge(blocks: readonly Image[], columns?: Whole): Image {
  if (!Array.isArray(blocks) || blocks.length === 0) throw invalid('blocks', 'an array of images', blocks);
  const across = columns === undefined ? Math.round(Math.sqrt(blocks.length)) : checkedInteger('columns', columns, 1);
  if (columns === undefined && across ** 2 !== blocks.length) {
    throw invalid('blocks.length', 'a square, or come with columns', blocks.length);
  }
  if (blocks.length % across !== 0) throw invalid('columns', `a divisor of the ${blocks.length} blocks`, across);
  for (const [index, block] of blocks.entries()) {
    checkImage(block, `blocks[${index}]`);
    const { width, height } = blocks[0];
    if (block.width !== width || block.height !== height)
      throw invalid(`blocks[${index}]`, `${width}×${height} like the first`, `${block.width}×${block.height}`);
  }
  const { width, height } = blocks[0];
  checkArea('the merged image', blocks.length * width * height);
  return imageFrom(across * width, (blocks.length / across) * height, (x, y) => {
    const block = blocks[Math.floor(y / height) * across + Math.floor(x / width)];
    return block.pixels[(y % height) * width + (x % width)];
  });
}
