// `--against` and `--answer`: the library judges, and this prints.

import * as check from '../../check/index.js';
import { DeepgridError } from '../../index.js';
import { EXIT, Failure } from '../../shell/failure.js';
import { inputName } from '../../shell/input.js';
import { jsonLine, show } from '../../shell/output.js';
import type { BugsJob, FractalJob } from './jobs.js';

type Verdict = check.OutputVerdict | check.AnswerVerdict;

function verdictOnFile(path: string, text: string, judge: (text: string) => Verdict): Verdict {
  try {
    return judge(text);
  } catch (error) {
    // A missing rule is the rulebook's fault, and an engine that cannot run is the machine's.
    if (!(error instanceof DeepgridError) || error.code === 'missing-rule' || error.code === 'engine-unavailable')
      throw error;
    const advice = error.option && !error.parts ? `: add --${error.option}` : '';
    throw new Failure(EXIT.badInput, `${inputName(path)}: ${error.message}${advice}`);
  }
}

/** The library advises a trace where no mistake fits. How to check one is the command's to say. */
function withAdvice(verdict: check.AnswerVerdict, job: BugsJob | FractalJob): Verdict {
  if (verdict.same || verdict.candidates.length > 0) return verdict;
  const advice = `Give it as --against FILE${'layout' in job ? ', with --recursive for part 2' : ''}.`;
  return { ...verdict, notes: [...verdict.notes, advice] };
}

export async function showVerdict(job: BugsJob | FractalJob): Promise<void> {
  const { against, printed = '', answer = 0n } = job;
  const ofOutput = (text: string): Verdict =>
    'layout' in job ? check.checkBugsOutput(job.layout, text, job) : check.checkFractalOutput(job.rulebook, text, job);
  const ofAnswer = (): check.AnswerVerdict =>
    'layout' in job
      ? check.checkBugsAnswer(job.layout, answer, job)
      : check.checkFractalAnswer(job.rulebook, answer, job);
  const verdict = against === undefined ? withAdvice(ofAnswer(), job) : verdictOnFile(against, printed, ofOutput);
  if (!verdict.same) process.exitCode = EXIT.different;
  return show(job.json ? [jsonLine(verdict)] : check.describeVerdict(verdict).map((line) => `${line}\n`));
}
