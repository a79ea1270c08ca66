// Holds a solver to deepgrid's answers: on the given input, then on seeded ones. A failing input is made smaller.

import { countLit, DeepgridError, formatLayout, parseRulebook, solveBugs } from '../../src/index.js';
import { randomLayouts, randomRulebook } from '../core/inputs.js';
import type { Inputs } from '../core/job.js';
import type { Message, Part, Puzzle, SolverFile } from './protocol.js';
import { textOf } from './solver-jobs.js';
import { type Answer, loadSolver, PARTS } from './solvers.js';

export interface Fault {
  readonly part: Part;
  readonly input: string;
  readonly expected: number;
  readonly answer?: Answer;
  /** What it threw, if it gave no answer. */
  readonly error?: string;
}

export interface CheckResult {
  readonly parts: readonly Part[];
  /** How many inputs it got right. */
  readonly passed: number;
  readonly fault?: Fault;
}

/** For the seeded inputs, and as long again for making a failing one smaller. */
const MILLISECONDS = { full: 3000, quick: 1000 };

const PUZZLES = {
  bugs: {
    seeded: (seed: number): string => `${formatLayout(randomLayouts(1, seed)[0])}\n`,
    answer: (text: string, part: Part): number => solveBugs(text)[part],
    /** With one bug fewer. */
    *smaller(text: string): Generator<string> {
      for (const { index } of text.matchAll(/#/g)) yield `${text.slice(0, index)}.${text.slice(index + 1)}`;
    },
  },
  fractal: {
    seeded: randomRulebook,
    answer: (text: string, part: Part): number => Number(countLit(parseRulebook(text), part === 'part1' ? 5 : 18)),
    /** With a run of rules left out, long runs first. */
    *smaller(text: string): Generator<string> {
      const lines = text.split(/(?<=\n)/);
      for (let length = lines.length >> 1; length > 0; length >>= 1) {
        for (let first = 0; first < lines.length; first += length) yield lines.toSpliced(first, length).join('');
      }
    },
  },
};

/** The error with the place that threw it. */
function describeError(error: unknown): string {
  const place = error instanceof Error ? error.stack?.split('\n').find((line) => /^\s+at /.test(line)) : undefined;
  return place ? `${error}, ${place.trim()}` : String(error);
}

export async function checkSolver(
  file: SolverFile,
  puzzle: Puzzle,
  inputs: Inputs,
  { isQuick, post }: { isQuick: boolean; post(message: Message): Promise<void> },
): Promise<CheckResult> {
  await post({ doing: `${file.name}, while it was being loaded,` });
  const solver = await loadSolver(file);
  const parts = PARTS.filter((part) => solver.parts[part]);
  const { seeded, answer: trueAnswer, smaller } = PUZZLES[puzzle];
  const budget = isQuick ? MILLISECONDS.quick : MILLISECONDS.full;
  // A promise that never settles would otherwise end the process quietly, as having nothing left to do.
  setInterval(() => undefined, 60_000);

  async function faultOn(input: string, part: Part, source: string): Promise<Fault | undefined> {
    const expected = trueAnswer(input, part);
    await post({ doing: `${file.name}, in ${part} on ${source},` });
    try {
      const answer = await solver.parts[part]?.(input);
      return answer === expected ? undefined : { part, input, expected, answer: answer ?? 'nothing' };
    } catch (error) {
      return { part, input, expected, error: describeError(error) };
    }
  }

  /** Only a fault of the same kind counts: a solver need not cope with a partial rulebook. */
  async function smallerFault(fault: Fault, deadline: number): Promise<Fault | undefined> {
    for (const input of smaller(fault.input)) {
      if (performance.now() > deadline) break;
      const other = await faultOn(input, fault.part, 'a smaller input').catch((error) => {
        if (!(error instanceof DeepgridError)) throw error;
      });
      if (other && other.error === fault.error && typeof other.answer === typeof fault.answer) return other;
    }
    return undefined;
  }

  let passed = 0;
  for (const end = performance.now() + budget; passed === 0 || performance.now() < end; passed++) {
    const input = passed === 0 ? textOf(puzzle, inputs) : seeded(passed);
    const seededSource =
      puzzle === 'bugs' ? `the layout ${input.trim().replaceAll('\n', '/')}` : `seeded rulebook ${passed}`;
    for (const part of parts) {
      let fault = await faultOn(input, part, passed === 0 ? 'the given input' : seededSource);
      for (const deadline = performance.now() + budget; fault; ) {
        // Said at once, in case the solver hangs on the next.
        const result = { parts, passed, fault };
        await post({ result });
        fault = await smallerFault(fault, deadline);
        if (!fault) return result;
      }
    }
  }
  return { parts, passed };
}
