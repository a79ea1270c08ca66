import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { inspect, isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import { DeepgridError } from '../../src/index.js';

/** The path to the first place where two values differ, with what each has there. */
export function firstDifference(actual, expected, path = 'result') {
  if (Object(actual) === actual && Object(expected) === expected) {
    const length = Math.min(actual.length, expected.length);
    if (length >= 0) {
      let index = 0;
      while (index < length && (actual[index] === expected[index] || isDeepStrictEqual(actual[index], expected[index])))
        index++;
      if (index < length) return firstDifference(actual[index], expected[index], `${path}[${index}]`);
      if (actual.length !== expected.length) return firstDifference(actual.length, expected.length, `${path}.length`);
    } else {
      const key = Object.keys({ ...actual, ...expected }).find(
        (name) => !isDeepStrictEqual(actual[name], expected[name]),
      );
      if (key !== undefined) return firstDifference(actual[key], expected[key], `${path}.${key}`);
    }
  }
  const [got, wanted] = [actual, expected].map((value) => inspect(value).slice(0, 200));
  return `${path} is ${got}, not ${wanted}`;
}

/** `toEqual` takes seconds over a large typed array. `input` names the case, to reproduce a mismatch from. */
export function expectSame(actual, expected, input = '') {
  const difference = isDeepStrictEqual(actual, expected) ? undefined : firstDifference(actual, expected);
  expect(difference, input).toBeUndefined();
}

/** The file still says "earlier", and nothing is left beside it. */
export function expectUntouched(path) {
  expect([readFileSync(path, 'utf8'), readdirSync(dirname(path))]).toEqual(['earlier', [basename(path)]]);
}

export function errorOf(call) {
  try {
    call();
  } catch (error) {
    if (error instanceof DeepgridError) return error;
    throw error;
  }
  throw new Error('the call was not refused');
}

/** The exit status that the command gives for a check. */
export function statusOf(check) {
  try {
    return check().same ? 0 : 3;
  } catch (error) {
    if (error.name !== 'DeepgridError') throw error;
    return 1;
  }
}
