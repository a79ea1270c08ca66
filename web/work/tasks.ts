// The work that is too long for the page's own thread. Each task reports the share of it that is done.

import * as check from '../../src/check/index.js';
import {
  DeepgridError,
  evolution,
  type Layout,
  type Levels,
  type Progress,
  populations,
  type Rulebook,
} from '../../src/index.js';
import { type Spacetime, spacetime } from '../../src/pictures/index.js';
import { benchmark } from '../benchmark/task.js';
import type { SystemName } from '../state/scene.js';

type OnProgress<Result> = (share: number, soFar?: Result) => void;

export interface Charts {
  readonly populations: Uint32Array;
  readonly spacetime: Spacetime;
}

interface Checked {
  readonly text: string;
  /** The one that was chosen, and then the others that have an input. */
  readonly systems: readonly SystemName[];
  readonly layout: Layout;
  readonly rulebook: Rulebook;
}

type Verdict = check.AnswerVerdict | check.OutputVerdict;

interface Judged {
  readonly system: SystemName;
  readonly verdict?: Verdict;
  /** In place of a verdict, if something is known of a part. */
  readonly doubt?: { readonly message: string; readonly parts: readonly check.PartVerdict[] };
}

/** The flat and the recursive bugs share their answers, so either accepts them and leaves out the other's trace. */
const mayHaveSkippedTrace = (verdict: Verdict): boolean =>
  'steps' in verdict && verdict.steps.length === 0 && Boolean(verdict.leftOut?.length);

function checkAs(system: SystemName, { text, layout, rulebook }: Checked): Verdict {
  // One number is an answer, unless it is a whole layout in 0 and 1.
  const isAnswer = /^(?![01]{25}$)(?:\d+|\d{1,3}(?:,\d{3})+)$/.test(text.trim());
  const answer = isAnswer ? BigInt(text.replaceAll(',', '')) : undefined;
  if (system === 'fractal')
    return answer === undefined ? check.checkFractalOutput(rulebook, text) : check.checkFractalAnswer(rulebook, answer);
  const options = { recursive: system === 'recursive' };
  return answer === undefined ? check.checkBugsOutput(layout, text, options) : check.checkBugsAnswer(layout, answer);
}

const REPORT_MILLISECONDS = 100;

/** Skips the reports that would come too soon after another. */
function throttled<Result>(report: OnProgress<Result>): OnProgress<Result> {
  let last = performance.now();
  return (share, soFar) => {
    if (performance.now() - last < REPORT_MILLISECONDS) return;
    last = performance.now();
    report(share, soFar);
  };
}

export const TASKS = {
  levels({ start, minutes }: { start: Levels; minutes: number }, report: OnProgress<Progress>): Progress {
    const onStage = throttled(report);
    let last: Progress = { minute: 0, levels: start, share: 0 };
    for (last of evolution(start, minutes)) onStage(last.share, last);
    return last;
  },

  charts({ layout, minutes }: { layout: Layout; minutes: number }, report: OnProgress<Charts>): Charts {
    return {
      spacetime: spacetime(layout, minutes, { size: 512, onProgress: throttled(report) }),
      populations: populations(layout, minutes),
    };
  },

  benchmark,

  /** The verdict for the chosen system, unless the text is right for another. */
  async check(input: Checked): Promise<Judged> {
    const judge = async (system: SystemName): Promise<Judged & { verdict: Verdict }> => ({
      system,
      verdict: checkAs(system, input),
    });
    const chosen = judge(input.systems[0]);
    let rightInAnswers: Judged | undefined;
    for (const system of input.systems) {
      const result = await (system === input.systems[0] ? chosen : judge(system)).catch(() => undefined);
      if (!result?.verdict.same) continue;
      if (!mayHaveSkippedTrace(result.verdict)) return result;
      rightInAnswers ??= result;
    }
    // Right answers do not excuse a trace that differs for the chosen system.
    const differs = await chosen.then(
      ({ verdict }) => 'steps' in verdict && verdict.difference,
      () => false,
    );
    if (rightInAnswers && !differs) return rightInAnswers;
    return chosen.catch((error) => {
      if (!(error instanceof DeepgridError) || !error.parts?.some(({ status }) => status !== 'missing')) throw error;
      return { system: input.systems[0], doubt: { message: error.message, parts: error.parts } };
    });
  },
};

export type TaskName = keyof typeof TASKS;
export type InputOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type ResultOf<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export interface Task<Result> {
  readonly status: 'running' | 'cancelled' | 'failed' | 'done';
  readonly share: number;
  /** The whole result, or as much as there is so far. */
  readonly result?: Result | undefined;
  readonly failure?: string;
}
