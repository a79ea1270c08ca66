import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import { DeepgridError } from '../../src/index.js';

/** `toEqual` takes seconds over a large typed array. `input` names the case, to reproduce a mismatch from. */
export function expectSame(actual, expected, input = '') {
  expect(isDeepStrictEqual(actual, expected), `the results differ: ${input}`).toBe(true);
}

/** The file still says "earlier", and nothing is left beside it. */
export function expectUntouched(path) {
  expect([readFileSync(path, 'utf8'), readdirSync(dirname(path))]).toEqual(['earlier', [basename(path)]]);
}

/** The `DeepgridError` that a call throws. */
export function errorOf(call) {
  try {
    call();
  } catch (error) {
    if (error instanceof DeepgridError) return error;
    throw error;
  }
  throw new Error('the call was not refused');
}
