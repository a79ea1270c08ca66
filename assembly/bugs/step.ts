// Picks the step loop when the module is compiled. The other loop is left out of the module.

import { stepNarrowRow } from './minute';
import { LAYERS } from './slab';
import { stepWideRow } from './wide-minute';

export function stepRow(first: usize, count: usize, minutes: i32): void {
  if (LAYERS === 2) stepWideRow(first, count, minutes);
  else stepNarrowRow(first, count, minutes);
}
