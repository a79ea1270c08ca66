// Lets the users' solvers into the benchmark, or says why not.

import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { counted, printable } from '../../src/base/wording.js';
import { checkBugsAnswer, checkFractalAnswer, describeVerdict } from '../../src/check/index.js';
import { causeOf, EXIT, Failure, note } from '../../src/cli/shell/failure.js';
import { show } from '../../src/cli/shell/output.js';
import { parseLayout, parseRulebook } from '../../src/index.js';
import { inChild } from './processes.js';
import type { Field, Part, SolverFile } from './protocol.js';
import type { CheckResult, Fault } from './solver-check.js';

/** Each goes by its file's name, or by its path where that name is taken. */
export function solverFiles(paths: readonly string[]): SolverFile[] {
  const taken = ['reference', 'twin', 'wasm', ...[...new Set(paths)].map((path) => basename(path))];
  return [...new Set(paths)].map((path) => {
    try {
      statSync(path);
    } catch (error) {
      throw new Failure(EXIT.badInput, `${path}: ${causeOf(error)}`);
    }
    const isUnique = taken.filter((name) => name === basename(path)).length === 1;
    return {
      name: printable(isUnique ? basename(path) : path === basename(path) ? `./${path}` : path),
      path: resolve(path),
    };
  });
}

/** The common mistakes that give the solver's answer. */
function explain(puzzle: Field['puzzle'], { part, input, answer }: Fault): string[] {
  if (!Number.isSafeInteger(answer) || Number(answer) < 0) return [];
  const iterations = [part === 'part1' ? 5 : 18];
  const verdict =
    puzzle === 'bugs'
      ? checkBugsAnswer(parseLayout(input), Number(answer))
      : checkFractalAnswer(parseRulebook(input), Number(answer), { iterations });
  if (verdict.same) return [`${answer} is the answer to the other part.`];
  const number = Number(part.at(-1));
  const candidates = verdict.candidates
    .filter((each) => puzzle === 'fractal' || each.part === number)
    .map((each) => ({ ...each, part: number }));
  return ['', ...describeVerdict({ ...verdict, candidates })];
}

function faultReport(
  name: string,
  { part, input, expected, answer, error }: Fault,
  explanation: readonly string[],
): string {
  const outcome = error === undefined ? `${name} gives ${answer}` : `${name} throws ${error}`;
  const lines = [
    `${name} fails ${part}. The smallest failing input found:`,
    '',
    ...input.split('\n'),
    outcome,
    `The right answer is ${expected}`,
    ...explanation,
  ];
  return `${lines.map(printable).join('\n')}\n`;
}

/** Returns the parts that any of the solvers has. */
export async function checkSolvers(field: Field, timeout: number): Promise<Part[]> {
  const parts = new Set<Part>();
  for (const solver of field.solvers) {
    const { fault, ...result } = await inChild<CheckResult>(field, { kind: 'check', solver }, timeout);
    if (fault) {
      await show([faultReport(solver.name, fault, explain(field.puzzle, fault))]);
      throw new Failure(
        EXIT.different,
        `${solver.name} ${fault.error === undefined ? 'is wrong' : `throws ${fault.error}`}, so nothing was timed`,
      );
    }
    note(`deepgrid-bench: ${solver.name} is right on ${counted(result.passed, 'input')}`);
    for (const part of result.parts) parts.add(part);
  }
  return [...parts].sort();
}
