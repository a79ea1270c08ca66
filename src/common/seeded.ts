// Seeded inputs, for the benchmark, the simulator, the examples and the tests.

import { formatImage, type Image, variants } from '../index.js';
import { randomBits } from './random.js';

export function randomLayouts(count: number, seed: number): Uint32Array {
  const next = randomBits(seed);
  return Uint32Array.from({ length: count }, () => next() >>> 7);
}

function square(size: number, bits: number): Image {
  return { width: size, height: size, pixels: Uint8Array.from({ length: size * size }, (_, bit) => (bits >> bit) & 1) };
}

/** The text of a full rulebook: a random right side for each of the 108 classes of block. */
export function randomRulebook(seed: number): string {
  const next = randomBits(seed);
  const oneLine = (image: Image): string => formatImage(image, { separator: '/' });
  const covered = new Set<string>();
  let text = '';
  for (const size of [2, 3]) {
    for (let bits = 0; bits < 2 ** (size * size); bits++) {
      const block = square(size, bits);
      if (covered.has(oneLine(block))) continue;
      for (const variant of variants(block)) covered.add(oneLine(variant));
      text += `${oneLine(block)} => ${oneLine(square(size + 1, next()))}\n`;
    }
  }
  return text;
}
