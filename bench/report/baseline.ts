// Compares a run with a saved run. The machine's speed differs between two runs, so a change in one row's time proves
// only a wide gap. A change in the ratio of two rows proves more, since the machine's speed cancels out.

import { formatRatio, formatTime } from '../../src/common/numbers.js';
import { estimateOf, gainOn } from '../timing/compare.js';
import type { JobResult, Measured, Timing } from '../timing/result.js';
import { type Estimate, estimate, type Standard, type Verdict, verdictOf } from '../timing/statistics.js';
import type { Section } from './format.js';
import type { Setting } from './run.js';
import { describeRuntime, labelOf, runtimeName } from './wording.js';

/** The same row in the baseline and now. */
type Match = readonly [before: Timing, now: Timing];

const matchesOf = (earlier: Measured | undefined, later: Measured): Match[] =>
  later.timings.flatMap((now) =>
    (earlier?.timings ?? []).flatMap((before): Match[] => (before.contender === now.contender ? [[before, now]] : [])),
  );

function quotient(a: Estimate, b: Estimate): Estimate {
  const isConfident = a.isConfident && b.isConfident;
  return { ...a, ratio: a.ratio / b.ratio, low: a.low / b.high, high: a.high / b.low, isConfident };
}

/** How many times as fast the row has become. The machine may have changed, so only a wide gap counts. */
function speedUpOf([before, now]: Match, { trustsWideGaps }: Standard = {}): Estimate {
  const speedUp = quotient(estimate(before.rounds), estimate(now.rounds));
  return { ...speedUp, isConfident: false, trustsWideGaps: trustsWideGaps || speedUp.isConfident };
}

/** The builds of one file change together, so their ratios say nothing about the machine's speed. */
const otherCode = ([, row]: Match, matches: readonly Match[]): Match[] =>
  matches.filter(([, other]) => (other.file ?? other.contender) !== (row.file ?? row.contender));

/** A time that changed by less than this factor counts as unchanged. Two changes within this factor count as alike. */
const ALIKE = 1.2;

/** Whether rows of different code have all moved, and all by about as much. */
function haveMovedAlike(matches: readonly Match[]): boolean {
  const speedUps = matches.map((match) => speedUpOf(match).ratio);
  const [least, most] = [Math.min(...speedUps), Math.max(...speedUps)];
  const hasOtherCode = matches.some((match) => otherCode(match, matches).length > 0);
  return hasOtherCode && most < ALIKE * least && (least > ALIKE || most < 1 / ALIKE);
}

function verdictOn(match: Match, matches: readonly Match[], standard: Standard): Verdict {
  const distance = (each: Match): number => Math.abs(Math.log(speedUpOf(each).ratio));
  const [steadiest] = otherCode(match, matches).sort((a, b) => distance(a) - distance(b));
  if (!steadiest) return verdictOf(speedUpOf(match, standard));
  if (haveMovedAlike(matches)) return 'undecided';
  const verdict = verdictOf(
    quotient(estimateOf([steadiest[1], match[1]], 1, standard), estimateOf([steadiest[0], match[0]])),
  );
  // If the ratio of two rows has changed, the change is put down to the row whose own time changed more in that
  // direction.
  if (verdict === 'same') return distance(match) < Math.log(ALIKE) ? verdict : 'undecided';
  const isOwnDoing = distance(match) > distance(steadiest) && speedUpOf(match).ratio > 1 === (verdict === 'faster');
  return isOwnDoing ? verdict : 'undecided';
}

export function withChanges(earlier: Measured | undefined, later: Measured, standard: Standard = {}): Measured {
  const matches = matchesOf(earlier, later);
  const timings = later.timings.map((timing) => {
    const match = matches.find(([, now]) => now === timing);
    if (!match) return timing;
    const verdict = earlier?.isUnchecked || later.isUnchecked ? 'undecided' : verdictOn(match, matches, standard);
    return { ...timing, change: { ratio: timing.median / match[0].median, verdict } };
  });
  return { ...later, timings };
}

export function baselineReport(earlier: Measured | undefined, later: JobResult, where = ''): Section {
  const matches = matchesOf(earlier, later);
  if (!earlier || matches.length === 0) return { lines: [`The baseline has no row of [${later.id}].`] };
  const rows = matches.map(([before, now]) => {
    const steps = [earlier, later].map((run) => gainOn(run, now.buildsOn, now.contender)?.ratio);
    const [was, is] = steps.map((ratio) => (ratio === undefined ? '' : formatRatio(ratio)));
    const change = `${formatRatio(before.median / now.median)} as fast: ${now.change?.verdict}`;
    return [labelOf(now), formatTime(before.median), formatTime(now.median), was, is, change];
  });
  return {
    lines: [`Against the baseline [${later.id}]${where}`],
    head: ['', 'time before', 'now', 'its step before', 'now', 'the row is now'],
    rows,
    summary: haveMovedAlike(matches)
      ? ['Every row’s time changed by about the same factor, so the cause is probably the machine and not the code.']
      : [],
  };
}

export function baselineWarnings(baseline: Setting, now: Setting): string[] {
  const other = baseline.runtime.name === now.runtime.name ? `${now.runtime.name} version` : 'runtime';
  const isOtherRuntime = runtimeName({ ...baseline.runtime, flags: [] }) !== runtimeName({ ...now.runtime, flags: [] });
  return [
    baseline.cpu !== now.cpu && `the baseline ran on another CPU: ${baseline.cpu}`,
    isOtherRuntime && `the baseline ran on another ${other}: ${describeRuntime(baseline.runtime)}`,
    baseline.inputHash !== now.inputHash && 'the baseline ran on other input',
  ].filter((warning) => warning !== false);
}
