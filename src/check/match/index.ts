// Matching: from the states to the numbers, the answers, the first fault and the lines that are left.

import type { Remark } from '../../text/loose/cell-runs.js';
import { type Figure, isValueLabel, mayBeValue } from '../read/figures.js';
import { mistakesGiving } from '../systems/system.js';
import { type Answers, matchAnswers, truthsOf } from './answers.js';
import type { Claim, Findings, Possibility, Trace } from './findings.js';
import { matchNumbers, observationsOf, rightClaims, type States } from './numbers.js';

/** A digit, or a mark that is a cell and no full stop. */
const CELL_OR_DIGIT = /[\d#]|(?<![\p{L})])\.|\b(?:true|false)\b/iu;

const isWrong = ({ isTrue }: Claim): boolean => !isTrue;

/** The first wrong state or else the first wrong number, and the mistakes that give the file from there to its end. */
function firstFault({ traces, systems }: States, logs: readonly Claim[][], { parts }: Answers): Findings['first'] {
  const answers = parts.flatMap(({ value, status, ...truth }): Claim[] =>
    value && status !== 'undecided' ? [{ ...truth, figure: value, isTrue: status === 'right' }] : [],
  );
  const trace = traces.find(({ fault }) => fault);
  const claims = logs.find((log) => log.some(isWrong)) ?? answers.filter(isWrong).slice(0, 1);
  const [claim, rest] = [claims.find(isWrong), observationsOf(claims)];
  const fault = trace?.fault ?? (claim && { type: 'number', line: claim.figure.line, claim, rest });
  const system = systems.find(({ kind }) => kind === (trace ?? claim)?.kind);
  if (!fault || !system) return undefined;
  const { kind } = system;
  const later = observationsOf(answers.filter((each) => each.kind === kind && each.figure.line > fault.line));
  const right = traces.find((each) => each.kind === kind)?.right ?? [];
  return {
    kind,
    fault,
    mistakes: fault.rest.length > 0 ? mistakesGiving(system, right, [...fault.rest, ...later]) : [],
  };
}

/** Replaying the mistakes takes a while, so only the last few values are tried. */
const MOST_POSSIBILITIES = 3;

/** The values left over that a known mistake gives for a missing part. */
function possibilitiesOf({ systems }: States, { parts, leftOver }: Answers): Possibility[] {
  const values = leftOver
    .filter(({ digits, givenFor }) => !givenFor && /^\d+$/.test(digits))
    .slice(-MOST_POSSIBILITIES);
  return systems.flatMap((system) =>
    parts.flatMap(({ status, kind, part, step, truth }) =>
      (status === 'missing' && kind === system.kind ? values : []).flatMap((value) => {
        // Replaying the fractal takes longest, and hardly a mistake darkens 99 pixels in 100.
        if (kind === 'fractal' && 100n * BigInt(value.digits) < truth) return [];
        const [mistake] = mistakesGiving(system, [], [{ step, quantity: 'answer', value: BigInt(value.digits) }]);
        return mistake ? { value, part: part.number, mistake } : [];
      }),
    ),
  );
}

/** Whether anything is left that could be a wrong answer. */
function isInDoubt({ printout, traces }: States, { parts, leftOver }: Answers): boolean {
  const missing = parts.filter(({ status }) => status === 'missing');
  if (parts.some(({ status }) => status === 'undecided')) return true;
  if (missing.length === 0 || (missing.length === parts.length && leftOver.length === 0)) return false;
  if (missing.length < parts.length) return leftOver.length > 0 || missing.some(({ isMentioned }) => isMentioned);
  const figures = new Map<number, Figure[]>();
  for (const figure of printout.columns.flat())
    figures.set(figure.line, [...(figures.get(figure.line) ?? []).slice(0, 2), figure]);
  // A longer column is the log of another run, and one that heads checked states also heads those of another run.
  const lone = new Set(printout.columns.flatMap((column) => (column.length <= 2 ? column : [])));
  const checked = new Set(traces.flatMap(({ lines }) => lines));
  const headings = new Set(
    printout.columns.flatMap((column) => (column.some(({ line }) => checked.has(line)) ? column : [])),
  );
  return leftOver.some(({ isBare, line }) => {
    const onLine = figures.get(line) ?? [];
    if (onLine.some((each) => headings.has(each) && each.gridsAbove < printout.grids.length)) return false;
    if (isBare && onLine.length === 1) return true;
    return onLine.some(
      (each) => lone.has(each) && (isBare ? onLine.length === 2 : each.isPlain && isValueLabel(each.label)),
    );
  });
}

export function findingsOf(lines: () => Iterable<Remark>, all: States, refusal?: Findings['obstacle']): Findings {
  const linesBeside = (checked: ReadonlySet<unknown>): Remark[] => {
    const others: Remark[] = [];
    for (const each of lines()) if (!checked.has(each.line) && CELL_OR_DIGIT.test(each.text)) others.push(each);
    return others;
  };
  // A grid that matches nothing is a wrong state only if it is all that the file has.
  const isWrongState = ({ fault, lines: own }: Trace): boolean =>
    fault !== undefined && (fault.type !== 'no step' || linesBeside(new Set(own)).length === 0);
  const hasFault = all.traces.some(isWrongState);
  const obstacle = refusal ?? (hasFault ? undefined : all.traces.find(({ unreadable }) => unreadable)?.unreadable);
  const states = { ...all, traces: obstacle ? [] : all.traces.filter((trace) => !trace.fault || isWrongState(trace)) };
  const { traces, systems, printout } = states;
  const checked = new Set<number | undefined>(traces.flatMap((trace) => trace.lines));
  // For a million minutes the truth takes a while, so a trace alone does without it.
  const truths =
    printout.columns.some(([first]) => mayBeValue(first)) || linesBeside(checked).length > 0 ? truthsOf(systems) : [];

  // After a state that is wrong or unreadable, only a name or the truth can still place a number.
  const claims = obstacle || hasFault ? [] : matchNumbers(states, truths);
  const logs = claims.map((each) => each.filter(({ part }) => !part)).filter(({ length }) => length > 0);
  const stepFigures = [
    ...logs.flat().flatMap(({ numbering }) => numbering?.figure ?? []),
    ...printout.columns.flatMap((column) => (column.length > 2 && column[0].label === 'step' ? column : [])),
  ];
  const answers = matchAnswers(truths.length > 0 ? lines() : [], truths, {
    lines: new Set([
      ...checked,
      ...logs.flat().flatMap(({ figure, numbering }) => [figure.line, numbering?.figure.line]),
    ]),
    steps: new Map(stepFigures.map(({ line, digits }) => [line, digits])),
    claims: claims.flat().filter(({ part }) => part),
  });

  // Whatever was not checked is left out, so no line can go unmentioned.
  for (const { figure, numbering } of logs.flatMap((log) => log.slice(0, rightClaims(log).length + 1)))
    checked.add(figure.line).add(numbering?.figure.line);
  for (const { value } of answers.parts) checked.add(value?.line).add(value?.nameLine);
  const [first, isDoubtful] = [firstFault(states, logs, answers), isInDoubt(states, answers)];
  // Where nothing at all is right, only one or two values are likely to be answers.
  const hasFindings = traces.length + logs.length > 0 || answers.parts.some(({ value }) => value);
  const mayBeAnswers = hasFindings ? isDoubtful : !obstacle && answers.leftOver.length <= 2;
  return {
    outlines: states.logged.concat(systems).map(({ kind, askedStep, parts }) => ({ kind, askedStep, parts })),
    traces,
    logs: logs.map(rightClaims),
    parts: answers.parts,
    possibilities: !hasFault && mayBeAnswers ? possibilitiesOf(states, answers) : [],
    isDoubtful,
    first,
    obstacle,
    leftOut: linesBeside(checked),
  };
}
