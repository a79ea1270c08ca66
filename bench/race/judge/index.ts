// The judge decides which rows of a job may be timed and compared. It is the one check of every race: users' code,
// solvers, commands and deepgrid's own jobs. It starts no process, and runs in browsers too.

import type { Timing } from '../../timing/result.js';
import type { Difference } from './differences.js';
import { findFirstCallWork, isSteady } from './inputs.js';
import { compareWithKnown, withoutCells } from './known.js';
import { compareRows } from './rows.js';
import type { JobFailure, Judgement, Problem, Rules, Sample, Stop } from './sample.js';
import { hasContent, hiddenIn } from './snapshot.js';
import { describeDropped, placeOf, stopProblem } from './wording.js';

/**
 * A row that the user named fails the job. A row that deepgrid added is dropped, with one exception: if a source runs
 * as JavaScript and computes something else, the user needs to know.
 */
const mayDrop = ({ origin }: Sample, { kind }: Problem): boolean =>
  origin === 'faster flags' || (origin === 'as JavaScript' && kind === 'no result');

function settle(problems: ReadonlyMap<Sample, Problem>): { failure: JobFailure | undefined; notes: string[] } {
  const dropped = [...problems].filter((entry) => mayDrop(...entry));
  const fatal = [...problems].filter((entry) => !mayDrop(...entry));
  const [, problem] = fatal.find(([{ origin }]) => origin === 'named') ?? fatal.at(0) ?? [];
  return { failure: problem?.failure, notes: dropped.map(([row, { cause }]) => describeDropped(row, cause)) };
}

function findUncomparable(rows: readonly Sample[]): string | undefined {
  const results = rows.flatMap((row) => row.results);
  const hidden = results.map(hiddenIn).find(Boolean);
  if (hidden) return `the result holds ${hidden}, which cannot be compared. Have the call return plain values`;
  if (results.some(hasContent)) return undefined;
  const what = results.some(({ root }) => Number.isNaN(root)) ? 'NaN' : 'no value';
  return `the call returns ${what}, so there is nothing to compare. Have the call return what it computed`;
}

/** Before the timing. */
export function judgeSamples<Row extends Sample>(samples: readonly Row[], rules: Rules): Judgement<Row> {
  const rows: Row[] = [];
  const problems = new Map<Sample, Problem>();
  const [doubts, notes]: [(string | undefined)[], string[]] = [[], []];
  for (const sample of samples) {
    let finding: { problem?: Problem; doubt?: string | undefined; note?: string };
    if (rules.known) finding = compareWithKnown(sample, samples, rules);
    else if (sample.stop) finding = { problem: stopProblem(sample.id, rules.job, sample.stop) };
    else finding = compareRows(rows[0] ?? sample, sample, rules);
    if (finding.problem) problems.set(sample, finding.problem);
    else {
      rows.push(sample);
      doubts.push(finding.doubt);
      notes.push(...(sample.notes ?? []), ...(finding.note ? [finding.note] : []));
    }
  }
  const { failure, notes: dropped } = settle(problems);
  const doubt = rules.known
    ? undefined
    : (findUncomparable(rows) ?? [...doubts, ...rows.map(findFirstCallWork)].find(Boolean));
  return { rows, failure, doubt, notes: [...new Set([...notes, ...dropped])] };
}

/** What happened to the rows while they were timed, by their ids. */
export interface TimingEvents {
  readonly stops: ReadonlyMap<string, Stop>;
  /** How a row's result after the timing differed from the result of its first call. */
  readonly drifts: ReadonlyMap<string, Difference>;
}

/** A shorter call was cached, optimised away, or is too small to compare. */
const SHORTEST_MILLISECONDS = 30e-6;

function driftProblem({ id }: Sample, { job }: Rules, drift: Difference): Problem {
  const cause = `gives ${drift.values[0]}${placeOf(drift)} in its first call, and ${drift.values[1]} once it is warm`;
  const advice = ['It keeps state between calls. Reset that state in each call.'];
  return { ...stopProblem(id, job, { cause, advice }), kind: 'wrong result' };
}

/** After any round of the timing. `timings` may also have rows that were not sampled, such as deepgrid's own. */
export function judgeTimings<Row extends Sample>(
  before: Judgement<Row>,
  timings: readonly Timing[],
  { stops, drifts }: TimingEvents,
  rules: Rules,
): Judgement<Row> {
  const drifted = before.rows.filter(
    (row) => drifts.has(row.id) && !before.doubt && (rules.known || isSteady(row, rules.tolerance)),
  );
  // If every row's result changes over time, no row is to blame. But the rows made different numbers of calls, so they
  // cannot be compared.
  const haveAllDrifted = timings.every(({ contender }) => drifted.some(({ id }) => id === contender));
  const problems = new Map<Sample, Problem>();
  for (const row of before.rows) {
    const [stop, drift] = [stops.get(row.id), drifts.get(row.id)];
    if (stop) problems.set(row, stopProblem(row.id, rules.job, { ...stop, cause: withoutCells(stop.cause) }));
    else if (drift && drifted.includes(row) && !haveAllDrifted) problems.set(row, driftProblem(row, rules, drift));
  }
  const { failure, notes } = settle(problems);
  const rows = before.rows.filter((row) => !problems.has(row));

  const left = timings.filter(({ contender }) => ![...problems.keys()].some(({ id }) => id === contender));
  const tiny = left.find(
    ({ contender, median }) =>
      median < SHORTEST_MILLISECONDS && !rows.some(({ id, cachesAnswers }) => id === contender && cachesAnswers),
  );
  const doubts = [
    before.doubt,
    haveAllDrifted && 'every row’s result changes after many calls. Reset the state in each call',
    tiny &&
      `a call of ${tiny.contender} takes under 30 ns, so it was cached, optimised away or is too small to compare. Give it more work, and clear any cache in the call`,
    left.length < 2 && 'there is only one row, so there is nothing to compare it with. Give a second file',
  ];
  return { rows, failure, doubt: doubts.find(Boolean) || undefined, notes: [...before.notes, ...notes] };
}
