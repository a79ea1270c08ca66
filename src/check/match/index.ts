// Matching: from the states to the numbers, the answers, the first fault and the lines that are left.

import type { Remark } from '../../text/loose/cell-runs.js';
import { type Figure, FigureReader } from '../read/figures.js';
import type { Puzzle } from '../read/values.js';
import { mayBeValue } from '../read/words.js';
import { mistakesGiving, type System } from '../systems/system.js';
import { type Answers, matchAnswers, ROLE, truthsOf } from './answers.js';
import { partMissedBy, rolesOf, uncheckedFigures } from './checked.js';
import type { Claim, Findings, Possibility, Trace } from './findings.js';
import { matchNumbers, observationsOf, rightClaims, type States } from './numbers.js';

/** Matches a digit, or a `#` or `.` that is a cell and not a full stop. */
const CELL_OR_DIGIT = /[\d#]|(?<![\p{L})])\.|\b(?:true|false)\b/iu;

const isWrong = ({ isTrue }: Claim): boolean => !isTrue;

/**
 * Finds the first wrong state, or else the first wrong number, and the mistakes that reproduce the rest of the file.
 */
function firstFault({ traces, systems }: States, logs: readonly Claim[][], { parts }: Answers): Findings['first'] {
  const answers = parts.flatMap(({ value, status, ...truth }): Claim[] =>
    value && status !== 'undecided' ? [{ ...truth, figure: value, isTrue: status === 'right' }] : [],
  );
  const trace = traces.find(({ fault }) => fault);
  const claims = logs.find((log) => log.some(isWrong)) ?? answers.filter(isWrong).slice(0, 1);
  const claim = claims.find(isWrong);
  const fault =
    trace?.fault ?? (claim && { type: 'number', line: claim.figure.line, claim, rest: observationsOf(claims) });
  const system = systems.find(({ kind }) => kind === (trace ?? claim)?.kind);
  if (!fault || !system) return undefined;
  const { kind } = system;
  const later = observationsOf(answers.filter((each) => each.kind === kind && each.figure.line > fault.line));
  const right = traces.find((each) => each.kind === kind)?.right ?? [];
  const mistakes = fault.rest.length > 0 ? mistakesGiving(system, right, [...fault.rest, ...later]) : [];
  // One wrong number may well match a mistake by chance.
  const isOnlyPossible = fault.type === 'number' && claims.filter(isWrong).length === 1 && mistakes.length > 0;
  return { kind, fault, mistakes, trial: isOnlyPossible ? system.trial(mistakes[0].way, fault.claim.step) : undefined };
}

/** Replaying the mistakes takes a while, so only the last few values are tried. */
const MOST_POSSIBILITIES = 3;

/** The unchecked values that a known mistake gives for a missing part. */
function possibilitiesOf(systems: readonly System[], { parts }: Answers, unchecked: readonly Figure[]): Possibility[] {
  const values = unchecked
    .filter((figure) => mayBeValue(figure) && !figure.answerTo && /^\d{1,99}$/.test(figure.digits))
    .slice(-MOST_POSSIBILITIES);
  return systems.flatMap((system) =>
    parts.flatMap(({ status, kind, part, step, truth }) =>
      (status === 'missing' && kind === system.kind ? values : []).flatMap((value) => {
        // Replaying the fractal is slow, so it is skipped for a value under 1% of the truth, which hardly any mistake
        // gives.
        if (kind === 'fractal' && 100n * BigInt(value.digits) < truth) return [];
        const [mistake] = mistakesGiving(system, [], [{ step, quantity: 'answer', value: BigInt(value.digits) }]);
        return mistake ? { value, kind, part: part.number, mistake, trial: system.trial(mistake.way, step) } : [];
      }),
    ),
  );
}

/** Whether a line only counts up from 0 or 1, as the numbers of the columns above a grid do. */
function isRuler(text: string): boolean {
  const digits = text.replace(/\W+/g, '');
  const counted = (modulus: number): string =>
    Array.from(digits, (_, at) => (Number(digits[0]) + at) % modulus).join('');
  return /^[01]\d{2,999}$/.test(digits) && [10, 1000].some((modulus) => counted(modulus).startsWith(digits));
}

/** The lines outside the checked states that have cells, or digits that the reader of figures has not seen. */
function linesLeft(lines: Iterable<Remark>, { traces, printout }: States): Remark[] {
  const ofStates = new Set(traces.flatMap((trace) => trace.lines));
  const left: Remark[] = [];
  let next = 0;
  for (const each of lines) {
    while (printout.figures[next]?.line < each.line) next++;
    if (ofStates.has(each.line) || printout.figures[next]?.line === each.line || !CELL_OR_DIGIT.test(each.text))
      continue;
    const numbersColumns = isRuler(each.text) && (ofStates.has(each.line + 1) || ofStates.has(each.line + 2));
    if (!numbersColumns) left.push(each);
  }
  return left;
}

export function findingsOf(
  lines: () => Iterable<Remark>,
  all: States,
  puzzle: Puzzle,
  refusal?: Findings['obstacle'],
): Findings {
  const { systems, printout } = all;
  // A grid that matches nothing is a wrong state only if it is all that the file has.
  const isWrongState = (trace: Trace): boolean =>
    trace.fault !== undefined &&
    (trace.fault.type !== 'no step' ||
      (printout.figures.every((figure) => trace.headings.includes(figure)) &&
        linesLeft(lines(), { ...all, traces: [trace] }).length === 0));
  const wrongTraces = all.traces.filter(isWrongState);
  const hasFault = wrongTraces.length > 0;
  const obstacle = refusal ?? (hasFault ? undefined : all.traces.find(({ unreadable }) => unreadable)?.unreadable);
  const traces = obstacle ? [] : all.traces.filter((trace) => !trace.fault || wrongTraces.includes(trace));
  const states = { ...all, traces };
  // The true answers are slow to compute for a million minutes, so they are skipped if the output is only a trace.
  const truths =
    printout.namedParts.size > 0 || printout.columns.some(([first]) => mayBeValue(first)) ? truthsOf(systems) : [];

  // After a wrong or unreadable state, a number is matched only by its label or by being a true answer.
  const claims = obstacle || hasFault ? [] : matchNumbers(states, truths);
  const wholeLogs = claims.map((each) => each.filter(({ part }) => !part)).filter(({ length }) => length > 0);
  const logs = wholeLogs.map(rightClaims);
  const roles = rolesOf(printout, traces, logs);
  // The wrong entries of a log are not final answers. Neither is a long column of steps.
  const taken = rolesOf(printout, traces, wholeLogs);
  for (const column of printout.columns)
    if (column.length > 2 && column[0].label === 'step') for (const { index } of column) taken[index] = ROLE.step;
  const answers = matchAnswers(
    printout,
    truths,
    taken,
    claims.flatMap((each) => each.filter(({ part }) => part)),
  );
  const evidence = { printout, traces, logs, roles, truths, answers, steps: puzzle.steps };
  const first = firstFault(states, wholeLogs, answers);
  const unchecked = uncheckedFigures(evidence);

  // A line that was read as cells, or not read at all, may still hold a number.
  const otherLines = linesLeft(lines(), states);
  const unread = new FigureReader(puzzle);
  const hasNumber = (remark: Remark): boolean => {
    unread.read(remark, 0);
    return unread.figures.length > 0;
  };
  const lacksNamedPart = [...printout.namedParts].some(
    (part) => !printout.figures.some(({ digits }) => digits === truths[part - 1]?.digits),
  );
  const isConfirmed =
    answers.parts.every(({ status }) => status !== 'undecided') &&
    (answers.areAllLabelled || (unchecked.length === 0 && !lacksNamedPart && !otherLines.some(hasNumber)));

  const faulty = new Set([
    first?.fault.line,
    ...answers.parts.flatMap(({ status, value }) => (status === 'wrong' ? value?.line : [])),
  ]);
  const leftOut = [
    ...unchecked.filter(({ line }, at) => line !== unchecked[at - 1]?.line && !faulty.has(line)),
    ...otherLines,
  ];
  // If nothing in the output is right, values are treated as answers only if there are just one or two.
  const hasFindings = traces.length + logs.length > 0 || answers.parts.some(({ value }) => value);
  const mayBeAnswers = !first && !isConfirmed && (hasFindings || (!obstacle && unchecked.length <= 2));
  return {
    outlines: states.logged.concat(systems).map(({ kind, askedStep, parts }) => ({ kind, askedStep, parts })),
    traces,
    logs,
    missed: logs.flatMap((log) => {
      const part = partMissedBy(log, evidence);
      return part ? { part, offset: log[0].numbering?.offset ?? 0 } : [];
    }),
    parts: answers.parts,
    possibilities: mayBeAnswers ? possibilitiesOf(systems, answers, unchecked) : [],
    isConfirmed,
    first,
    obstacle,
    unchecked,
    leftOut: leftOut.sort((a, b) => a.line - b.line),
  };
}
