// Compares a row with the first row, call for call.

import { type Difference, differencesOf, EXACT, firstDifference } from './differences.js';
import { findUnequalInputs, isSteady } from './inputs.js';
import type { Problem, Rules, Sample } from './sample.js';
import { describeGaps, placeOf, SAME_SOURCE_MAY_DIFFER } from './wording.js';

/** The fields of the results that change from one fresh child to the next, as a time does, each with its row's id. */
function varyingFields(rows: readonly Sample[]): Map<string, string> {
  const varying = new Map<string, string>();
  for (const { id, results, repeats = [] } of rows)
    for (const again of repeats)
      for (const [call, result] of again.entries())
        for (const field of differencesOf(results[call], result, EXACT).fields.keys()) varying.set(field, id);
  return varying;
}

/** The row that returned a negative number where the other row returned the same 32 bits as an unsigned number. */
function signedRow(rows: readonly Sample[], { values }: Difference): Sample | undefined {
  const numbers = values.map(Number);
  return rows.find(
    ({ usesWasm }, side) => usesWasm && numbers[side] < 0 && numbers[side] + 2 ** 32 === numbers[1 - side],
  );
}

function likelyCause(first: Sample, other: Sample, call: number, difference: Difference, rules: Rules): string[] {
  const unsteady = [first, other].filter((row) => !isSteady(row, rules.tolerance));
  if (call > 0 && unsteady.length === 1)
    return [`The first call agreed, so ${unsteady[0].id} keeps state between calls. Reset that state in each call.`];
  if (signedRow([first, other], difference))
    return ['These are the same 32 bits: a u32 from wasm arrives in JavaScript signed. Add >>> 0 to the call.'];
  const isPort = first.usesWasm !== other.usesWasm && (first.isAssemblyScript || other.isAssemblyScript);
  return isPort ? [SAME_SOURCE_MAY_DIFFER] : [];
}

export function compareRows(
  first: Sample,
  other: Sample,
  rules: Rules,
): { problem?: Problem; doubt?: string | undefined } {
  const unequalInputs = findUnequalInputs(first, other, rules.tolerance);
  const varying = varyingFields([first, other]);
  // Later calls that get different data may well give different results.
  for (const [call, result] of other.results.slice(0, unequalInputs ? 1 : undefined).entries()) {
    if (result === first.results[call]) continue;
    const { fields, compared } = differencesOf(first.results[call], result, rules.tolerance);
    const differences = [...fields].flatMap(([field, difference]) => (varying.has(field) ? [] : difference));
    if (differences.length === 0) continue;
    const [difference] = differences;
    const [expected, given] = difference.values;
    const lines = [
      `the results of ${rules.job} differ${placeOf(difference)}${call > 0 ? ` at call ${call + 1}` : ''}, so it has no times:`,
      `  ${first.id} gives ${expected}`,
      `  ${other.id} gives ${given}`,
      ...describeGaps(differences, compared),
      ...likelyCause(first, other, call, difference, rules),
    ];
    const cause = `gives ${given}${placeOf(difference)}, where ${first.id} gives ${expected}`;
    return { problem: { kind: 'wrong result', cause, failure: { lines } } };
  }
  const [[place, id] = []] = varying;
  const varies = `${id} gives a different value${placeOf({ place: place ?? '' })} in every run, as a clock or random numbers do`;
  return { doubt: unequalInputs ?? (id && `${varies}. Have the call return only values that are deterministic`) };
}

export function describeAgreement([first, ...others]: readonly Sample[], { tolerance }: Rules): string {
  const inexact = others.map(({ results }) => firstDifference(first.results[0], results[0], EXACT)).find(Boolean);
  if (!inexact) return 'The results are the same.';
  const within = tolerance === undefined ? 'apart from rounding' : `within ${tolerance}`;
  return `The results agree ${within}: for example ${inexact.values.join(' and ')}${placeOf(inexact)}.`;
}
