// Checks on arguments, which may come from plain JavaScript.

import { DeepgridError } from './errors.js';
import { describe, grouped } from './wording.js';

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
  throw invalid(name, `a whole number ${range}`, value);
}

/** A whole number whose upper bound is one of `LIMITS`. */
export function checkCount(name: string, value: number, least: number, limit: number, instead?: string): void {
  if (Number.isInteger(value) && value > limit) throw overLimit(`${name} ${value}`, grouped(limit), instead);
  checkInteger(name, value, least);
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
