// Has the users' solvers checked, and says what was found.

import { counted, printable } from '../../src/base/wording.js';
import { checkBugsAnswer, checkFractalAnswer, describeVerdict } from '../../src/check/index.js';
import { EXIT, Failure, note } from '../../src/cli/shell/failure.js';
import { show } from '../../src/cli/shell/output.js';
import { parseLayout, parseRulebook } from '../../src/index.js';
import type { JobResult } from '../core/job.js';
import { inChild } from './processes.js';
import {
  type CheckedSolver,
  type FailedCase,
  type SolverBuild,
  SolverFault,
  type TextForm,
  type Workload,
} from './protocol.js';
import { type CheckResult, PUZZLES } from './solver-check.js';

const WHY_BUILDS_DIFFER = [
  'The usual causes:',
  '  In JavaScript, / on integers keeps its fraction, and + and * do not wrap round. Write i32(a / b).',
  '  A type such as u8 or i64, or a cast with "as", changes a value in wasm and does nothing in JavaScript.',
  '  An index outside an array gives undefined in JavaScript, an error in wasm, and other memory with the faster flags.',
];

/** The common mistakes that give the solver's answer. */
function explain(puzzle: Workload['puzzle'], { part, input, answer }: FailedCase): string[] {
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

/** Shows the fault, and returns the failure to end with. */
async function reportFault(fault: FailedCase, heading: string, explanation: readonly string[]): Promise<Failure> {
  const { solver, part, input, expected, answer, error } = fault;
  const outcome = error === undefined ? `${solver} gives ${answer}` : `${solver} throws ${error}`;
  const lines = [
    `${solver} fails ${part}${heading}`,
    '',
    ...input.split('\n'),
    '',
    outcome,
    `The right answer is ${expected}`,
    ...explanation,
  ];
  await show([`${lines.map(printable).join('\n')}\n`]);
  return new Failure(
    EXIT.different,
    `${solver} ${error === undefined ? 'is wrong' : `throws ${error}`}, so it has no time`,
  );
}

/** A solver that goes wrong while it is timed is reported as in the check. */
export function reportingFaults<Result>(puzzle: Workload['puzzle'], timing: Promise<Result>): Promise<Result> {
  return timing.catch(async (error) => {
    if (!(error instanceof SolverFault)) throw error;
    const hint = 'It was right on this input in the check. Does it keep something from one call to the next?';
    throw await reportFault(error.fault, ' while it is timed, on this input:', [hint, ...explain(puzzle, error.fault)]);
  });
}

function describeForm({ lineBreak, endsInBreak }: TextForm): string {
  return [lineBreak === '\r\n' && 'with CRLF line ends', !endsInBreak && 'without its last line break']
    .filter(Boolean)
    .join(' and ');
}

function notesFrom(file: string, { form, centreFault, notPortable }: CheckResult): string[] {
  if (notPortable)
    return [`${file} is timed as wasm alone, since JavaScript cannot run it: ${notPortable.slice(0, 300)}`];
  const layout = centreFault?.input.replaceAll('\n', '/');
  return [
    describeForm(form) && `${file} is given the text ${describeForm(form)}, the form in which it is right.`,
    centreFault && `${file} fails ${centreFault.part} only when a bug starts in the centre, as in ${layout}.`,
  ].flatMap((text) => text || []);
}

/** Returns the builds that can be timed, or fails with a report on the first that is wrong. */
export async function checkSolvers(
  builds: readonly SolverBuild[],
  workload: Workload,
  timeout: number,
): Promise<CheckedSolver[]> {
  const { given, answer } = PUZZLES[workload.puzzle ?? 'bugs'];
  const checked: CheckedSolver[] = [];
  for (const file of new Set(builds.map((build) => build.file))) {
    const results: (SolverBuild & CheckResult)[] = [];
    for (const solver of builds.filter((build) => build.file === file)) {
      results.push({ ...solver, ...(await inChild<CheckResult>(workload, { kind: 'check', solver }, timeout)) });
    }
    const right = results.filter(({ fault, notPortable }) => !fault && !notPortable);
    const [fault, ...more] = results
      .flatMap((result) => result.fault ?? [])
      .sort((a, b) => a.input.length - b.input.length);
    if (fault) {
      const others = [
        ...more.map(({ solver }) => `${solver} is wrong too.`),
        ...right.map(({ name }) => `${name} is right.`),
      ];
      const causes = right.length > 0 ? ['', ...WHY_BUILDS_DIFFER] : explain(workload.puzzle, fault);
      throw await reportFault(fault, '. The smallest failing input found:', [...others, ...causes]);
    }
    const notes = results.flatMap((result) => notesFrom(file, result)).map(printable);
    for (const { passed, centreFault: _, ...solver } of right) {
      note(`deepgrid-bench: ${solver.name} is right on ${counted(passed, 'input')}`);
      const answers = Object.fromEntries(solver.parts.map((part) => [part, answer(given(workload.inputs), part)]));
      checked.push({ ...solver, answers, notes });
    }
  }
  return checked;
}

/** What the check found about the solvers in a job, and how to make the fastest wasm of each source. */
export function notesOn(solvers: readonly CheckedSolver[], { timings }: JobResult): string[] {
  const fastestFirst = timings
    .toSorted((a, b) => a.median - b.median)
    .flatMap(({ contender }) => solvers.filter(({ name }) => name === contender));
  const commands = fastestFirst.flatMap((solver) =>
    solver.wasm && solver === fastestFirst.find(({ file, wasm }) => file === solver.file && wasm)
      ? [`The wasm of ${solver.file} with the lowest time is made by:`, `  ${solver.wasm.command}`]
      : [],
  );
  return [...new Set(fastestFirst.flatMap(({ notes }) => notes)), ...commands];
}
