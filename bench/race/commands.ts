// --command: the steps of a race for whole programs, in any language. A sample is what the checker reads in a
// program's output, and a time is from start to exit.

import { printable } from '../../src/base/wording.js';
import { checkBugsOutput, checkFractalOutput, describeVerdict, type OutputVerdict } from '../../src/check/index.js';
import { DeepgridError, parseLayout, parseRulebook } from '../../src/index.js';
import { packageFile } from '../../src/node/package-files.js';
import { type Command, type CommandRun, type Printed, runCommand } from '../hosts/command.js';
import { scriptArguments, THIS_PROGRAM } from '../hosts/process.js';
import { type StartRound, timeInRounds } from '../timing/rounds.js';
import type { Sample, Stop } from './judge/sample.js';
import { givenInput, type PuzzleInput } from './puzzles.js';
import type { JobSteps } from './race.js';

const SHOWN_LINES = 10;

function lastLinesOf({ stdout, stderr }: Printed): string[] {
  const lines = [stdout, stderr].flatMap((text) => text.slice(-2000).trimEnd().split(/\r?\n/).slice(-SHOWN_LINES));
  const shown = lines.filter((line) => line !== '').map((line) => `  ${line}`);
  return shown.length === 0 ? ['It printed nothing.'] : ['The end of its output:', ...shown];
}

/** No option says whether printed bugs are flat or recursive, so both readings are tried, and a right one is kept. */
function verdictOn(text: string, { puzzle, inputs }: PuzzleInput): OutputVerdict | undefined {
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

/**
 * Turns one run into a sample. The sample has a `stop` unless the command succeeded and printed a right final answer.
 */
export function sampleOfRun(id: string, run: Omit<CommandRun, 'milliseconds'>, given: PuzzleInput): Sample {
  const stopped = (stop: Stop): Sample => ({ id, origin: 'named', results: [], stop });
  if (run.failure) return stopped({ ...run.failure, details: lastLinesOf(run) });
  const verdicts = [run.stdout, run.stderr].flatMap((text) => verdictOn(text, given) ?? []);
  const verdict = verdicts.find(({ same, answers = [] }) => !same || answers.length > 0);
  const option = given.puzzle === 'bugs' ? '--layout' : '--rulebook';
  const ownInput = `The input is on its standard input. If it reads a file instead, give that file to ${option}.`;
  if (!verdict) {
    const advice = ['Have it print "Part 1: N" and "Part 2: N".', ownInput];
    return stopped({
      cause: 'prints no final answer that can be checked',
      advice,
      details: lastLinesOf(run),
      isUnreadable: true,
    });
  }
  if (!verdict.same) return stopped({ cause: 'is wrong', details: [...describeVerdict(verdict), ownInput] });
  const parts = (verdict.answers ?? []).map(({ part }) => part);
  const found =
    parts.length > 1 ? 'both parts' : `part ${parts[0]}, and prints no other answer; deepgrid does both parts`;
  return { id, origin: 'named', results: [], notes: [`${id} is right for ${found}.`] };
}

export function commandSteps(texts: readonly string[], given: PuzzleInput, timeout: number): JobSteps<Sample> {
  const ours = `the whole of deepgrid ${given.puzzle}`;
  const commands = new Map<string, Command>([
    ...texts.map((command) => [printable(command), command] as const),
    [ours, [THIS_PROGRAM.path, ...scriptArguments(THIS_PROGRAM), packageFile('dist', 'deepgrid.cjs'), given.puzzle]],
  ]);
  const run = (id: string): Promise<CommandRun> =>
    runCommand(commands.get(id) ?? id, `${givenInput(given)}\n`, timeout);

  // Each run is a fresh process, and so a whole round. Its output is checked every time.
  const startRound: StartRound = (_, play) =>
    play(async ({ contender }) => ({
      async takeTurn() {
        const done = await run(contender);
        const { stop } = sampleOfRun(contender, done, given);
        if (stop) throw new Error(stop.cause, { cause: stop });
        return [done.milliseconds];
      },
    }));
  return {
    rules: { job: `the ${given.puzzle} puzzle`, known: [] },
    // This first run also fills the system's caches, and is not timed.
    async collect() {
      const samples: Sample[] = [];
      for (const id of commands.keys()) {
        samples.push({ ...sampleOfRun(id, await run(id), given), ...(id === ours && { notes: [] }) });
        if (samples.at(-1)?.stop) break;
      }
      return samples;
    },
    // The first command is shown against deepgrid, and each later one against the first.
    rowsOf: (passed) =>
      passed.map(({ id }, index) => ({
        contender: id,
        buildsOn: id === ours ? undefined : index ? passed[0].id : ours,
      })),
    time: (rows, _, options) => timeInRounds(rows, startRound, { ...options, turns: 1 }),
    describeResults: () => [],
    stopOf(_, error) {
      if (error instanceof Error && error.cause) return error.cause as Stop;
      throw error;
    },
  };
}
