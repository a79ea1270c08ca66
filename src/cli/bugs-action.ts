// What `deepgrid bugs` does, once its options are parsed.

import { checkedCount } from '../base/checks.js';
import { checkedMinutes } from '../bugs/evolve.js';
import { firstRepeat, LIMITS, parseLayout } from '../index.js';
import { type BugsFlags, type BugsJob, levelsOf, minutesOf } from './bugs-job.js';
import { EXIT, Failure } from './shell/failure.js';
import { readCells } from './shell/input.js';
import { show } from './shell/output.js';
import { answers, checkLevelsFitTerminal, explanation, flatTrace, recursiveTrace } from './views/bugs.js';

export async function runBugs(file: string, flags: BugsFlags): Promise<void> {
  checkFlags(flags);
  const { png, gif, checkpoint, against } = flags;
  const isOutputTaken =
    (png ?? gif ?? checkpoint) !== undefined &&
    (await (
      await import('./shell/files.js')
    ).checkOutputs(
      { '--png': png, '--gif': gif, '--checkpoint': checkpoint },
      { 'the input': file, '--against': against },
      flags,
    ));
  await run({ ...flags, layout: await readCells(file, LIMITS.inputBytes, parseLayout) }, isOutputTaken);
}

function checkFlags({ minutes, threads, spacetime, png }: BugsFlags): void {
  if (minutes !== undefined) checkedMinutes(minutes);
  if (threads !== undefined) checkedCount('threads', threads, 1, LIMITS.threads);
  if (spacetime && png === undefined) {
    throw new Failure(EXIT.badUsage, '--spacetime is a kind of picture: add --png OUT');
  }
}

async function run(job: BugsJob, isOutputTaken: boolean): Promise<void> {
  if (job.print) checkLevelsFitTerminal(job);
  if (job.png !== undefined || job.gif !== undefined) {
    await (await import('./views/bugs-pictures.js')).savePictures(job);
  }
  if (isOutputTaken && job.checkpoint === undefined) return;
  if (job.against !== undefined || job.answer !== undefined)
    return (await import('./views/verdict.js')).showVerdict(job);
  if (job.trace) return show(job.recursive ? recursiveTrace(job) : flatTrace(job), 'use fewer --minutes');
  if (job.explain) return show(explanation(job));
  const levels = await levelsOf(job, minutesOf(job));
  if (!isOutputTaken) await show(answers(job, firstRepeat(job.layout, job), levels), 'use fewer --minutes');
}
