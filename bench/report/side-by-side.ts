// Several runs side by side: on several runtimes, or saved at different times.

import { formatRatio } from '../../src/common/numbers.js';
import { capitalised } from '../../src/common/sentences.js';
import { leadOf } from '../timing/compare.js';
import type { JobResult } from '../timing/result.js';
import type { Section } from './format.js';
import { CUT_SHORT, closing, METHOD } from './report.js';
import { type BenchmarkRun, measurementsOf } from './run.js';
import { headlineOf, mergedNotes, rowsIn, sweepReport, timeOf, verdictCell } from './sweep.js';
import { describeRuntime, labelIn, labelOf, runtimeName, speedOf } from './wording.js';

/** Each run is named after its runtime. Runs on the same runtime also get a number. */
function runNames(runs: readonly BenchmarkRun[]): string[] {
  const names = runs.map(({ runtime }) => runtimeName(runtime));
  return names.map((name, index) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name}, run ${index + 1}`,
  );
}

/** A job, and what each run found for it. */
type Across = readonly [job: JobResult, results: readonly (JobResult | undefined)[]];

function byJob(runs: readonly (readonly JobResult[])[]): Across[] {
  const jobs = new Map(runs.flat().map((job) => [job.id, job]));
  return Array.from(jobs, ([id, job]) => [job, runs.map((results) => results.find((each) => each.id === id))]);
}

const cellOf = (result: JobResult | undefined): string =>
  (result && verdictCell(result, ({ ratio, verdict }) => `${formatRatio(ratio)}, ${verdict}`)) || '-';

const TIMES: readonly (readonly ['median' | 'load' | 'firstCall', label?: string])[] = [
  ['median'],
  ['load', '  load'],
  ['firstCall', '  first call'],
];

function detailOf([{ id, title }, results]: Across, names: readonly string[]): Section {
  const rows = rowsIn(results).flatMap((row) =>
    TIMES.slice(0, row.load === undefined ? 1 : undefined).map(([field, label = labelOf(row)]) => [
      label,
      ...results.map((result) => timeOf(result, row, field)),
      '',
    ]),
  );
  const notesOf = (result: JobResult | undefined): readonly string[] => {
    const lead = result && !result.notes && leadOf(result);
    if (!lead) return result?.notes ?? [];
    return [`${labelIn(result, lead.to)}: ${speedOf(lead, { other: labelIn(result, lead.of) })}.`];
  };
  const summary = mergedNotes(results.map(notesOf), names, 'On');
  return { lines: [`${capitalised(title)} [${id}]`], head: ['', ...names, ''], rows, summary };
}

/** `paths` are the files that the runs were read from. */
export function sideBySide(runs: readonly BenchmarkRun[], paths: readonly string[] = []): Section[] {
  const names = runNames(runs);
  const settings = runs.map(({ runtime, cpu, cores, inputHash, isCutShort }, index) => [
    names[index],
    `${paths[index] ? `${paths[index]}: ` : ''}${describeRuntime(runtime)} on ${cpu}, ${cores} cores, input ${inputHash}.${isCutShort ? ` ${CUT_SHORT}` : ''}`,
  ]);
  return [
    {
      lines: [`Each cell shows ${headlineOf(runs.flatMap(measurementsOf))}. A ratio above 1 means faster.`],
      head: ['', ...names, ''],
      rows: byJob(runs.map(measurementsOf)).map(([job, results]) => [job.title, ...results.map(cellOf), '']),
    },
    { lines: [], head: ['run', 'machine'], rows: settings, summary: [METHOD] },
    ...byJob(runs.map((run) => run.jobs)).map((across) => detailOf(across, names)),
    ...runs.flatMap(({ sweeps }, run) => sweeps.map((sweep) => sweepReport(sweep, ` on ${names[run]}`))),
    ...closing(runs),
  ];
}
