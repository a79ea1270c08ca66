// What a run has to say, as paragraphs and tables. format.ts turns those into text or Markdown.

import { formatSpread, formatTime } from '../../src/common/numbers.js';
import { capitalised } from '../../src/common/sentences.js';
import { headlinesOf } from '../timing/compare.js';
import type { JobResult } from '../timing/result.js';
import type { Section } from './format.js';
import { type BenchmarkRun, isLadder, isOfCommands, isRace, measurementsOf } from './run.js';
import { answerSentences, ladderSentence, remarkOn, stepsOf } from './steps.js';
import { mergedNotes, sweepReport } from './sweep.js';
import {
  describeRuntime,
  IF_UNDECIDED,
  labelOf,
  optionalTime,
  runtimeName,
  speedOf,
  WIDE_GAP_ASSUMPTION,
} from './wording.js';

export const METHOD =
  'Wasm times include calls and copying. The numbers in brackets are a confidence interval for the ratio.';

export const CUT_SHORT = 'This run was cut short, so some jobs are missing.';

const BAR_WIDTH = 16;

export function opening({ cpu, cores, runtime, loading, isCutShort }: BenchmarkRun): Section {
  const load =
    loading &&
    `Loading: ${formatTime(loading.importLibrary)} to import the library; ${formatTime(loading.startWasm)} to start the wasm, at its first call.`;
  const machine = `deepgrid benchmark on ${cpu}, ${cores} cores, ${describeRuntime(runtime)}`;
  return { lines: [machine, load, METHOD, isCutShort && CUT_SHORT].filter((line) => typeof line === 'string') };
}

/** A bar is drawn in eighths of a character, and is never empty. */
function bar(share: number): string {
  const eighths = Math.max(1, Math.round(8 * BAR_WIDTH * share));
  return ('█'.repeat(eighths >> 3) + ' ▏▎▍▌▋▊▉'[eighths & 7].trim()).padEnd(BAR_WIDTH);
}

export function jobReport(result: JobResult): Section {
  const { id, title, skipped, failure, notes = [] } = result;
  const lines = [`${capitalised(title)} [${id}]`];
  if (skipped !== undefined) return { lines: [...lines, `Skipped: ${skipped}`] };
  if (failure !== undefined)
    return { lines: [...lines, ...(notes.length > 0 ? notes : ['This job failed its check, so it has no times.'])] };
  if (isLadder(result) || isRace(result)) {
    const hasColdTimes = isRace(result) && result.timings.some(({ firstCall }) => firstCall !== undefined);
    const rows = stepsOf(result).map(({ timing, depth, share, gains: [gain] }) => [
      `${'  '.repeat(Math.max(0, depth - 1))}${depth > 0 ? '→ ' : ''}${labelOf(timing)}`,
      ...(hasColdTimes ? [timing.load, timing.firstCall].map(optionalTime) : []),
      formatTime(timing.median),
      bar(share),
      // A gate has its own sentence, and needs no verdict on which row is faster.
      gain && !result.gate ? speedOf(gain) : '',
    ]);
    const times = hasColdTimes ? ['load', 'first call', 'warm'] : ['time'];
    const head = [
      '',
      ...times,
      '',
      result.comparisons.length > 0 && !result.gate ? 'against the row that it builds on' : '',
    ];
    return { lines, head, rows, summary: isLadder(result) ? [ladderSentence(result)] : notes };
  }
  const rows = stepsOf(result).map((step) => [
    labelOf(step.timing),
    optionalTime(step.timing.firstCall),
    formatTime(step.timing.median),
    formatSpread(step.timing.spread),
    remarkOn(result, step),
  ]);
  const head = ['', ...(isOfCommands(result) ? ['', 'time'] : ['first call', 'warm']), 'spread', ''];
  return { lines, head, rows, summary: notes };
}

/** The text after the last job: each block of advice, printed once, and what to do about undecided results. */
export function closing(runs: readonly BenchmarkRun[]): Section[] {
  const adviceOf = (run: BenchmarkRun): string[] =>
    measurementsOf(run).flatMap(({ advice = [] }) => advice.map((lines) => lines.join('\n')));
  const advised = runs.map(adviceOf);
  const wasAdvised = advised.flat().includes(IF_UNDECIDED);
  const blocks = mergedNotes(
    advised.map((each) => each.filter((block) => block !== IF_UNDECIDED)),
    runs.map(({ runtime }) => runtimeName(runtime)),
    'On',
  ).map((block) => block.split('\n'));
  const jobs = runs.flatMap(measurementsOf).filter(({ gate }) => !gate);
  const shown = jobs.flatMap((job) => [...headlinesOf(job), ...stepsOf(job).map(({ gains }) => gains[0])]);
  const isUndecided = wasAdvised || shown.some((comparison) => comparison?.verdict === 'undecided');
  const isAssumed = shown.some((comparison) => comparison?.hasFewRounds && comparison.verdict !== 'undecided');
  return [...blocks, [...(isAssumed ? [WIDE_GAP_ASSUMPTION] : []), ...(isUndecided ? [IF_UNDECIDED] : [])]].map(
    (lines) => ({ lines }),
  );
}

export const answers = ({ jobs }: BenchmarkRun): Section => ({ lines: answerSentences(jobs) });

export function runReport(run: BenchmarkRun): Section[] {
  const sweeps = run.sweeps.map((sweep) => sweepReport(sweep));
  return [answers(run), opening(run), ...run.jobs.map(jobReport), ...sweeps, ...closing([run])];
}
