// The four steps of one job of a race: collect samples, judge them, time the rows that pass, and report.

import { printable } from '../../src/base/wording.js';
import { EXIT, Failure } from '../../src/shell/failure.js';
import { compare, type Pair, undecidedPairs } from '../timing/compare.js';
import { gateChecks } from '../timing/gate.js';
import type { Measured, Row, Timing } from '../timing/result.js';
import type { Budget, RoundOptions } from '../timing/rounds.js';
import type { Difference } from './judge/differences.js';
import { judgeSamples, judgeTimings } from './judge/index.js';
import type { JobFailure, Judgement, Rules, Sample, Stop } from './judge/sample.js';

export interface Explanation {
  readonly sentences: readonly string[];
  readonly advice: readonly (readonly string[])[];
}

export interface TimingOptions extends RoundOptions {
  onDrift(row: Row, difference: Difference): void;
}

/** How to take each step, for rows that are builds of files or for rows that are commands. */
export interface JobSteps<Collected extends Sample> {
  readonly rules: Rules;
  /** The value of --fail-if-slower. */
  readonly gate?: number | undefined;
  collect(): Promise<Collected[]>;
  /** The rows to time, given those that passed. */
  rowsOf(passed: readonly Collected[]): Row[];
  time(rows: readonly Row[], passed: readonly Collected[], options: TimingOptions): Promise<Timing[]>;
  /** The first notes of a job that has a verdict: what was found of the results. */
  describeResults(passed: readonly Collected[]): string[];
  explain?(measured: Measured, passed: readonly Collected[], budget: Budget): Promise<Explanation>;
  /** What an error during the timing means for a row. It throws an error that is not the row's fault. */
  stopOf(row: Collected, error: unknown): Stop;
}

export class JobFailed extends Failure {
  /** Lines that may quote the puzzle input, and so are never saved. */
  readonly details: readonly string[] | undefined;

  constructor({ lines, details, isUnreadable }: JobFailure) {
    super(isUnreadable ? EXIT.badInput : EXIT.different, lines.join('\n'));
    this.details = details;
  }
}

export async function raceJob<Collected extends Sample>(steps: JobSteps<Collected>, budget: Budget): Promise<Measured> {
  const { rules, gate } = steps;
  const sampled = judgeSamples(await steps.collect(), rules);
  if (sampled.failure) throw new JobFailed(sampled.failure);

  const events = { stops: new Map<string, Stop>(), drifts: new Map<string, Difference>() };
  const sampleOf = ({ contender }: Row): Collected | undefined => sampled.rows.find(({ id }) => id === contender);
  /** Without the rows that were dropped. The first row of a file may have changed, and so what the others build on. */
  const remaining = (timings: readonly Timing[], { rows }: Judgement<Collected>): Timing[] =>
    steps
      .rowsOf(rows)
      .flatMap((row) => timings.flatMap((each) => (each.contender === row.contender ? { ...each, ...row } : [])));
  // The time of a solver that caches its answers is that of a cache hit.
  const comparable = (timings: readonly Timing[]): Timing[] => timings.filter((row) => !sampleOf(row)?.cachesAnswers);

  function openPairs(timings: readonly Timing[]): readonly Pair[] {
    const judgement = judgeTimings(sampled, timings, events, rules);
    if (judgement.failure || judgement.doubt) return [];
    const rows = comparable(remaining(timings, judgement));
    if (gate === undefined) return undecidedPairs(rows, budget);
    return gateChecks(rows, gate, budget).flatMap(({ pair, outcome }) => (outcome === 'undecided' ? [pair] : []));
  }
  const timed = await steps.time(steps.rowsOf(sampled.rows), sampled.rows, {
    ...budget,
    openPairs,
    onDrift: (row, difference) => events.drifts.set(row.contender, difference),
    onFailure(row, error) {
      const sample = sampleOf(row);
      if (!sample) throw error;
      events.stops.set(row.contender, steps.stopOf(sample, error));
    },
  });

  const judgement = judgeTimings(sampled, timed, events, rules);
  const { rows, failure, doubt, notes } = judgement;
  if (failure) throw new JobFailed(failure);
  const timings = remaining(timed, judgement);
  const measured = doubt
    ? { timings, comparisons: [], isUnchecked: true }
    : { timings, comparisons: compare(comparable(timings), budget) };
  const { sentences = [], advice = [] } = (await steps.explain?.(measured, rows, budget)) ?? {};
  return {
    ...measured,
    notes: [...(doubt ? [`Unchecked: ${doubt}.`] : steps.describeResults(rows)), ...notes, ...sentences].map(printable),
    advice: advice.length > 0 ? advice.map((lines) => lines.map(printable)) : undefined,
  };
}
