// How two snapshots differ. Types are compared loosely, since wasm gives an `Array` for a `StaticArray`, a bigint for an
// `i64`, and 1 for true.

import { describe } from '../../../src/base/wording.js';
import { sortedItems } from './order.js';
import { isReference, type Part, type Snapshot, type Value } from './snapshot.js';

/** The largest gap that two numbers may have: the value of --tolerance, or undefined to allow only for rounding. */
export type Tolerance = number | undefined;

export const EXACT = 0;

/** As a share of the smaller number. An `f32` has about seven digits, and an `f64` sixteen. */
const ROUNDING = { f32: 1e-5, f64: 1e-9 };

export interface Difference {
  /** The first place, such as `[3].x`, or nothing for the whole result. */
  readonly place: string;
  readonly values: readonly [string, string];
  /** How many values differ. */
  count: number;
  /** The largest gap between two of them. NaN if some are not numbers. */
  largest: number;
}

export interface Differences {
  /** By field, such as `[].x`. The items of a long list are one field. */
  readonly fields: Map<string, Difference>;
  /** How many values were compared. */
  compared: number;
}

/** A list this short is treated as a record, such as [time, sum], whose items are separate fields. */
const LONGEST_TUPLE = 4;

/** Past this depth, as in a linked list, all values are reported under one path. */
const LONGEST_PLACE = 100;

type Numeric = number | bigint | boolean;
const isNumeric = (value: Value): value is Numeric => ['number', 'bigint', 'boolean'].includes(typeof value);

function gapBetween(a: Numeric, b: Numeric): number {
  const areWhole = [a, b].every((each) => typeof each !== 'number' || Number.isInteger(each));
  return Math.abs(areWhole ? Number(BigInt(a) - BigInt(b)) : Number(a) - Number(b));
}

function areClose(a: Numeric, b: Numeric, tolerance: Tolerance): boolean {
  const gap = gapBetween(a, b);
  if (gap === 0 || typeof a === 'boolean' || typeof b === 'boolean') return gap === 0;
  if (tolerance !== undefined) return gap <= tolerance;
  if (typeof a !== 'number' || typeof b !== 'number' || [a, b].every(Number.isSafeInteger)) return false;
  const mayBeF32 = Math.fround(a) === a || Math.fround(b) === b;
  return gap / Math.min(Math.abs(a), Math.abs(b)) <= (mayBeF32 ? ROUNDING.f32 : ROUNDING.f64);
}

export function describeValue(value: Value, { parts }: Snapshot): string {
  if (!isReference(value)) return value === undefined ? 'nothing' : describe(value);
  const { items, hidden } = parts[value.index];
  return items ? `a list of ${items.length}` : (hidden ?? 'an object');
}

/** Two long strings are shown from where they differ, since their starts would look the same. */
function withoutCommonStart(a: Value, b: Value, place: string): [Value, Value, string] {
  if (typeof a !== 'string' || typeof b !== 'string') return [a, b, place];
  let same = 0;
  while (a[same] === b[same]) same++;
  return same > 30 ? [a.slice(same), b.slice(same), `${place}.slice(${same})`] : [a, b, place];
}

const partAt = (value: Value, { parts }: Snapshot): Part | undefined =>
  isReference(value) ? parts[value.index] : undefined;

const extended = (place: string, step: string): string =>
  place.length < LONGEST_PLACE ? place + step : place.replace(/…?$/, '…');

/** A hidden part never counts as different, because its content was not seen. */
export function differencesOf(first: Snapshot, second: Snapshot, tolerance: Tolerance): Differences {
  const found: Differences = { fields: new Map(), compared: 0 };
  const pending: [a: Part, b: Part, place: string, field: string][] = [];
  const seen = new Set<number>();

  function compareValues(a: Value, b: Value, place: string, field: string): void {
    const [left, right] = [partAt(a, first), partAt(b, second)];
    if (left?.hidden || right?.hidden) return;
    if (left && right && left.items?.length === right.items?.length && isReference(a) && isReference(b)) {
      const key = a.index * second.parts.length + b.index;
      if (!seen.has(key)) pending.push([left, right, place, field]);
      seen.add(key);
      return;
    }
    found.compared++;
    const areNumbers = isNumeric(a) && isNumeric(b);
    if (Object.is(a, b) || (areNumbers && areClose(a, b, tolerance))) return;
    const difference = found.fields.get(field) ?? newDifference(...withoutCommonStart(a, b, place));
    difference.count++;
    difference.largest = Math.max(difference.largest, areNumbers ? gapBetween(a, b) : Number.NaN);
    found.fields.set(field, difference);
  }

  function newDifference(a: Value, b: Value, place: string): Difference {
    return { place, values: [describeValue(a, first), describeValue(b, second)], count: 0, largest: 0 };
  }

  compareValues(first.root, second.root, '', '');
  for (const [a, b, place, field] of pending) {
    const [left, right] =
      a.isUnordered || b.isUnordered ? [sortedItems(a, first), sortedItems(b, second)] : [a.items ?? [], b.items ?? []];
    for (let index = 0; index < left.length; index++) {
      if (left[index] === right[index] && typeof left[index] !== 'object') found.compared++;
      else {
        const itemField = extended(field, `[${left.length > LONGEST_TUPLE ? '' : index}]`);
        compareValues(left[index], right[index], extended(place, `[${index}]`), itemField);
      }
    }
    for (const key of new Set([...(a.fields?.keys() ?? []), ...(b.fields?.keys() ?? [])]))
      compareValues(a.fields?.get(key), b.fields?.get(key), extended(place, `.${key}`), extended(field, `.${key}`));
  }
  return found;
}

export const firstDifference = (a: Snapshot, b: Snapshot, tolerance: Tolerance): Difference | undefined =>
  a === b ? undefined : differencesOf(a, b, tolerance).fields.values().next().value;
