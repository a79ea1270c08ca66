// The flat system: one grid, with nothing outside it.

import { ALL_CELLS, type Layout } from '../base/cells.js';
import { invalid, isTypedArray } from '../base/checks.js';
import type { Repeat, Repeats } from '../engines/engine.js';
import { type EngineOptions, selectEngine } from '../engines/select.js';
import { checkLayout } from './layout.js';

/** The layout one minute later. */
export function step(layout: Layout, options?: EngineOptions): Layout {
  checkLayout(layout);
  const layouts = Uint32Array.of(layout);
  selectEngine(options).stepFlat(layouts, 1);
  return layouts[0];
}

/** The first layout that appears twice. The start counts as seen, at minute 0. */
export function firstRepeat(layout: Layout, options?: EngineOptions): Repeat {
  checkLayout(layout);
  return selectEngine(options).firstRepeat(layout | 0);
}

/** `firstRepeat` for each of many layouts, several times faster than a call for each. */
export function firstRepeats(layouts: Uint32Array, options?: EngineOptions): Repeats {
  if (!isTypedArray(layouts, 'Uint32Array')) throw invalid('layouts', 'a Uint32Array', layouts);
  for (let index = 0; index < layouts.length; index++) {
    if (layouts[index] > ALL_CELLS) checkLayout(layouts[index], `layouts[${index}]`);
  }
  return selectEngine(options).firstRepeats(layouts);
}

/** The layout at every minute, from the start to the second sighting of the first repeat. */
export function history(layout: Layout, options?: EngineOptions): Layout[] {
  const { minute } = firstRepeat(layout, options);
  const layouts = [layout];
  while (layouts.length <= minute) layouts.push(step(layouts[layouts.length - 1], options));
  return layouts;
}
