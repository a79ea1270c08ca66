import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { randomBits } from '../../src/common/random.js';
import { randomLayouts, randomRulebook } from '../../src/common/seeded.js';
import { formatImage, parseLayout, parseRulebook, ratings } from '../../src/index.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const ENGINES = ['wasm', 'reference'] as const;
export const WASM_ENGINES = ['wasm', 'wasm-wide'] as const;
export const WASM = { engine: 'wasm' } as const;
export const REFERENCE = { engine: 'reference' } as const;

const example = (name) => readFileSync(`${ROOT}examples/${name}`, 'utf8');

export const LAYOUT_TEXT = example('layout.txt');
export const RULEBOOK_TEXT = example('rulebook.txt');
export const TWO_RULES_TEXT = example('two-rules.txt');

export const LAYOUT = parseLayout(LAYOUT_TEXT);
export const RULEBOOK = parseRulebook(RULEBOOK_TEXT);
export const TWO_RULES = parseRulebook(TWO_RULES_TEXT);

export const oneLine = (image) => formatImage(image, { separator: '/' });
export const litIn = ({ pixels }) => pixels.reduce((lit, pixel) => lit + pixel, 0);
export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
export const canSplit = (size) => size % 2 === 0 || size % 3 === 0;
export const seededRulebook = (seed) => parseRulebook(randomRulebook(seed));

export function seededImage(width, seed, height = width) {
  const next = randomBits(seed);
  return { width, height, pixels: Uint8Array.from({ length: width * height }, () => next() & 1) };
}

/** Different bugs on every level, so that no two lanes or stripes hold the same. Both ends can spread at once. */
export function seededLevels(count, seed) {
  const layouts = randomLayouts(count, seed).map((layout) => (layout & ~(1 << 12)) | (1 << 7) | 1);
  const bugs = layouts.reduce((sum, layout) => sum + ratings(layout).length, 0);
  return { bugs, minDepth: -3, maxDepth: count - 4, layouts };
}

export function cropOf({ width: stride, pixels }, { x, y, width, height }) {
  const cropped = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    const from = (Number(y) + row) * stride + Number(x);
    cropped.set(pixels.subarray(from, from + width), row * width);
  }
  return { width, height, pixels: cropped };
}
