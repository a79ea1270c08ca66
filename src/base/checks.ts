// Checks on arguments, which may come from plain JavaScript.

import { DeepgridError } from './errors.js';
import { describe, grouped } from './wording.js';

/** A whole number as an argument. */
export type Whole = number | bigint;

type ArrayKind = 'Uint8Array' | 'Uint32Array' | 'Float64Array';

export function invalid(name: string, wanted: string, value: unknown): DeepgridError {
  return new DeepgridError('invalid-argument', `${name} must be ${wanted}, not ${describe(value)}`);
}

export function overLimit(what: string, limit: string, instead?: string): DeepgridError {
  return new DeepgridError('limit-exceeded', `${what} is past the limit of ${limit}${instead ? `; ${instead}` : ''}`);
}

export function checkInteger(name: string, value: number, least: number, most = Number.MAX_SAFE_INTEGER): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  const range = most === Number.MAX_SAFE_INTEGER ? `of at least ${least}` : `from ${least} to ${grouped(most)}`;
  throw invalid(name, typeof value === 'bigint' ? 'of type number' : `a whole number ${range}`, value);
}

/** Anything but a bigint is left as it is, for a check to refuse. */
export const asNumber = (value: Whole): number => (typeof value === 'bigint' ? Number(value) : value);

export function checkedInteger(name: string, value: Whole, least: number, most?: number): number {
  const number = asNumber(value);
  checkInteger(name, number, least, most);
  return number;
}

/** A whole number whose upper bound is one of `LIMITS`. */
export function checkedCount(name: string, value: Whole, least: number, limit: number, instead?: string): number {
  const number = asNumber(value);
  if (Number.isInteger(number) && number > limit) throw overLimit(`${name} ${number}`, grouped(limit), instead);
  return checkedInteger(name, number, least);
}

/** A number past 2^53 is refused, since its last digits are already lost. */
export function checkedBigInt(name: string, value: Whole): bigint {
  if (typeof value === 'bigint' || Number.isSafeInteger(value)) return BigInt(value);
  throw invalid(name, 'a bigint, or a whole number below 2^53', value);
}

/** For work on numbers of about this many bits. The engines of Firefox and Safari stop at 2^20. */
export function withBigInts<Result>(bits: number, work: () => Result): Result {
  try {
    // This fails at once, where the work would fail only after seconds.
    BigInt.asUintN(bits, -1n);
    return work();
  } catch (error) {
    throw error instanceof RangeError ? overLimit('so large a number', 'a bigint in this JavaScript engine') : error;
  }
}

export function checkObject(name: string, value: unknown, wanted = 'an object'): void {
  if (typeof value !== 'object' || value === null) throw invalid(name, wanted, value);
}

export function checkOptions(options: unknown): void {
  if (options !== undefined) checkObject('options', options);
}

export function checkFlag(name: string, value: unknown): void {
  if (value !== undefined && typeof value !== 'boolean') throw invalid(name, 'true or false', value);
}

export function checkCallback(name: string, value: unknown): void {
  if (value !== undefined && typeof value !== 'function') throw invalid(name, 'a function', value);
}

export function checkArray(name: string, value: ArrayLike<number>, kind: ArrayKind, length: number): void {
  if (!isTypedArray(value, kind) || value.length !== length) {
    throw invalid(name, `a ${kind} of length ${length}`, value);
  }
}

/** By tag, since `instanceof` fails for arrays from another realm, such as a test runner's sandbox. */
export function isTypedArray(value: unknown, kind: ArrayKind): boolean {
  return ArrayBuffer.isView(value) && (value as Uint8Array)[Symbol.toStringTag] === kind;
}
