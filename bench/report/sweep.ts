// A job at several sizes, as one table and one sentence.

import { formatTime } from '../../src/common/numbers.js';
import { leadOf } from '../timing/compare.js';
import type { Measured, Point, SweepResult, Timing } from '../timing/result.js';
import type { Section } from './format.js';
import { capitalised, labelOf, sizeIn, speedOf } from './wording.js';

/** Why a job has no verdict at all, in a word. */
export function lackOf({ skipped, failure, isUnchecked }: Measured): string | undefined {
  return (skipped && 'skipped') || (failure && 'failed') || (isUnchecked && 'unchecked') || undefined;
}

/** One of each row that any of the jobs has. */
export function rowsIn(jobs: readonly (Measured | undefined)[]): Timing[] {
  return [...new Map(jobs.flatMap((job) => job?.timings ?? []).map((row) => [row.contender, row])).values()];
}

export function timeOf(job: Measured | undefined, { contender }: Timing): string {
  const timing = job?.timings.find((each) => each.contender === contender);
  return timing ? formatTime(timing.median) : '-';
}

/** Where the lead changes. It speaks only of the sizes at which one side is shown to be ahead. */
export function leadSentence({ points, unit }: SweepResult): string {
  const leaderAt = (point: Point): string | undefined =>
    ({ faster: 'wasm', slower: 'JavaScript' })[String(leadOf(point)?.verdict)];
  const led = points.filter(leaderAt);
  if (led.length === 0) return 'Neither wasm nor JavaScript is shown to lead at any size.';
  const changes = led.slice(1).flatMap((point, index) => {
    if (leaderAt(point) === leaderAt(led[index])) return [];
    return `to ${leaderAt(point)} between ${sizeIn(led[index].size, unit)} and ${sizeIn(point.size, unit)}`;
  });
  if (changes.length > 0) return `The lead changes from ${leaderAt(led[0])} ${changes.join(', and ')}.`;
  if (led.length === points.length) return `The lead never changes: ${leaderAt(led[0])} is ahead at every size.`;
  const sizes = led.map(({ size }) => sizeIn(size, unit)).join(', ');
  return `The lead is not seen to change: ${leaderAt(led[0])} is ahead at ${sizes}, and neither side elsewhere.`;
}

/** Each note once, after the names of the places where it holds, unless that is everywhere. */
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
  // The heads of many builds would make the table too wide, so they leave out the file that the head before names.
  const heads = columns.map((row, index) =>
    row.file && row.file === columns[index - 1]?.file
      ? labelOf(row).replace(/^.* as (?:wasm )?(?=\w)/, '')
      : labelOf(row),
  );
  const rows = points.map((point) => {
    const lead = leadOf(point);
    const verdict = lackOf(point) ?? (lead ? speedOf(lead) : '');
    return [sizeIn(point.size, unit), ...columns.map((row) => timeOf(point, row)), verdict];
  });
  const notes = points.map((point) => (point.skipped ? [`Skipped: ${point.skipped}`] : (point.notes ?? [])));
  return {
    lines: [`${capitalised(title)} [${id}]${where}`],
    head: ['', ...heads, 'best wasm against best JavaScript'],
    rows,
    summary: [
      ...mergedNotes(
        notes,
        rows.map(([size]) => size),
        'At',
      ),
      leadSentence(sweep),
    ],
  };
}
