// --command: solvers that are whole programs, in any language. They are judged by what they print, and timed from
// start to exit.

import { printable } from '../../../src/base/wording.js';
import { checkBugsOutput, checkFractalOutput, describeVerdict, type OutputVerdict } from '../../../src/check/index.js';
import { DeepgridError, parseLayout, parseRulebook } from '../../../src/index.js';
import { packageFile } from '../../../src/node/package-files.js';
import { EXIT, Failure } from '../../../src/shell/failure.js';
import { type Command, type Printed, runCommand } from '../../hosts/command.js';
import { scriptArguments, THIS_PROGRAM } from '../../hosts/process.js';
import { measuredFrom } from '../../timing/compare.js';
import type { Measured, Row } from '../../timing/result.js';
import { type Budget, type StartRound, timeInRounds } from '../../timing/rounds.js';
import { type Contest, givenInput, WrongAnswer } from './puzzles.js';

const SHOWN_LINES = 10;

function aboutPrinted({ stdout, stderr }: Printed): string {
  const lines = [stdout, stderr].flatMap((text) => text.slice(-2000).trimEnd().split(/\r?\n/).slice(-SHOWN_LINES));
  const shown = lines.filter((line) => line !== '').map((line) => `  ${line}`);
  return shown.length === 0 ? 'It printed nothing.' : ['The end of what it printed:', ...shown].join('\n');
}

/** Nothing says whether grids and logs of the bugs are flat or recursive, so a right reading wins. */
function verdictOn(text: string, { puzzle, inputs }: Contest): OutputVerdict | undefined {
  const readings =
    puzzle === 'fractal'
      ? [() => checkFractalOutput(parseRulebook(inputs.rulebook), text)]
      : [false, true].map((recursive) => () => checkBugsOutput(parseLayout(inputs.layout), text, { recursive }));
  const verdicts = readings.flatMap((read) => {
    try {
      return read();
    } catch (error) {
      if (error instanceof DeepgridError && error.code !== 'missing-rule') return [];
      throw error;
    }
  });
  const right = verdicts.filter(({ same }) => same);
  return right.find(({ steps }) => steps.length > 0) ?? right[0] ?? verdicts[0];
}

interface RightRun {
  readonly milliseconds: number;
  /** The parts whose answers it gave. */
  readonly parts: readonly number[];
}

/** Runs a command once, and fails unless it ends well with a right final answer. */
async function runChecked(name: string, command: Command, contest: Contest, timeout: number): Promise<RightRun> {
  const run = await runCommand(command, `${givenInput(contest)}\n`, timeout);
  if (run.failure) throw new Failure(EXIT.different, `${name} ${run.failure}\n${aboutPrinted(run)}`);
  const verdicts = [run.stdout, run.stderr].flatMap((text) => verdictOn(text, contest) ?? []);
  const verdict = verdicts.find(({ same, answers = [] }) => !same || answers.length > 0);
  const option = contest.puzzle === 'bugs' ? '--layout' : '--rulebook';
  const advice = `It got the input on its standard input. If it reads one of its own, give that same file to ${option}.`;
  if (!verdict) {
    const lack = `${name} gets no verdict on a final answer, so it has no time. Have it print "Part 1: N" and "Part 2: N".`;
    throw new Failure(EXIT.badInput, [lack, advice, aboutPrinted(run)].join('\n'));
  }
  if (!verdict.same)
    throw new WrongAnswer(`${name} is wrong, so it has no time`, [...describeVerdict(verdict), advice]);
  return { milliseconds: run.milliseconds, parts: (verdict.answers ?? []).map(({ part }) => part) };
}

export async function timeCommands(
  given: readonly string[],
  contest: Contest,
  timeout: number,
  budget: Budget,
): Promise<Measured> {
  const ours = `the whole of deepgrid ${contest.puzzle}`;
  const commands = new Map<string, Command>([
    ...given.map((command) => [printable(command), command] as const),
    [ours, [THIS_PROGRAM.path, ...scriptArguments(THIS_PROGRAM), packageFile('dist', 'deepgrid.cjs'), contest.puzzle]],
  ]);
  const run = (name: string): Promise<RightRun> => runChecked(name, commands.get(name) ?? name, contest, timeout);
  const rows: Row[] = [];
  const notes: string[] = [];
  // The first run of each also fills the system's caches, and is not timed.
  for (const name of commands.keys()) {
    const { parts } = await run(name);
    rows.push({ contender: name, buildsOn: name === ours ? undefined : (rows[0]?.contender ?? ours) });
    const found =
      parts.length > 1 ? 'both parts' : `part ${parts[0]}, and has no other answer; deepgrid does both parts`;
    if (name !== ours) notes.push(`${name} is right for ${found}.`);
  }
  // Each run is a fresh process, and so a whole round.
  const startRound: StartRound = (_, play) =>
    play(async ({ contender }) => ({ takeTurn: async () => [(await run(contender)).milliseconds] }));
  return { ...measuredFrom(await timeInRounds(rows, startRound, { ...budget, turns: 1 })), notes };
}
