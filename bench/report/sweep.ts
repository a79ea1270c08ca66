// A job at several sizes, as one table and one sentence.

import { capitalised } from '../../src/common/sentences.js';
import { gainOn, headlinesOf, leadOf } from '../timing/compare.js';
import type { Comparison, Measured, Point, SweepResult, Timing } from '../timing/result.js';
import type { Section } from './format.js';
import { labelOf, optionalTime, sizeIn, speedOf } from './wording.js';

/** Why a job has no verdict at all, in a word. */
function lackOf({ skipped, failure, isUnchecked }: Measured): string | undefined {
  return (skipped && 'skipped') || (failure && 'failed') || (isUnchecked && 'unchecked') || undefined;
}

/** Every row that any of the jobs has, listed once. */
export function rowsIn(jobs: readonly (Measured | undefined)[]): Timing[] {
  return [...new Map(jobs.flatMap((job) => job?.timings ?? []).map((row) => [row.contender, row])).values()];
}

export function timeOf(
  job: Measured | undefined,
  { contender }: Timing,
  field: 'median' | 'load' | 'firstCall' = 'median',
): string {
  return optionalTime(job?.timings.find((each) => each.contender === contender)?.[field]) || '-';
}

/** Says between which sizes the lead changes. Sizes at which neither side is shown to be ahead are passed over. */
function leadSentence(
  { points, unit }: SweepResult,
  [first, second]: readonly string[],
  gainAt: (point: Point) => Comparison | undefined,
): string {
  const leaderAt = (point: Point): string | undefined =>
    ({ faster: second, slower: first })[String(gainAt(point)?.verdict)];
  const led = points.filter(leaderAt);
  if (led.length === 0) return `Neither ${second} nor ${first} is shown to lead at any size.`;
  const changes = led.slice(1).flatMap((point, index) => {
    if (leaderAt(point) === leaderAt(led[index])) return [];
    return `to ${leaderAt(point)} between ${sizeIn(led[index].size, unit)} and ${sizeIn(point.size, unit)}`;
  });
  if (changes.length > 0) return `The lead changes from ${leaderAt(led[0])} ${changes.join(', and ')}.`;
  const loser = leaderAt(led[0]) === first ? second : first;
  if (led.length === points.length) return `${leaderAt(led[0])} is ahead of ${loser} at every size.`;
  const sizes = led.map(({ size }) => sizeIn(size, unit)).join(', ');
  return `${leaderAt(led[0])} is ahead of ${loser} at ${sizes}. Neither is shown to lead at the other sizes.`;
}

export function leadSentences(sweep: SweepResult): string[] {
  if (sweep.points.some(({ gate }) => gate)) return [];
  if (sweep.points.some(leadOf)) return [leadSentence(sweep, ['JavaScript', 'wasm'], leadOf).replace(/^wasm/, 'Wasm')];
  const pairs = new Map(sweep.points.flatMap(headlinesOf).map(({ of, to }) => [to, of]));
  return Array.from(pairs, ([to, of]) => leadSentence(sweep, [of, to], (point) => gainOn(point, of, to)));
}

/** What is compared in a column of `headlinesOf`, or the gate. */
export function headlineOf(jobs: readonly Measured[]): string {
  if (jobs.some(({ gate }) => gate)) return 'the gate';
  return jobs.some(leadOf) ? 'the best wasm against the best JavaScript' : 'each file against the first';
}

/** A job's verdict for one cell of a table. A file is named unless the column's head says what is compared. */
export function verdictCell(job: Measured, word: (gain: Comparison) => string): string {
  const cells = headlinesOf(job).map((gain) => (leadOf(job) ? word(gain) : `${gain.to}: ${word(gain)}`));
  return lackOf(job) ?? job.gate ?? cells.join('; ');
}

/** A sweep's table has no room for these. */
function coldTimes({ points, unit }: SweepResult): string[] {
  const point = points.findLast(({ timings }) => timings.some(({ load }) => load !== undefined));
  const listed = (field: 'load' | 'firstCall'): string =>
    point?.timings.map((row) => `${labelOf(row)} ${optionalTime(row[field])}`).join(', ') ?? '';
  return point
    ? [`Time to load: ${listed('load')}.`, `First call at ${sizeIn(point.size, unit)}: ${listed('firstCall')}.`]
    : [];
}

/** Lists each note once. A note that holds only for some sizes or runtimes starts with their names. */
export function mergedNotes(
  notes: readonly (readonly string[])[],
  places: readonly string[],
  preposition: string,
): string[] {
  return [...new Set(notes.flat())].map((note) => {
    const where = places.filter((_, index) => notes[index].includes(note));
    return where.length === places.length ? note : `${preposition} ${where.join(', ')}: ${note}`;
  });
}

export function sweepReport(sweep: SweepResult, where = ''): Section {
  const { id, title, unit, points } = sweep;
  const columns = rowsIn(points).filter(({ isForScale }) => !isForScale);
  // A column's head leaves out its file if the head before names the same file, so that the table stays narrow.
  const heads = columns.map((row, index) =>
    row.file && row.file === columns[index - 1]?.file
      ? labelOf(row).replace(/^.* as (?:wasm )?(?=\w)/, '')
      : labelOf(row),
  );
  const rows = points.map((point) => [
    sizeIn(point.size, unit),
    ...columns.map((row) => timeOf(point, row)),
    verdictCell(point, speedOf),
  ]);
  const notes = points.map((point) => (point.skipped ? [`Skipped: ${point.skipped}`] : (point.notes ?? [])));
  return {
    lines: [`${capitalised(title)} [${id}]${where}`],
    head: ['', ...heads, headlineOf(points)],
    rows,
    summary: [
      ...mergedNotes(
        notes,
        rows.map(([size]) => size),
        'At',
      ),
      ...coldTimes(sweep),
      ...leadSentences(sweep),
    ],
  };
}
