// Rows and ratios in words that need no key, for the command and the page.

import { verdictOf } from './compare.js';
import type { Comparison, Timing } from './job.js';
import type { Setting } from './run.js';
import { formatRatio } from './units.js';

/** The names of contenders are fixed by the saved runs. These are what people see. */
const LABELS = new Map([
  ['reference', 'plain JavaScript'],
  ['reference, step by step', 'plain JavaScript, step by step'],
  ['twin', 'tuned JavaScript'],
  ['wasm', 'deepgrid’s wasm'],
]);

export const labelOf = (contender: string): string => LABELS.get(contender) ?? contender;

export const rowLabelOf = ({ contender, role }: Timing): string =>
  role === 'yardstick' ? `for scale: ${contender}` : labelOf(contender);

export const capitalised = (text: string): string => text.replace(/^./, (first) => first.toUpperCase());

export function runtimeName({ runtime: { name, version, flags = [] } }: Setting): string {
  return [name, `${name === 'Node' ? 'v' : ''}${version}`, ...flags].join(' ');
}

export const describeRuntime = (setting: Setting): string => `${runtimeName(setting)} (${setting.runtime.engine})`;

/** The same comparison, seen from the other contender. */
export function reversed({ kind, of, to, ratio, low, high }: Comparison): Comparison {
  return { kind, of: to, to: of, ratio: 1 / ratio, low: 1 / high, high: 1 / low };
}

const intervalOf = ({ low, high }: Comparison): string =>
  `${formatRatio(low).slice(0, -1)} to ${formatRatio(high).slice(0, -1)}`;

/**
 * What a comparison says of its contender `to`, such as "6.1× as fast as plain JavaScript (5.4 to 6.9)". `other` names
 * the contender that it is compared with, unless that is plain from the place.
 */
export function speedOf(comparison: Comparison, { other = '', withInterval = true } = {}): string {
  const verdict = verdictOf(comparison);
  const shown = comparison.ratio < 1 ? reversed(comparison) : comparison;
  const than = other && ` as ${other}`;
  if (verdict === 'close') return `about as fast${than}`;
  const figure = `${formatRatio(shown.ratio)} as ${shown === comparison ? 'fast' : 'slow'}${than}`;
  if (verdict === 'noisy') return `too noisy to say: perhaps ${figure}${withInterval ? ` (${intervalOf(shown)})` : ''}`;
  return withInterval ? `${figure} (${intervalOf(shown)})` : figure;
}
