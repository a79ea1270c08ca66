// A ladder's result as steps, and the sentence that says what they show.

import type { Comparison, Measured, Role, Timing } from './job.js';
import { speedOf } from './wording.js';

export interface LadderStep {
  readonly label: string;
  /** How many steps it is from plain JavaScript. */
  readonly depth: number;
  readonly timing: Timing;
  /** Its time as a share of the slowest step's. */
  readonly share: number;
  /** Against the step that it builds on. */
  readonly gain: Comparison | undefined;
}

/** A step builds on the last row above it that is one step less deep. */
const STEPS: readonly (readonly [role: Role, buildsOn: Role | undefined, label: string])[] = [
  ['reference', undefined, 'plain JavaScript'],
  ['port', 'reference', 'the same code in wasm, as it stands'],
  ['fast port', 'port', 'with bounds checks and the collector off'],
  ['twin', 'reference', 'a better algorithm, in JavaScript'],
  ['scalar', 'twin', 'that in wasm'],
  ['wasm', 'scalar', 'with SIMD'],
  ['wasm', 'twin', 'that in wasm, with SIMD'],
];

export const isLadder = ({ timings }: Measured): boolean => timings.some(({ role }) => role === 'port');

function between({ timings, comparisons }: Measured, ofRole?: Role, toRole?: Role): Comparison | undefined {
  const [of, to] = [ofRole, toRole].map((wanted) => timings.find(({ role }) => role === wanted)?.contender);
  return comparisons.find((each) => each.of === of && each.to === to);
}

export function stepsOf(result: Measured): LadderStep[] {
  const slowest = Math.max(...result.timings.map(({ median }) => median));
  const steps = new Map<Role | undefined, LadderStep>();
  for (const [role, buildsOn, label] of STEPS) {
    const timing = result.timings.find((each) => each.role === role);
    const before = steps.get(buildsOn);
    if (!timing || steps.has(role) || (buildsOn && !before)) continue;
    const depth = before ? before.depth + 1 : 0;
    steps.set(role, { label, depth, timing, share: timing.median / slowest, gain: between(result, buildsOn, role) });
  }
  return [...steps.values()];
}

export function ladderSentence(result: Measured): string {
  const speed = (of: Role, to: Role, other = ''): string => {
    const comparison = between(result, of, to);
    return comparison ? speedOf(comparison, { other, withInterval: false }) : 'not measured';
  };
  return (
    `On this machine the port is ${speed('reference', 'port', 'plain JavaScript')}, and with two compiler flags ` +
    `${speed('reference', 'fast port')}; the better algorithm is ${speed('reference', 'twin')} without any wasm, and ` +
    `in wasm with SIMD it is ${speed('twin', 'wasm', 'that')}.`
  );
}
