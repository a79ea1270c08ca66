import type { Command } from 'commander';
import { checkCount } from '../base/checks.js';
import { checkMinutes } from '../bugs/evolve.js';
import { firstRepeat, LIMITS, parseLayout } from '../index.js';
import { type BugsFlags, type BugsJob, levelsOf, minutesOf } from './bugs-job.js';
import { EXIT, Failure } from './shell/failure.js';
import { readInput } from './shell/input.js';
import { count, engineOption } from './shell/options.js';
import { show } from './shell/output.js';
import { viewOption, withExamples } from './shell/program.js';
import { answers, checkLevelsFitTerminal, explanation, flatTrace, recursiveTrace } from './views/bugs.js';

export function addBugsCommand(program: Command): void {
  const command = program
    .command('bugs')
    .description('2019 day 24: the first repeated layout, and the bugs on recursive levels')
    .argument('[file]', 'a 5×5 layout, or - for standard input', '-')
    .option('--minutes <n>', 'how long the recursive levels run (default: 200)', count)
    .addOption(engineOption())
    .option('--threads <n>', 'worker threads (default: every core, once a run is long enough)', count)
    .option('--json', 'print JSON; a line for each step of a trace')
    .addOption(viewOption('--print', 'also print the first repeated layout and the levels by depth'))
    .addOption(viewOption('--trace', "print each minute's layout, up to the first repeat or --minutes"))
    .addOption(viewOption('--explain', 'show how the first repeat gives the answer'))
    .addOption(viewOption('--against <file>', 'compare your own layout, levels or trace with the true ones'))
    .option('--recursive', 'use the recursive levels for --trace, --against and --gif')
    .option('--png <out>', 'draw the levels as labelled tiles')
    .option('--spacetime', 'for --png: depth across, time down, population as colour')
    .option('--gif <out>', 'animate the flat layout up to its first repeat')
    .action(async (file: string, flags: BugsFlags) => {
      checkFlags(flags);
      await run({ ...flags, layout: await readInput(file, LIMITS.inputBytes, parseLayout) });
    });
  withExamples(command, [
    'deepgrid bugs input.txt',
    'deepgrid bugs input.txt --minutes 1e6 --json',
    'deepgrid bugs input.txt --trace --recursive --minutes 10',
    'deepgrid bugs input.txt --against mine.txt --recursive --minutes 10',
    'deepgrid bugs input.txt --png history.png --spacetime',
  ]);
}

function checkFlags({ minutes, threads, spacetime, png }: BugsFlags): void {
  if (minutes !== undefined) checkMinutes(minutes);
  if (threads !== undefined) checkCount('threads', threads, 1, LIMITS.threads);
  if (spacetime && png === undefined) {
    throw new Failure(EXIT.badUsage, '--spacetime is a kind of picture: add --png OUT');
  }
}

async function run(job: BugsJob): Promise<void> {
  if (job.print) checkLevelsFitTerminal(job);
  if (job.png !== undefined || job.gif !== undefined) {
    await (await import('./views/bugs-pictures.js')).savePictures(job);
  }
  if (job.against !== undefined) return (await import('./against/bugs.js')).compareBugs(job, job.against);
  if (job.trace) return show(job.recursive ? recursiveTrace(job) : flatTrace(job), 'use fewer --minutes');
  if (job.explain) return show(explanation(job));
  const levels = await levelsOf(job, minutesOf(job));
  return show(answers(job, firstRepeat(job.layout, job), levels), 'use fewer --minutes');
}
