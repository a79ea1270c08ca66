// From a job and a contender's exports to the call to time.

import { randomBits } from '../../../src/common/random.js';
import type { Call } from '../../timing/sampler.js';
import { compileExpression, type Entry } from '../entry.js';
import { type Exports, namesIn } from './load.js';

/** Seeds `Math.random`, so that every contender's child makes the same input. */
export async function withSeededRandom<Result>(run: () => Result): Promise<Awaited<Result>> {
  const { random } = Math;
  const next = randomBits(1);
  let isSeeded = true;
  Math.random = () => (isSeeded ? next() / 2 ** 32 : random());
  try {
    return await run();
  } finally {
    [isSeeded, Math.random] = [false, random];
  }
}

/** An export may have any name, such as `default`. */
function canBeVariable(name: string): boolean {
  try {
    return /^[\w$]+$/.test(name) && Boolean(compileExpression('0', [name]));
  } catch {
    return false;
  }
}

/** A solver's parts may be the methods of an object that is its default export. */
export const ownerOf = (exports: Exports, name: string): Exports =>
  Object(exports.default)[name] ? (exports.default as Exports) : exports;

export async function setUp(
  { job: { name, expression, text }, size }: Entry,
  jobs: Exports,
  contender: Exports,
): Promise<Call> {
  if (text !== undefined) {
    const owner = ownerOf(contender, name);
    const solve = owner[name] as (text: string) => unknown;
    return () => solve.call(owner, text);
  }
  if (expression !== undefined) {
    const scope = new Map(namesIn(contender).flatMap((each) => (canBeVariable(each) ? [[each, contender[each]]] : [])));
    if (size !== undefined) scope.set('size', size);
    return compileExpression(expression, [...scope.keys()])(...scope.values());
  }
  const call = await withSeededRandom(() =>
    (jobs[name] as (contender: Exports, size?: number) => unknown)(contender, size),
  );
  if (typeof call !== 'function')
    throw new TypeError(`the job ${name} must return the call to time, as in: return () => contender.${name}(input)`);
  return call as Call;
}
