// Matching: which numbers have been checked. Every number starts unchecked, and needs one of the reasons here.

import type { Figure } from '../read/figures.js';
import type { Printout } from '../read/printout.js';
import { type Answers, isOwnNumber, ROLE, type Roles } from './answers.js';
import type { Claim, Trace, Truth } from './findings.js';

/** The headings and true counts of the right states, and the numbers on the lines of a right log. */
export function rolesOf(
  { figures, columns }: Printout,
  traces: readonly Trace[],
  logs: readonly (readonly Claim[])[],
): Roles {
  const roles = new Uint8Array(figures.length);
  const columnOf = new Uint32Array(figures.length);
  for (const [at, column] of columns.entries()) for (const { index } of column) columnOf[index] = at;
  for (const { headings } of traces) for (const { index } of headings) roles[index] = ROLE.step;
  for (const log of logs) {
    for (const { figure, numbering, isBesideState } of log) {
      roles[figure.index] = ROLE.entry;
      if (numbering) roles[numbering.figure.index] = ROLE.step;
      // The other columns of a right log, such as the number of levels, count as checked. Further items of a list do
      // not.
      const isOtherColumn = (at: number): boolean =>
        figures[at]?.line === figure.line &&
        columnOf[at] !== columnOf[figure.index] &&
        columns[columnOf[at]].length > 2;
      for (const way of isBesideState ? [] : [-1, 1])
        for (let at = figure.index + way; isOtherColumn(at); at += way) roles[at] ||= ROLE.entry;
    }
  }
  return roles;
}

export interface Evidence {
  readonly printout: Printout;
  readonly traces: readonly Trace[];
  /** The right entries at the start of each log. */
  readonly logs: readonly (readonly Claim[])[];
  readonly roles: Roles;
  readonly truths: readonly Truth[];
  readonly answers: Answers;
  /** The step of each part. */
  readonly steps: readonly number[];
}

/** The part whose answer a log misses because all its steps are off, as when counts are printed before each step. */
export function partMissedBy(log: readonly Claim[], { truths, printout }: Evidence): Truth | undefined {
  if (!log[0]?.numbering?.offset) return undefined;
  return truths.find(
    ({ kind, quantity, step, digits }) =>
      kind === log[0].kind &&
      quantity === log[0].quantity &&
      log.some(({ numbering }) => numbering?.figure.value === step) &&
      !printout.figures.some((figure) => figure.digits === digits),
  );
}

/** The true answers that count as checked, each with any of its part's own numbers that stand beside it. */
function checkedAnswers({ printout: { figures }, truths, roles, answers }: Evidence): Figure[] {
  const standing = truths.map((truth) =>
    figures.filter((figure, at) => {
      if (figure.answerTo || answers.accepted.has(figure))
        return answers.accepted.has(figure) && figure.digits === truth.digits;
      const before = figures[at - 1];
      const isForOther = (other: Truth): boolean =>
        other.digits !== truth.digits && before.value === other.step && before.label !== 'other';
      return figure.digits === truth.digits && !(before?.line === figure.line && truths.some(isForOther));
    }),
  );
  const unlabelled = standing.map((each) =>
    each.some((figure) => answers.accepted.has(figure))
      ? undefined
      : each.find(({ index }) => roles[index] === ROLE.none),
  );
  // A step beside an answer says which part it is for, as a label does.
  const hasStep = (figure: Figure | undefined, at: number): boolean =>
    figures[Number(figure?.index) - 1]?.value === truths[at].step;
  const isOutOfOrder =
    !unlabelled.every(hasStep) &&
    unlabelled.some((figure, at) => Number(figure?.index) < Number(unlabelled[at - 1]?.index));
  if (isOutOfOrder) return [];
  return standing.flatMap((each, part) =>
    each.flatMap((figure) => {
      const beside = [-2, -1, 1].map((gap) => figures[figure.index + gap]);
      const isBeside = (other: Figure | undefined): other is Figure =>
        other?.line === figure.line || (other?.label === 'step' && other.line === figure.line - 1);
      return [
        figure,
        ...beside.filter(isBeside).filter((other) => !other.answerTo && isOwnNumber(other, truths[part])),
      ];
    }),
  );
}

export function uncheckedFigures(evidence: Evidence): Figure[] {
  const { printout, traces, logs, roles, answers, steps } = evidence;
  const isChecked = roles.slice();
  for (const log of logs) if (partMissedBy(log, evidence)) for (const { figure } of log) isChecked[figure.index] = 0;

  // A heading may also give the total of the steps, as in "iteration 1/5", or the size of its state.
  for (const { headings, byGrid } of traces) {
    const lines = new Set(headings.map(({ line }) => line));
    for (const { index, line, label, value, gridsAbove } of printout.figures) {
      const sizes = label === 'other' ? [0, 1].map((above) => byGrid.get(gridsAbove - above)?.grid.rows.length) : [];
      if (label === 'other' && ((lines.has(line) && steps.includes(value)) || sizes.includes(value)))
        isChecked[index] = 1;
    }
  }

  // Below the last state, a number is most likely a result. It must be that state's own count or rating.
  const last = printout.grids.length;
  if (traces.length > 0) {
    for (const { index, gridsAbove } of printout.figures) if (gridsAbove === last) isChecked[index] = 0;
    for (const { figure, kind, step } of logs.flat())
      if (
        figure.gridsAbove === last &&
        traces.some((trace) => trace.kind === kind && trace.right.at(-1)?.step === step)
      )
        isChecked[figure.index] = 1;
  }
  for (const { index } of [...answers.accepted, ...checkedAnswers(evidence)]) isChecked[index] = 1;
  return printout.figures.filter(({ index }) => !isChecked[index]);
}
