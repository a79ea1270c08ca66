// Results as plain data, and how two of them differ. One value has many types: wasm gives an `Array` for a
// `StaticArray`, a bigint for an `i64`, and 1 for true.

import { describe } from '../../src/base/wording.js';
import { isThenable } from '../timing/sampler.js';

/** Stands for a part of a value that cannot be seen whole, and says what that is. */
interface Hidden {
  readonly hidden: string;
}

/** Every collection is a list, and every other object a map of its fields. */
export type Plain = Leaf | Hidden | ArrayLike<Plain> | Map<string, Plain>;
type Leaf = string | number | bigint | boolean | null | undefined;

const isList = (value: Plain): value is ArrayLike<Plain> => Array.isArray(value) || ArrayBuffer.isView(value);
const isHidden = (value: Plain): value is Hidden => Object.hasOwn(Object(value), 'hidden');

/** The built-in classes whose whole content can be read. */
const OPEN_CLASSES = new Set([Object, Array, Map, Set].map(({ prototype }) => prototype));

/** Whether an object may hold more than its own fields and items show. */
function hasHiddenState(value: object): boolean {
  const prototype = Object.getPrototypeOf(value);
  if (prototype === null || OPEN_CLASSES.has(prototype)) return false;
  const members = Object.getOwnPropertyDescriptors(prototype);
  // A built-in class keeps its state inside, as a class does with #fields or behind getters. What must be freed is
  // an address in wasm.
  return (
    /\[native code\]|[\s.;{}]#[\p{L}_$]/u.test(
      String(Object.hasOwn(prototype, 'constructor') ? prototype.constructor : '[native code]'),
    ) ||
    Object.entries(members).some(([name, { get }]) => get || name === 'free' || name === 'isDeleted') ||
    hasHiddenState(prototype)
  );
}

const DEEPEST = 200;

/** A copy that can go to another process. It is a copy also because the next call may write into the same array. */
export function plainCopy(value: unknown, around = new Set<unknown>()): Plain {
  if (typeof value === 'function' || typeof value === 'symbol') return { hidden: `a ${typeof value}` };
  if (typeof value !== 'object' || value === null) return value as Leaf;
  if (value instanceof Date) return value.getTime();
  if (value instanceof ArrayBuffer) return new Uint8Array(value).slice();
  if (value instanceof DataView) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength).slice();
  if (ArrayBuffer.isView(value)) return Uint8Array.prototype.slice.call(value);
  if (isThenable(value)) return { hidden: 'a promise' };
  if (around.has(value) || around.size > DEEPEST) return { hidden: 'a circle, or objects nested too deeply' };
  const isCollection = Array.isArray(value) || value instanceof Map || value instanceof Set;
  const fields = isCollection ? [] : Object.entries(value);
  const hasUnlistedFields = !isCollection && Reflect.ownKeys(value).length > fields.length;
  if (hasHiddenState(value) || hasUnlistedFields) return { hidden: 'an object with hidden state' };
  const items: unknown[] = isCollection ? Array.from(value as unknown[]) : [];
  if (items.length > 100 && items.every((item) => typeof item === 'number')) return Float64Array.from(items);
  around.add(value);
  const copy = isCollection
    ? items.map((item) => plainCopy(item, around))
    : new Map(fields.map(([key, field]) => [key, plainCopy(field, around)]));
  around.delete(value);
  return copy;
}

/** The leaves and hidden parts of a value, with a typed array that is not empty as one. */
function partsOf(value: Plain): Plain[] {
  if (ArrayBuffer.isView(value)) return value.byteLength > 0 ? [value] : [];
  if (value instanceof Map) return [...value.values()].flatMap(partsOf);
  return Array.isArray(value) ? value.flatMap(partsOf) : [value];
}

export const hiddenIn = (value: Plain): string | undefined => partsOf(value).find(isHidden)?.hidden;
export const isEmpty = (value: Plain): boolean => partsOf(value).every((part) => part === undefined);

export interface Tolerance {
  readonly absolute: number;
  /** As a share of the smaller number, unless both are whole. */
  readonly relative: number;
}

export const EXACT: Tolerance = { absolute: 0, relative: 0 };

/** An `f32` has about seven digits. */
export const toleranceOf = (absolute = 0): Tolerance => ({ absolute, relative: 1e-5 });

export interface Difference {
  /** The first place, such as `[3].x`, or nothing for the whole result. */
  readonly place: string;
  readonly values: readonly [string, string];
  /** How many values differ. */
  count: number;
  /** The largest gap between two of them. NaN if some are no numbers. */
  largest: number;
}

export interface Differences {
  /** By field, such as `[].x`. The items of a long list are one field. */
  readonly fields: Map<string, Difference>;
  /** How many values were compared. */
  compared: number;
}

/** A list this short is more like a record, such as a time beside a sum. */
const LONGEST_TUPLE = 4;

type Numeric = number | bigint | boolean;
const isNumeric = (value: Plain): value is Numeric => ['number', 'bigint', 'boolean'].includes(typeof value);

function gapBetween(a: Numeric, b: Numeric): number {
  const areWhole = [a, b].every((each) => typeof each !== 'number' || Number.isInteger(each));
  return Math.abs(areWhole ? Number(BigInt(a) - BigInt(b)) : Number(a) - Number(b));
}

function areClose(a: Numeric, b: Numeric, { absolute, relative }: Tolerance): boolean {
  const gap = gapBetween(a, b);
  if (typeof a === 'boolean' || typeof b === 'boolean') return gap === 0;
  if (gap <= absolute) return true;
  if (typeof a !== 'number' || typeof b !== 'number' || [a, b].every(Number.isSafeInteger)) return false;
  return gap / Math.min(Math.abs(a), Math.abs(b)) <= relative;
}

function shown(a: Plain, b: Plain, place: string): Pick<Difference, 'place' | 'values'> {
  if (typeof a === 'string' && typeof b === 'string') {
    let same = 0;
    while (a[same] === b[same]) same++;
    // Long texts would otherwise be shown alike.
    if (same > 30) return shown(a.slice(same), b.slice(same), `${place}.slice(${same})`);
  }
  const named = (value: Plain): string => {
    if (isList(value)) return `a list of ${value.length}`;
    return value === undefined ? 'nothing' : value instanceof Map ? 'an object' : describe(value);
  };
  return { place, values: [named(a), named(b)] };
}

/** A hidden part differs from nothing, since nothing was seen of it. */
export function differencesOf(first: Plain, second: Plain, tolerance: Tolerance): Differences {
  const found: Differences = { fields: new Map(), compared: 0 };
  function visit(a: Plain, b: Plain, place: string, field: string): void {
    if (isList(a) && isList(b) && a.length === b.length) {
      for (let index = 0; index < a.length; index++) {
        if (a[index] === b[index]) found.compared++;
        else visit(a[index], b[index], `${place}[${index}]`, `${field}[${a.length > LONGEST_TUPLE ? '' : index}]`);
      }
    } else if (a instanceof Map && b instanceof Map) {
      for (const key of new Set([...a.keys(), ...b.keys()]))
        visit(a.get(key), b.get(key), `${place}.${key}`, `${field}.${key}`);
    } else if (!isHidden(a) && !isHidden(b)) {
      found.compared++;
      const areNumbers = isNumeric(a) && isNumeric(b);
      if (Object.is(a, b) || (areNumbers && areClose(a, b, tolerance))) return;
      const difference = found.fields.get(field) ?? { ...shown(a, b, place), count: 0, largest: 0 };
      difference.count++;
      difference.largest = Math.max(difference.largest, areNumbers ? gapBetween(a, b) : Number.NaN);
      found.fields.set(field, difference);
    }
  }
  visit(first, second, '', '');
  return found;
}

export const firstDifference = (a: Plain, b: Plain, tolerance: Tolerance): Difference | undefined =>
  differencesOf(a, b, tolerance).fields.values().next().value;
