// Questions about one layout or one cell.

import { ALL_CELLS, CELLS, type Layout, type Neighbour, neighboursOf } from '../base/cells.js';
import { checkFlag, checkInteger, checkOptions, invalid, isTypedArray } from '../base/checks.js';

export function checkLayout(layout: Layout, name = 'layout'): void {
  checkInteger(name, layout, 0, ALL_CELLS);
}

export function checkLayouts(layouts: Uint32Array, name: string): void {
  if (!isTypedArray(layouts, 'Uint32Array')) throw invalid(name, 'a Uint32Array', layouts);
  for (let index = 0; index < layouts.length; index++) {
    if (layouts[index] > ALL_CELLS) checkLayout(layouts[index], `${name}[${index}]`);
  }
}

/** Each bug's cell and its rating. The ratings add up to the layout's biodiversity. */
export function ratings(layout: Layout): { cell: number; rating: number }[] {
  checkLayout(layout);
  return Array.from({ length: CELLS }, (_, cell) => ({ cell, rating: layout & (1 << cell) })).filter(
    ({ rating }) => rating > 0,
  );
}

/** A cell's neighbours on the flat grid or, with `recursive`, across levels, where the centre has none. */
export function neighbours(cell: number, options?: { recursive?: boolean | undefined }): Neighbour[] {
  checkInteger('cell', cell, 0, CELLS - 1);
  checkOptions(options);
  checkFlag('recursive', options?.recursive);
  return neighboursOf(cell, options?.recursive ?? false);
}
