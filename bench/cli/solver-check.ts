// Holds a solver to deepgrid's answers: on the given input, then on seeded ones. A failing input is made smaller.

import { CENTRE_BIT } from '../../src/base/cells.js';
import { countLit, DeepgridError, formatLayout, parseLayout, parseRulebook, solveBugs } from '../../src/index.js';
import { randomLayouts, randomRulebook } from '../core/inputs.js';
import type { Inputs } from '../core/job.js';
import type { FailedCase, Message, PartName, Puzzle, SolverBuild, TextForm } from './protocol.js';
import { describeError, inForm, LoadFailure, loadSolver, PARTS } from './solvers.js';

export interface CheckResult {
  readonly parts: readonly PartName[];
  readonly form: TextForm;
  /** How many inputs it got right. */
  readonly passed: number;
  readonly fault?: FailedCase;
  /** A fault that goes away when the bug in the centre does. No puzzle input has one, so it is let pass. */
  readonly centreFault?: FailedCase | undefined;
  /** Why a source in AssemblyScript cannot run as JavaScript. */
  readonly notPortable?: string;
}

/** The puzzle's own comes first. */
const FORMS: readonly TextForm[] = [
  { lineBreak: '\n', endsInBreak: true },
  { lineBreak: '\n', endsInBreak: false },
  { lineBreak: '\r\n', endsInBreak: true },
  { lineBreak: '\r\n', endsInBreak: false },
];

/** These many inputs are tried however slow the solver or the machine is: the given one, and four seeded ones. */
const FIXED_INPUTS = 5;

/** For more seeded inputs, and as long again for making a failing one smaller. */
const MILLISECONDS = { full: 3000, quick: 1000 };

export const PUZZLES = {
  bugs: {
    given: ({ layout }: Inputs): string => layout,
    /** Every other one has a bug in the centre. */
    seeded: (seed: number): string =>
      formatLayout((randomLayouts(1, seed)[0] & ~CENTRE_BIT) | (seed % 2 ? 0 : CENTRE_BIT)),
    answer: (text: string, part: PartName): number => solveBugs(text)[part],
    /** With one bug fewer. */
    *smaller(text: string): Generator<string> {
      for (const { index } of text.matchAll(/#/g)) yield `${text.slice(0, index)}.${text.slice(index + 1)}`;
    },
  },
  fractal: {
    given: ({ rulebook }: Inputs): string => rulebook,
    seeded: (seed: number): string => randomRulebook(seed).trim(),
    answer: (text: string, part: PartName): number => Number(countLit(parseRulebook(text), part === 'part1' ? 5 : 18)),
    /** With a run of rules left out, long runs first. */
    *smaller(text: string): Generator<string> {
      const lines = text.split('\n');
      for (let length = lines.length >> 1; length > 0; length >>= 1) {
        for (let first = 0; first < lines.length; first += length) yield lines.toSpliced(first, length).join('\n');
      }
    },
  },
};

export async function checkSolver(
  build: SolverBuild,
  puzzle: Puzzle,
  inputs: Inputs,
  { isQuick, post }: { isQuick: boolean; post(message: Message): Promise<void> },
): Promise<CheckResult> {
  const notPortable = (reason: string): CheckResult => ({ parts: [], form: FORMS[0], passed: 0, notPortable: reason });
  await post({ doing: `${build.name}, while it was being loaded,` });
  const solver = await loadSolver(build).catch((error) => {
    if (build.build === 'javascript' && error instanceof LoadFailure) return error;
    throw error;
  });
  if (solver instanceof LoadFailure) return notPortable(solver.reason);
  const parts = PARTS.filter((part) => solver[part]);
  const { given, seeded, answer: trueAnswer, smaller } = PUZZLES[puzzle];
  const budget = isQuick ? MILLISECONDS.quick : MILLISECONDS.full;

  const faultOn = async (
    input: string,
    part: PartName,
    form: TextForm,
    source: string,
  ): Promise<FailedCase | undefined> => {
    const call = { solver: build.name, part, input, expected: trueAnswer(input, part) };
    await post({ doing: `${build.name}, in ${part} on ${source},` });
    try {
      const answer = await solver[part]?.(inForm(input, form));
      return answer === call.expected ? undefined : { ...call, answer: answer ?? 'nothing' };
    } catch (error) {
      return { ...call, error: describeError(error) };
    }
  };

  async function checkIn(form: TextForm): Promise<CheckResult> {
    let centreFault: FailedCase | undefined;
    let passed = 0;
    for (let tried = 0, end = performance.now() + budget; tried < FIXED_INPUTS || performance.now() < end; tried++) {
      const input = tried === 0 ? given(inputs) : seeded(tried);
      const seededSource = puzzle === 'bugs' ? `the layout ${input.replaceAll('\n', '/')}` : `seeded rulebook ${tried}`;
      const source = tried === 0 ? 'the given input' : seededSource;
      let isRight = true;
      for (const part of parts) {
        const first = await faultOn(input, part, form, source);
        if (!first) continue;
        // The given input is the one that is timed, so nothing is let pass there.
        const hasCentre = puzzle === 'bugs' && tried > 0 && parseLayout(input) & CENTRE_BIT;
        const fault = hasCentre
          ? await faultOn(formatLayout(parseLayout(input) ^ CENTRE_BIT), part, form, source)
          : first;
        if (fault) return { parts, form, passed, fault };
        centreFault ??= first;
        isRight = false;
      }
      if (isRight) passed++;
    }
    return { parts, form, passed, centreFault };
  }

  /** Only a fault of the same kind counts: a solver need not cope with a partial rulebook. */
  async function smallerFault(fault: FailedCase, form: TextForm, deadline: number): Promise<FailedCase | undefined> {
    for (const input of smaller(fault.input)) {
      if (performance.now() > deadline) break;
      const other = await faultOn(input, fault.part, form, 'a smaller input').catch((error) => {
        if (!(error instanceof DeepgridError)) throw error;
      });
      if (other && other.error === fault.error && typeof other.answer === typeof fault.answer) return other;
    }
    return undefined;
  }

  // If it is wrong in every form, the fault to show is that of the form in which it got furthest.
  const progressOf = ({ passed, fault }: CheckResult): number =>
    4 * passed + (fault?.part === 'part2' ? 2 : 0) + (fault?.error ? 0 : 1);
  let best: CheckResult | undefined;
  for (const form of FORMS) {
    const result = await checkIn(form);
    if (!result.fault) return result;
    if (build.build === 'javascript' && result.fault.error?.startsWith('ReferenceError'))
      return notPortable(result.fault.error);
    if (!best || progressOf(result) > progressOf(best)) best = result;
    // Said at once, in case the solver hangs on the next.
    await post({ result: best });
  }
  let result = best as CheckResult;
  for (const deadline = performance.now() + budget; result.fault; await post({ result })) {
    const fault = await smallerFault(result.fault, result.form, deadline);
    if (!fault) break;
    result = { ...result, fault };
  }
  return result;
}
