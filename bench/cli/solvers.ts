// A user's solver: a module that exports `part1(text)`, `part2(text)` or both.

import { pathToFileURL } from 'node:url';
import { describe } from '../../src/base/wording.js';
import { EXIT, Failure } from '../../src/cli/shell/failure.js';
import type { Part, SolverFile } from './protocol.js';

export const PARTS: readonly Part[] = ['part1', 'part2'];

/** An answer as a number. One that is no whole number is described, and so equals no right answer. */
export type Answer = number | string;

export interface Solver {
  readonly name: string;
  readonly parts: Partial<Record<Part, (text: string) => Answer | Promise<Answer>>>;
}

function answerOf(value: unknown): Answer {
  const isWhole =
    typeof value === 'bigint' || Number.isInteger(value) || (typeof value === 'string' && /^\s*\d+\s*$/.test(value));
  return isWhole ? Number(value) : describe(value);
}

export async function loadSolver({ name, path }: SolverFile): Promise<Solver> {
  const module = await import(pathToFileURL(path).href).catch((error) => {
    throw new Failure(EXIT.badInput, `${name} could not be loaded: ${error}`);
  });
  const parts: Solver['parts'] = {};
  for (const part of PARTS) {
    // CommonJS exports arrive under `default`.
    const owner = part in module ? module : module.default;
    if (typeof owner?.[part] !== 'function') continue;
    parts[part] = (text) => {
      const value = owner[part](text);
      return typeof value?.then === 'function' ? Promise.resolve(value).then(answerOf) : answerOf(value);
    };
  }
  if (Object.keys(parts).length === 0)
    throw new Failure(EXIT.badInput, `${name} exports no function part1(text) or part2(text)`);
  return { name, parts };
}
