// The check of a text, as the page's worker runs it.

import * as check from '../../src/check/index.js';
import { DeepgridError, type Layout, type Rulebook } from '../../src/index.js';
import type { SystemName } from '../state/scene.js';

export interface Checked {
  readonly text: string;
  /** The one that was chosen, and then the others that have an input. */
  readonly systems: readonly SystemName[];
  readonly layout: Layout;
  readonly rulebook: Rulebook;
}

type Verdict = check.AnswerVerdict | check.OutputVerdict;

export interface Judged {
  readonly system: SystemName;
  readonly verdict?: Verdict;
  /** The text has levels, and the flat bugs were chosen. */
  readonly hasLevels?: boolean;
  /** In place of a verdict. */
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

/** A text that cannot be read at all is an error. */
function judge(system: SystemName, input: Checked): Judged | DeepgridError {
  try {
    const verdict = checkAs(system, input);
    return { system, verdict, hasLevels: 'option' in verdict };
  } catch (error) {
    if (!(error instanceof DeepgridError)) throw error;
    const { message, parts, option } = error;
    return parts || option ? { system, doubt: { message, parts: parts ?? [] }, hasLevels: Boolean(option) } : error;
  }
}

function orThrow(result: Judged | DeepgridError): Judged {
  if (result instanceof DeepgridError) throw result;
  return result;
}

/** The verdict for the chosen system, unless the text has levels or is right for another system. */
export function checkText(input: Checked): Judged {
  const chosen = judge(input.systems[0], input);
  if (!(chosen instanceof DeepgridError) && chosen.hasLevels)
    return { ...orThrow(judge('recursive', input)), hasLevels: true };
  let rightInAnswers: Judged | undefined;
  for (const system of input.systems) {
    const result = system === input.systems[0] ? chosen : judge(system, input);
    if (result instanceof DeepgridError || !result.verdict?.same) continue;
    if (!mayHaveSkippedTrace(result.verdict)) return result;
    rightInAnswers ??= result;
  }
  // Right answers do not excuse a trace that differs for the chosen system.
  if (rightInAnswers && (chosen instanceof DeepgridError || chosen.verdict?.same !== false)) return rightInAnswers;
  return orThrow(chosen);
}
