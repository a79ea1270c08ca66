// An iteration, however deep, described in a few numbers. Counts, windows and overviews all start from this.

import type { Engine } from '../engines/engine.js';
import { enhanceWith } from './enhance.js';
import { checkArea, type Image } from './image.js';
import { keyAt } from './keys.js';
import { findKinds, type Kinds } from './kinds.js';
import type { CompiledRules } from './rulebook.js';
import { leadInOf } from './size.js';

/** The image is `base`, with each kind replaced by its children `generations` times over, and then by its leaf. */
export interface Plan extends Kinds {
  /** A square grid of kinds, row by row. */
  readonly base: Uint8Array | Uint16Array;
  readonly baseSize: number;
  readonly generations: number;
}

/** An image whose size is never odd before the last iteration is its own grid, of two kinds one pixel in size. */
const PIXELS: Kinds = { leaves: [[0], [1]], children: [], recurring: 0 };

/** A set that needs no clearing: an entry counts only if the list that it points into agrees. */
const placeOfKey = new Uint16Array(512);

export function planFractal(engine: Engine, rules: CompiledRules, start: Image, iterations: number): Plan {
  const { leadIn, size } = leadInOf(start, iterations);
  if (leadIn > 0) {
    const what = `the image of ${size}×${size} that a start of ${start.width}×${start.width} reaches at iteration ${leadIn}`;
    checkArea(what, size * size, 'use fewer iterations, or a start whose size has fewer factors of 2');
  }
  let image = start;
  for (let iteration = 1; iteration <= leadIn; iteration++) image = enhanceWith(engine, rules, image, { iteration });
  // A plan may outlive the call, so it cannot keep the caller's own start.
  if (leadIn === iterations)
    return {
      ...PIXELS,
      base: leadIn > 0 ? image.pixels : new Uint8Array(start.pixels),
      baseSize: size,
      generations: 0,
    };

  const baseSize = size / 3;
  const base = new Uint16Array(baseSize * baseSize);
  const startKeys: number[] = [];
  // The grid first holds places in `startKeys`, since the kinds are numbered later.
  for (let y = 0, place = 0; y < size; y += 3) {
    for (let x = 0; x < size; x += 3, place++) {
      const key = keyAt(image, x, y, 3);
      if (startKeys[placeOfKey[key]] !== key) placeOfKey[key] = startKeys.push(key) - 1;
      base[place] = placeOfKey[key];
    }
  }
  const { keys, leaves, children, recurring } = findKinds(rules, startKeys, leadIn, iterations);
  const kindOf = startKeys.map((key) => keys.indexOf(key));
  for (let place = 0; place < base.length; place++) base[place] = kindOf[base[place]];
  return { leaves, children, recurring, base, baseSize, generations: Math.floor((iterations - leadIn) / 3) };
}
