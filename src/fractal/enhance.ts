import { type Engine, NO_RULE } from '../engines/engine.js';
import { type EngineOptions, selectEngine } from '../engines/select.js';
import { blockSizeOf, checkArea, checkImageShape, checkPixelValues, type Image } from './image.js';
import { keyAt } from './keys.js';
import { type CompiledRules, compiledRules, missingRule, type RulebookLike } from './rulebook.js';

/** One iteration: split, match and merge. */
export function enhance(rulebook: RulebookLike, image: Image, options?: EngineOptions): Image {
  const rules = compiledRules(rulebook);
  checkImageShape(image);
  return enhanceWith(selectEngine(options), rules, image);
}

/** `iteration` is the number of this one, for the message if a rule is missing. */
export function enhanceWith(engine: Engine, { tables }: CompiledRules, image: Image, iteration?: number): Image {
  const blockSize = blockSizeOf(image);
  const size = (image.width / blockSize) * (blockSize + 1);
  checkArea(`an image of ${size}×${size}`, size * size);
  const pixels = engine.enhance(image.pixels, image.width, blockSize, tables[blockSize]);
  if (pixels) return { width: size, height: size, pixels };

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
