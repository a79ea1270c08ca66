// Rows and ratios in words, for the command and the page. A ratio always says how many times as fast something is.

import { formatRatio, formatTime, grouped } from '../../src/common/numbers.js';
import type { Comparison, Measured, Row, Runtime } from '../timing/result.js';

export const labelOf = ({ label, contender }: Row): string => label ?? contender;

export function labelIn({ timings }: Measured, id: string): string {
  return labelOf(timings.find(({ contender }) => contender === id) ?? { contender: id });
}

export const optionalTime = (time: number | undefined): string => (time === undefined ? '' : formatTime(time));

export function runtimeName({ name, version, flags = [] }: Runtime): string {
  return [name, `${name === 'Node' ? 'v' : ''}${version}`, ...flags].join(' ');
}

export const describeRuntime = (runtime: Runtime): string => `${runtimeName(runtime)} (${runtime.engine})`;

export const sizeIn = (size: number, unit: string): string =>
  unit ? `${grouped(size)} ${size === 1 ? unit.replace(/s\b/, '') : unit}` : `size ${grouped(size)}`;

interface SpeedOptions {
  /** The row that it is compared with, unless that is plain from the place. */
  readonly other?: string;
  readonly withInterval?: boolean;
}

/** Such as "6.1× as fast as plain JavaScript (5.4 to 6.9)", whatever the verdict. */
export function figureOf(
  { ratio, low, high, hasFewRounds }: Comparison,
  { other, withInterval = true }: SpeedOptions = {},
): string {
  const interval = [low, high].map((end) => formatRatio(end).slice(0, -1)).join(' to ');
  return `${formatRatio(ratio)} as fast${other ? ` as ${other}` : ''}${withInterval && !hasFewRounds ? ` (${interval})` : ''}`;
}

const undecided = ({ hasFewRounds }: Comparison): string => (hasFewRounds ? 'undecided (too few rounds)' : 'undecided');

/** What a comparison says of its row `to`, for a table. */
export function speedOf(comparison: Comparison, options: SpeedOptions = {}): string {
  if (comparison.verdict === 'same') return `the same${options.other ? ` as ${options.other}` : ''}, within 2%`;
  return `${comparison.verdict === 'undecided' ? `${undecided(comparison)}: ` : ''}${figureOf(comparison, options)}`;
}

/** The same as the end of a sentence, such as "is 6.1× as fast". */
export function predicateOf(comparison: Comparison | undefined, options: SpeedOptions = {}): string {
  if (!comparison) return 'was not measured';
  if (comparison.verdict === 'undecided')
    return `may be ${figureOf(comparison, options)}, which is ${undecided(comparison)}`;
  return `is ${speedOf(comparison, options)}`;
}

export const IF_UNDECIDED =
  'An undecided result needs more rounds. Leave out --quick, or allow more seconds with --max-time.';

export const WIDE_GAP_ASSUMPTION =
  'A ratio with no interval had too few rounds for one. Its verdict assumes that noise alone never doubles a time.';
