// Ratios of times, their intervals, and the verdicts that those allow.

import type { Comparison, Measured, Role, Timing } from './job.js';

const PAIRS: readonly (readonly [Comparison['kind'], readonly Role[], readonly Role[]])[] = [
  ['algorithm gain', ['reference'], ['twin', 'tuned']],
  ['wasm gain', ['twin', 'tuned'], ['wasm']],
  ['compiler gain', ['twin'], ['scalar']],
  ['SIMD gain', ['scalar'], ['wasm']],
  ['speed-up', ['reference', 'rival'], ['wasm']],
  ['cost', ['wasm', 'shared'], ['yardstick']],
];

/**
 * What no number of samples in one process can see: another process compiles and places its code and data in another
 * way. It was set by comparing whole runs; docs/performance.md has the check.
 */
const DRIFT_OF_A_RATIO = 0.1;

/** A time drifts more than a ratio does, since the machine's own pace does not cancel out. */
const DRIFT_OF_A_TIME = 0.15;

/** Student's t for a 95% interval, by the number of values less two. */
const STUDENT_T = [12.7, 4.3, 3.2, 2.8, 2.6, 2.4, 2.4, 2.3, 2.3, 2.2];

export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const position = share * (sorted.length - 1);
  const below = sorted[Math.floor(position)];
  return below + (sorted[Math.ceil(position)] - below) * (position % 1);
}

/** The 95% margin of error of a ratio's logarithm, from the two contenders' times in each turn. */
export function marginOf(first: readonly number[], second: readonly number[]): number {
  const logs = first.map((time, turn) => Math.log(time / second[turn]));
  const mean = logs.reduce((sum, log) => sum + log) / logs.length;
  const variance = logs.reduce((sum, log) => sum + (log - mean) ** 2, 0) / (logs.length - 1);
  return (STUDENT_T[logs.length - 2] ?? 2.1) * Math.sqrt(variance / logs.length);
}

/** Every comparison that the roles call for. `margin` gives the error within this run, of the ratio's logarithm. */
export function compare(timings: readonly Timing[], margin: (of: Timing, to: Timing) => number): Comparison[] {
  const inRoles = (roles: readonly Role[]): Timing[] => timings.filter(({ role }) => roles.includes(role));
  return PAIRS.flatMap(([kind, ofRoles, toRoles]) =>
    inRoles(ofRoles).flatMap((of) =>
      inRoles(toRoles).map((to) => {
        const ratio = of.median / to.median;
        const factor = Math.exp(DRIFT_OF_A_RATIO + margin(of, to));
        return { kind, of: of.contender, to: to.contender, ratio, low: ratio / factor, high: ratio * factor };
      }),
    ),
  );
}

export function comparisonOf({ comparisons }: Measured, kind: Comparison['kind']): Comparison | undefined {
  return comparisons.find((comparison) => comparison.kind === kind);
}

/** Of the contender `to`: undefined where the interval does not decide. */
export function verdictOf({ low, high }: Comparison): 'faster' | 'slower' | undefined {
  return low > 1 ? 'faster' : high < 1 ? 'slower' : undefined;
}

export interface Change {
  /** The later median over the earlier. */
  readonly ratio: number;
  /** `same` is within the noise. */
  readonly verdict: 'faster' | 'slower' | 'same';
}

/** One contender in two runs. */
export function changeBetween(earlier: Timing, later: Timing): Change {
  const ratio = later.median / earlier.median;
  const noise = 1 + DRIFT_OF_A_TIME + 2 * (later.spread + earlier.spread);
  return { ratio, verdict: ratio > noise ? 'slower' : 1 / ratio > noise ? 'faster' : 'same' };
}
