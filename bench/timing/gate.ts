// --fail-if-slower: is any later row slower than the first by more than some per cent?

import { estimateOf, type Pair } from './compare.js';
import type { Gate, Measured, Timing } from './result.js';
import { isAbove, isBelow, type Standard } from './statistics.js';

export interface GateCheck {
  readonly pair: Pair;
  readonly outcome: Gate;
}

export function gateChecks(
  [first, ...later]: readonly Timing[],
  percent: number,
  standard: Standard = {},
): GateCheck[] {
  const least = 1 / (1 + percent / 100);
  return later.map((timing) => {
    const speed = estimateOf([first, timing], later.length, standard);
    const outcome = isBelow(speed, least) ? 'failed' : isAbove(speed, least) ? 'passed' : 'undecided';
    return { pair: [first, timing], outcome };
  });
}

/** A job passes only if it was timed and compared, and every later row passed. */
export function gateOf({ timings, comparisons, failure }: Measured, percent: number, standard: Standard): Gate {
  const outcomes =
    comparisons.length > 0 ? gateChecks(timings, percent, standard).map(({ outcome }) => outcome) : ['undecided'];
  if (failure !== undefined || outcomes.includes('failed')) return 'failed';
  return outcomes.includes('undecided') ? 'undecided' : 'passed';
}
