// `deepgrid bugs`: its options, and what it does with them.

import { checkedCount } from '../base/checks.js';
import { grouped } from '../base/wording.js';
import { checkedMinutes } from '../bugs/evolve.js';
import { evolve, firstRepeat, type Levels, LIMITS, parseLayout } from '../index.js';
import { EXIT, Failure, writeFailure } from '../shell/failure.js';
import { readCells, readPrinted } from '../shell/input.js';
import { CHECK_OPTIONS, type CommandSpec, count, ENGINE_OPTION } from '../shell/options.js';
import { show } from '../shell/output.js';
import { chooseEngine, MINUTES_WORTH_WIDENING } from './engine.js';
import { checkOutputs, loadLate } from './late.js';
import { answers, checkLevelsFitTerminal, explanation, flatTrace, minutesOf, recursiveTrace } from './views/bugs.js';
import type { BugsFlags, BugsJob } from './views/jobs.js';

/** Where a run takes about a quarter of a second, and so repays the start of its workers. */
const MINUTES_WORTH_THREADS = { wasm: 70_000, 'wasm-wide': 95_000, reference: 3000 };

export const bugsCommand: CommandSpec = {
  name: 'bugs',
  description: '2019 day 24: the first repeated layout, and the bugs on recursive levels',
  argument: ['[file]', 'a 5×5 layout: a file, its rows joined by /, or - for standard input', '-'],
  options: [
    ['--minutes <n>', 'how long the recursive levels run (default: 200)', { parse: count }],
    ENGINE_OPTION,
    ['--threads <n>', 'worker threads (default: every core, once a run is long enough)', { parse: count }],
    ['--checkpoint <file>', 'save progress in this file, and resume from it next time'],
    ['--json', 'print JSON; a line for each step of a trace'],
    ['--print', 'also print the first repeated layout and the levels by depth'],
    ['--trace', "print each minute's layout, up to the first repeat or --minutes"],
    ['--explain', 'show how the first repeat gives the answer'],
    ...CHECK_OPTIONS,
    ['--recursive', 'use the recursive levels for --trace, --against and --gif'],
    ['--png <out>', 'draw the levels as labelled panels; - is standard output'],
    ['--spacetime', 'for --png: depth across, time down, population as colour'],
    ['--gif <out>', 'animate the flat layout up to its first repeat'],
  ],
  exclusive: [
    ['print', 'trace', 'explain', 'against', 'answer'],
    ['checkpoint', 'trace', 'explain', 'against', 'answer'],
  ],
  examples: [
    'deepgrid bugs input.txt',
    'deepgrid bugs "....#/#..#./#..##/..#../#...."',
    'deepgrid bugs input.txt --minutes 1e6 --json',
    'deepgrid bugs input.txt --minutes 1e7 --checkpoint run.checkpoint',
    'deepgrid bugs input.txt --trace --recursive --minutes 10',
    'deepgrid bugs input.txt --answer 1979',
    'deepgrid bugs input.txt --against mine.txt --recursive --minutes 10',
    'deepgrid bugs input.txt --png history.png --spacetime',
  ],
  run: runBugs,
};

async function runBugs(flags: BugsFlags, file: string): Promise<void> {
  const { minutes, threads, png, gif, checkpoint, against } = flags;
  if (minutes !== undefined) checkedMinutes(minutes);
  if (threads !== undefined) checkedCount('threads', threads, 1, LIMITS.threads);
  if (flags.spacetime && png === undefined)
    throw new Failure(EXIT.badUsage, '--spacetime is a kind of picture: add --png OUT');
  const outputs = { '--png': png, '--gif': gif, '--checkpoint': checkpoint };
  const isOutputTaken = await checkOutputs(outputs, { 'the input': file, '--against': against }, flags);
  const reading = { outputs: { '--png': png, '--gif': gif } };
  const layout = await readCells(file, LIMITS.inputBytes, parseLayout, reading);
  const job = { ...flags, layout, printed: await readPrinted(against, reading) };

  if (job.print) checkLevelsFitTerminal(job);
  if (png !== undefined || gif !== undefined) {
    const { saveBugsPictures } = await loadLate();
    await saveBugsPictures(job, levelsOf);
  }
  if (isOutputTaken && checkpoint === undefined) return;
  if (against !== undefined || job.answer !== undefined) {
    const { showVerdict } = await loadLate();
    return showVerdict(job);
  }
  if (job.trace) return show(job.recursive ? recursiveTrace(job) : flatTrace(job), 'use fewer --minutes');
  if (job.explain) return show(explanation(job));
  const levels = await levelsOf(job);
  if (!isOutputTaken) await show(answers(job, firstRepeat(job.layout, job), levels), 'use fewer --minutes');
}

async function levelsOf(job: BugsJob): Promise<Levels> {
  const { layout, threads, checkpoint } = job;
  const minutes = minutesOf(job);
  const engine = chooseEngine(job.engine, minutes >= MINUTES_WORTH_WIDENING);
  const isPlain = threads === undefined && checkpoint === undefined;
  if (isPlain && minutes < MINUTES_WORTH_THREADS[engine]) return evolve(layout, minutes, { engine });
  const { evolveParallel, longJob } = await loadLate();
  return longJob(`${grouped(minutes)} minutes`, engine, ({ signal, onProgress, pause }) => {
    const onLocked = (lock: string): void =>
      pause(`waiting up to ten seconds for another run to free the lock ${lock}`);
    return evolveParallel(layout, minutes, { signal, onProgress, onLocked, threads, engine, checkpoint }).catch(
      (error) => {
        throw checkpoint === undefined ? error : writeFailure(checkpoint, error);
      },
    );
  });
}
