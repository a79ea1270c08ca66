// Whether the rows of a race do the same work. Each row is tried in a fresh child, and earns its place by what is seen
// of it: the same results as the first row, call for call, from data that stays alike, with nothing hidden.

import { EXIT, Failure } from '../../src/shell/failure.js';
import { NoResult } from '../hosts/session.js';
import { aboutExports, aboutGaps, causesFor, HOW_TO_PICK, nextSteps } from './advice.js';
import { type Build, hasFasterFlags, isExtra } from './build.js';
import type { Trial } from './child/methods.js';
import type { Entry } from './entry.js';
import { aboutDropped, inChild, type Loaded } from './loading.js';
import type { Race } from './plan.js';
import { type Difference, differencesOf, EXACT, firstDifference, hiddenIn, isEmpty, toleranceOf } from './values.js';

export interface Tried extends Loaded, Trial {
  readonly entry: Entry;
}

export interface Checked {
  /** The rows to time. */
  readonly rows: readonly Tried[];
  /** Why nothing proves that they do the same work, and what to change. */
  readonly doubt: string | undefined;
  /** How well the results agree, where there is no doubt. */
  readonly agreement: string;
  /** Of the extra builds that dropped out. */
  readonly dropped: readonly string[];
}

type Task = Pick<Entry, 'job' | 'size'>;

export const placeOf = ({ place }: Pick<Difference, 'place'>): string => place && ` in result${place}`;

/** A file that the user named gets no row. */
export function noRow({ build, arities }: Loaded, { job, size }: Task, error: NoResult): Failure {
  const isUnknownName = /is not defined|is not a function|find variable|is undefined/.test(error.message);
  const lacksSize = size === undefined && /\bsize is not defined|variable: size\b/.test(error.message);
  const steps = [...nextSteps(build, error), ...(lacksSize ? ['Give the sizes with --sizes.'] : [])];
  const lines = [
    `${build.id} gets no time for ${job.name}: it ${error.message}.`,
    ...aboutExports(build, [...arities.keys()]),
    ...(steps.length === 0 && isUnknownName ? HOW_TO_PICK : steps),
  ];
  return new Failure(EXIT.different, lines.join('\n'));
}

async function tryOut(race: Race, loaded: Loaded, task: Task): Promise<Tried> {
  const entry = { ...task, code: loaded.code, jobs: race.module, tolerance: race.flags.tolerance };
  return { ...loaded, entry, ...(await inChild(race, (call) => call('trial', entry))) };
}

export const isSteady = ({ results, entry }: Tried): boolean =>
  results.every((result) => !firstDifference(results[0], result, toleranceOf(entry.tolerance)));

const changesInput = ({ inputs }: Tried): boolean => inputs.some(({ objects }) => objects !== inputs[0].objects);

/** Why the later calls of two rows work on different data, if they do. */
function aboutInput(first: Tried, other: Tried): string | undefined {
  const [changer, rest] = changesInput(first) ? [first, other] : [other, first];
  if (!changesInput(changer)) return undefined;
  const areEqual = (call: number): boolean =>
    !firstDifference(first.inputs[call].objects, other.inputs[call].objects, toleranceOf(first.entry.tolerance));
  if (changesInput(rest) && (!areEqual(0) || areEqual(1))) return undefined;
  // A row that is handed only addresses shows by its changing results that its data moves on too.
  if (rest.inputs[0].objects.length === 0 && !isSteady(rest)) return undefined;
  const name = changer.inputs[0].name ?? 'f';
  return (
    `the later calls of ${changer.build.id} get other data than its first, and those of ${rest.build.id} do not get ` +
    `the same. Give each call a copy of its own, as in () => contender.${name}(input.slice()), or new Set(input)`
  );
}

/** The fields of the results that change from one fresh child to the next, as a time does. */
async function varyingFields(race: Race, rows: readonly Tried[]): Promise<Map<string, Build>> {
  const varying = new Map<string, Build>();
  for (const row of [...rows, ...rows]) {
    const again = await tryOut(race, row, row.entry).catch(() => row);
    for (const [call, result] of row.results.entries())
      for (const field of differencesOf(result, again.results[call], EXACT).fields.keys())
        varying.set(field, row.build);
  }
  return varying;
}

interface Mismatch {
  readonly call: number;
  readonly differences: readonly Difference[];
  readonly compared: number;
}

function mismatchOf(
  first: Tried,
  other: Tried,
  calls: number,
  varying = new Map<string, Build>(),
): Mismatch | undefined {
  for (let call = 0; call < calls; call++) {
    const { fields, compared } = differencesOf(
      first.results[call],
      other.results[call],
      toleranceOf(first.entry.tolerance),
    );
    const differences = [...fields].flatMap(([field, difference]) => (varying.has(field) ? [] : difference));
    if (differences.length > 0) return { call, differences, compared };
  }
  return undefined;
}

function differ(first: Tried, other: Tried, { call, differences, compared }: Mismatch): Failure {
  const [{ values, place }] = differences;
  const unsteady = [first, other].filter((row) => !isSteady(row)).map(({ build }) => build.id);
  const lines = [
    `the results of ${first.entry.job.name} differ${placeOf({ place })}${call > 0 ? ` at call ${call + 1}` : ''}, so it has no times:`,
    `  ${first.build.id} gives ${values[0]}`,
    `  ${other.build.id} gives ${values[1]}`,
    ...aboutGaps(differences, compared),
    ...(call > 0 && unsteady.length === 1
      ? [`The first call agreed, so ${unsteady[0]} keeps state from one call to the next. Reset it in each call.`]
      : causesFor([first.build, other.build].filter(() => first.usesWasm !== other.usesWasm))),
  ];
  return new Failure(EXIT.different, lines.join('\n'));
}

function aboutUnseen(rows: readonly Tried[]): string | undefined {
  const hidden = rows.flatMap(({ results }) => results.map(hiddenIn)).find(Boolean);
  if (hidden) return `the result holds ${hidden}, which cannot be compared. Have the call return its numbers`;
  if (rows.every(({ results }) => results.every(isEmpty)))
    return 'the call returns nothing, so nothing shows that the rows do the same work. Have it return what it made';
  return undefined;
}

function agreementOf([first, ...others]: readonly Tried[]): string {
  const inexact = others.map(({ results }) => firstDifference(first.results[0], results[0], EXACT)).find(Boolean);
  if (!inexact) return 'The results are the same.';
  const within = first.entry.tolerance ? `within ${first.entry.tolerance}` : 'to 1 part in 100,000';
  return `The results agree ${within}, though not exactly: ${inexact.values.join(' and ')}${placeOf(inexact)}.`;
}

export async function checkJob(race: Race, task: Task): Promise<Checked> {
  const rows: Tried[] = [];
  const dropped: string[] = [];
  const doubts: (string | undefined)[] = [];
  for (const loaded of race.loaded) {
    const row = await tryOut(race, loaded, task).catch((error) => {
      if (!(error instanceof NoResult)) throw error;
      if (!isExtra(loaded.build)) throw noRow(loaded, task, error);
      dropped.push(aboutDropped(loaded.build, error.message));
    });
    if (!row) continue;
    const [first = row] = rows;
    const unlike = aboutInput(first, row);
    // On other data, later calls may well give other results.
    const calls = unlike ? 1 : row.results.length;
    const suspects = hasFasterFlags(row.build) ? [first] : [first, row];
    // Where a row is already known to vary, only a build of another file can show more.
    const isKnown = hasFasterFlags(row.build) && doubts.some(Boolean);
    const varying = !isKnown && mismatchOf(first, row, calls) ? await varyingFields(race, suspects) : undefined;
    const mismatch = varying && mismatchOf(first, row, calls, varying);
    if (mismatch && !hasFasterFlags(row.build)) throw differ(first, row, mismatch);
    if (mismatch) {
      const [difference] = mismatch.differences;
      const [expected, given] = difference.values;
      dropped.push(
        aboutDropped(row.build, `gives ${given}${placeOf(difference)}, where ${first.build.id} gives ${expected}`),
      );
      continue;
    }
    const [[place, build] = []] = varying ?? [];
    const varies = `gives another value${placeOf({ place: place ?? '' })} in every run, as a clock or random numbers do`;
    doubts.push(unlike, build && `${build.id} ${varies}. Have the call return only what is fixed`);
    rows.push(row);
  }
  return { rows, dropped, doubt: aboutUnseen(rows) ?? doubts.find(Boolean), agreement: agreementOf(rows) };
}
