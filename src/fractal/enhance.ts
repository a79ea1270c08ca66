import { checkArray } from '../base/checks.js';
import { DeepgridError } from '../base/errors.js';
import { type Engine, NO_RULE } from '../engines/engine.js';
import { type EngineOptions, selectEngine } from '../engines/select.js';
import { blockSizeOf, checkArea, checkImageShape, checkPixelValues, type Image } from './image.js';
import { keyAt } from './keys.js';
import { type CompiledRules, compiledRules, missingRule, type RulebookLike } from './rulebook.js';

export interface EnhanceOptions extends EngineOptions {
  /** An array of exactly the right length to write to, apart from the image. Fresh memory costs more than the work does. */
  into?: Uint8Array | undefined;
}

/** One iteration: split, match and merge. */
export function enhance(rulebook: RulebookLike, image: Image, options?: EnhanceOptions): Image {
  const rules = compiledRules(rulebook);
  checkImageShape(image);
  return enhanceWith(selectEngine(options), rules, image, { into: options?.into });
}

function overlap(a: Uint8Array, b: Uint8Array): boolean {
  return a.buffer === b.buffer && a.byteOffset < b.byteOffset + b.length && b.byteOffset < a.byteOffset + a.length;
}

/** `iteration` is the number of this one, for the message if a rule is missing. */
export function enhanceWith(
  engine: Engine,
  { tables }: CompiledRules,
  image: Image,
  { into, iteration }: { into?: Uint8Array | undefined; iteration?: number },
): Image {
  const blockSize = blockSizeOf(image);
  const size = (image.width / blockSize) * (blockSize + 1);
  checkArea(`an image of ${size}×${size}`, size * size);
  if (into !== undefined) {
    checkArray('into', into, 'Uint8Array', size * size);
    if (overlap(into, image.pixels)) throw new DeepgridError('invalid-argument', 'into must not overlap image.pixels');
  }
  const pixels = into ?? new Uint8Array(size * size);
  if (engine.enhance(image.pixels, image.width, blockSize, tables[blockSize], pixels)) {
    return { width: size, height: size, pixels };
  }

  // The engine says only that something is wrong. Finding out what can take its time.
  checkPixelValues(image);
  for (let y = 0; y < image.height; y += blockSize) {
    for (let x = 0; x < image.width; x += blockSize) {
      const key = keyAt(image, x, y, blockSize);
      if (tables[blockSize][key] === NO_RULE) throw missingRule(key, blockSize, iteration);
    }
  }
  throw new Error(`the ${engine.name} engine refused a sound image`);
}
