// --fail-if-slower: is any later row slower than the first by more than some per cent?

import { estimateOf, type Pair } from './compare.js';
import type { Timing } from './result.js';
import { isAbove, isBelow, type Standard } from './statistics.js';

export interface GateCheck {
  readonly pair: Pair;
  readonly outcome: 'too slow' | 'within' | 'undecided';
}

export function gateChecks(
  [first, ...later]: readonly Timing[],
  percent: number,
  standard: Standard = {},
): GateCheck[] {
  const least = 1 / (1 + percent / 100);
  return later.map((timing) => {
    const speed = estimateOf([first, timing], later.length, standard);
    const outcome = isBelow(speed, least) ? 'too slow' : isAbove(speed, least) ? 'within' : 'undecided';
    return { pair: [first, timing], outcome };
  });
}
