// Migrates a job of a saved run from format 1, whose rows had roles and whose times came from one or two processes.

import type { Comparison, Measured, Timing } from '../timing/result.js';
import { verdictOf, WIDE_GAPS } from '../timing/statistics.js';
import { roleOf } from './save.js';

interface OldTiming extends Omit<Timing, 'rounds'> {
  readonly isGauge: boolean;
  readonly role?: string | undefined;
}

export interface OldMeasured {
  readonly timings: readonly OldTiming[];
  readonly comparisons?: readonly Omit<Comparison, 'verdict'>[] | undefined;
}

/** For each role: the roles that it may build on, in order of preference; its label; and its label in a ladder. */
const ROLES = new Map<string, readonly [buildsOn: string[], label?: string | undefined, inLadder?: string]>([
  ['port', [['reference'], undefined, 'the same source, compiled to wasm']],
  ['fast port', [['port'], undefined, 'with the two faster compiler flags']],
  ['idiomatic port', [['fast port'], undefined, 'written for AssemblyScript']],
  ['twin', [['reference'], 'tuned JavaScript', 'tuned JavaScript: a better algorithm']],
  ['tuned', [['reference']]],
  ['scalar', [['twin'], undefined, 'the same algorithm in wasm']],
  ['wasm', [['scalar', 'twin', 'tuned', 'reference', 'rival'], 'deepgrid’s wasm', 'in wasm with SIMD']],
  ['yardstick', [['wasm', 'shared']]],
]);

const oldRoleOf = (timing: OldTiming): string => timing.role ?? roleOf({ ...timing, isForScale: timing.isGauge });

function migrated(timing: OldTiming, all: readonly OldTiming[], isLadder: boolean): Timing {
  const { isGauge, role: _, ...kept } = timing;
  const { contender, median } = timing;
  const role = oldRoleOf(timing);
  const [bases = [], label, inLadder] = ROLES.get(role) ?? [];
  const [base] = bases.flatMap((wanted) => all.filter((each) => oldRoleOf(each) === wanted));
  const ownLabel = contender === role ? label : undefined;
  return {
    label: isGauge
      ? `for scale: ${contender}`
      : ((isLadder ? inLadder : ownLabel) ?? contender.replace(/^reference\b/, 'plain JavaScript')),
    buildsOn: base?.contender,
    isWasm: /port|scalar|wasm/.test(role) || /\bwasm\b/.test(contender),
    isForScale: isGauge,
    file: /^(.*) as (?:wasm|JavaScript)/.exec(contender)?.[1],
    ...kept,
    rounds: [median],
  };
}

/** The first release saved no comparisons, so their ranges come from the spreads. */
function comparisonsOf(timings: readonly OldTiming[]): Omit<Comparison, 'verdict'>[] {
  return timings.flatMap((to, index) =>
    timings.slice(0, index).map((of) => {
      const [ratio, margin] = [of.median / to.median, 1.1 * (1 + 2 * (of.spread + to.spread))];
      return { of: of.contender, to: to.contender, ratio, low: ratio / margin, high: ratio * margin };
    }),
  );
}

export function fromFormat1(
  old: OldMeasured & { readonly isUnchecked?: boolean | undefined },
  isLadder = false,
): Measured {
  const { timings, comparisons = comparisonsOf(timings), isUnchecked } = old;
  return {
    timings: timings.map((timing) => migrated(timing, timings, isLadder)),
    // Format 1's ranges were not confidence intervals, so only a wide gap gets a verdict.
    comparisons: comparisons.map((each) => ({
      ...each,
      verdict: isUnchecked ? 'undecided' : verdictOf({ ...each, isConfident: false, ...WIDE_GAPS }),
      hasFewRounds: true,
    })),
  };
}
