// Each part of a puzzle from text to answer, with the users' solvers beside deepgrid.

import { countBugs, firstRepeat, parseLayout, solveFractal } from '../../src/index.js';
import type { Contender, Inputs, Job } from '../core/job.js';
import { threeWays, threeWaysToCount } from '../core/jobs.js';
import { twinFirstRepeat } from '../core/twins/first-repeat.js';
import { twinEvolve } from '../core/twins/levels.js';
import { twinCountLit, twinReadRules } from '../core/twins/rules.js';
import { type Answer, type CheckedSolver, type PartName, type Puzzle, SolverFault } from './protocol.js';
import { PUZZLES } from './solver-check.js';
import { describeError, inForm, loadSolver, PARTS, type Solver } from './solvers.js';

export const solverJobId = (puzzle: Puzzle, part: PartName): string => `solver-${puzzle}-${part.at(-1)}`;

function ownContenders(puzzle: Puzzle, part: PartName, text: string): Contender[] {
  if (puzzle === 'fractal') {
    return threeWaysToCount(
      (options) => solveFractal(text, options)[part],
      () => twinCountLit(twinReadRules(text), 5, 18)[part],
    );
  }
  if (part === 'part1') {
    return threeWays(
      (options) => firstRepeat(parseLayout(text), options).layout,
      () => twinFirstRepeat(parseLayout(text)).layout,
    );
  }
  return threeWays(
    (options) => countBugs(Uint32Array.of(parseLayout(text)), 200, options)[0],
    () => twinEvolve(parseLayout(text), 200).bugs,
  );
}

/** Every answer is checked, since a solver that keeps something between calls may be right only at first. */
function checkedRun(
  { name, form }: CheckedSolver,
  solver: Solver,
  part: PartName,
  input: string,
  expected: number,
): Contender['run'] {
  const [solve, text] = [solver[part], inForm(input, form)];
  const call = { solver: name, part, input, expected };
  const check = (answer: Answer = 'nothing'): Answer => {
    if (answer !== expected) throw new SolverFault({ ...call, answer });
    return answer;
  };
  const blame = (error: unknown): never => {
    throw new SolverFault({ ...call, error: describeError(error) });
  };
  return () => {
    let answer: Answer | Promise<Answer> | undefined;
    try {
      answer = solve?.(text);
    } catch (error) {
      blame(error);
    }
    return answer instanceof Promise ? answer.then(check, blame) : check(answer);
  };
}

/** A row is compared with the earlier builds of its source, and with the like row of each earlier solver. */
function versusOf({ file, build }: CheckedSolver, earlier: readonly CheckedSolver[]): string[] {
  const likeRow = (other: string): CheckedSolver | undefined =>
    earlier.find((each) => each.file === other && each.build === build) ?? earlier.find((each) => each.file === other);
  return earlier.filter((each) => each.file === file || each === likeRow(each.file)).map(({ name }) => name);
}

export async function solverJobs(puzzle: Puzzle, inputs: Inputs, builds: readonly CheckedSolver[]): Promise<Job[]> {
  const input = PUZZLES[puzzle].given(inputs);
  const solvers = await Promise.all(builds.map(loadSolver));
  return PARTS.map((part) => ({
    id: solverJobId(puzzle, part),
    title: `${puzzle}, part ${part.at(-1)}${puzzle === 'fractal' ? ' (deepgrid does both)' : ', from text to answer'}`,
    contenders() {
      const rows = builds.filter(({ parts }) => parts.includes(part));
      return [
        ...ownContenders(puzzle, part, `${input}\n`),
        ...rows.map(
          (build, index): Contender => ({
            name: build.name,
            role: 'rival',
            run: checkedRun(build, solvers[builds.indexOf(build)], part, input, build.answers[part] ?? Number.NaN),
            versus: versusOf(build, rows.slice(0, index)),
          }),
        ),
      ];
    },
  }));
}
