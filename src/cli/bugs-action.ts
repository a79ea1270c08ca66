// What `deepgrid bugs` does, once its options are parsed.

import { checkCount } from '../base/checks.js';
import { checkMinutes } from '../bugs/evolve.js';
import { firstRepeat, LIMITS, parseLayout } from '../index.js';
import { type BugsFlags, type BugsJob, levelsOf, minutesOf } from './bugs-job.js';
import { EXIT, Failure } from './shell/failure.js';
import { readInput } from './shell/input.js';
import { show } from './shell/output.js';
import { answers, checkLevelsFitTerminal, explanation, flatTrace, recursiveTrace } from './views/bugs.js';

export async function runBugs(file: string, flags: BugsFlags): Promise<void> {
  checkFlags(flags);
  await run({ ...flags, layout: await readInput(file, LIMITS.inputBytes, parseLayout) });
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
  if (job.against !== undefined || job.answer !== undefined)
    return (await import('./views/verdict.js')).showVerdict(job);
  if (job.trace) return show(job.recursive ? recursiveTrace(job) : flatTrace(job), 'use fewer --minutes');
  if (job.explain) return show(explanation(job));
  const levels = await levelsOf(job, minutesOf(job));
  return show(answers(job, firstRepeat(job.layout, job), levels), 'use fewer --minutes');
}
