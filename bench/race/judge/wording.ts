// The sentences that several of the judge's rules share.

import { counted, grouped } from '../../../src/base/wording.js';
import type { Difference } from './differences.js';
import type { Problem, Sample, Stop } from './sample.js';

export const portingPage = (section: string): string => `deepgrid's docs/porting.md#${section}`;

export const SAME_SOURCE_MAY_DIFFER = `The same code can compute different values in JavaScript and in wasm. See the table at ${portingPage('what-computes-something-else')}`;

export const placeOf = ({ place }: Pick<Difference, 'place'>): string => place && ` in result${place}`;

/** `cause` starts with a verb. */
export function describeDropped({ origin, id, file }: Pick<Sample, 'origin' | 'id' | 'file'>, cause: string): string {
  if (origin === 'faster flags') return `${id} is left out: it ${cause}.`;
  return `${file} is timed only as wasm, since it does not run as JavaScript: it ${cause}.`;
}

export function stopProblem(id: string, job: string, { cause, advice = [], details, isUnreadable }: Stop): Problem {
  const lines = [`${id} gets no time for ${job}: it ${cause}.`, ...advice];
  return { kind: 'no result', cause, failure: { lines, details, isUnreadable } };
}

/** How many values differ and by how much, and the tolerance that would let them pass. */
export function describeGaps(differences: readonly Difference[], compared: number): string[] {
  const count = differences.reduce((sum, difference) => sum + difference.count, 0);
  const largest = differences.reduce((most, difference) => Math.max(most, difference.largest), 0);
  const howMany =
    compared > 1
      ? `${grouped(count)} of ${counted(compared, 'value')} ${count === 1 ? 'differs' : 'differ'}`
      : 'They differ';
  if (!Number.isFinite(largest)) return compared > 1 ? [`${howMany}.`] : [];
  // Rounded up, so that the figure works as a tolerance.
  const gap = Number.isInteger(largest) ? largest : Number((1.05 * largest).toPrecision(2));
  const ifRounding = gap <= 2 ? ` If that is only rounding, give --tolerance ${gap}.` : '';
  return [`${howMany}, by ${count > 1 || gap !== largest ? 'at most ' : ''}${gap}.${ifRounding}`];
}
