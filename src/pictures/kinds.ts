// The fractal by kind of block, for pictures that colour each kind.

import { checkedCount, type Whole } from '../base/checks.js';
import { selectEngine } from '../engines/select.js';
import { planFractal } from '../fractal/plan.js';
import { compiledRules } from '../fractal/rulebook.js';
import { startOf } from '../fractal/size.js';
import { checkedWindow, kindsUnder } from '../fractal/window.js';
import { type EngineOptions, LIMITS, type RulebookLike, type WindowLike } from '../index.js';
import { checkPictureArea } from './picture.js';

/**
 * A window of the grid of 3×3 blocks after `3 * generations` iterations from the usual start, which is 3^generations
 * blocks wide. Equal blocks have equal numbers, from 0 to 5, row by row.
 */
export function blockKinds(
  rulebook: RulebookLike,
  generations: Whole,
  window: WindowLike,
  options?: EngineOptions,
): Uint16Array {
  const last = checkedCount('generations', generations, 1, Math.floor(LIMITS.windowIterations / 3));
  const inside = checkedWindow(window, 3n ** BigInt(last));
  checkPictureArea(inside.width, inside.height);
  return kindsUnder(planFractal(selectEngine(options), compiledRules(rulebook), startOf(), 3 * last), last, inside);
}
