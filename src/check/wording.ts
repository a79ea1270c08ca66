// Wording: findings as a verdict, or as the reason that there is none.

import { DeepgridError } from '../base/errors.js';
import { abbreviate, counted, printable } from '../base/wording.js';
import type { Grid } from '../text/loose/grids.js';
import type { Claim, Findings, PartFinding, Possibility, Trace } from './match/findings.js';
import type { Figure } from './read/figures.js';
import { split } from './read/printout.js';
import type { DepthRange, Origin, Outline, Part, StateDifference, SystemKind, Trial } from './systems/system.js';
import {
  type AnswerVerdict,
  type Cell,
  type Difference,
  describeVerdict,
  type Mistake,
  type OutputVerdict,
} from './verdict.js';

const WORDS = {
  flat: { unit: 'minute', noun: 'layout', count: 'bugs on the flat grid', heading: 'Minute 1' },
  recursive: { unit: 'minute', noun: 'stack of levels', count: 'bugs on all levels', heading: 'Minute 1\n  Depth 0' },
  fractal: { unit: 'iteration', noun: 'image', count: 'lit pixels', heading: 'Iteration 1' },
} as const;

/** Those of the sentences that apply. */
const only = (...sentences: unknown[]): string[] => sentences.filter((each) => typeof each === 'string');

const placeOf = ({ depth, row, column }: Cell): string =>
  `${depth === undefined ? '' : `depth ${depth}, `}row ${row}, column ${column}`;

const traceAdvice = (kind: SystemKind): string =>
  `Print a trace, with the ${WORDS[kind].noun} after every ${WORDS[kind].unit}, to find where it begins.`;

const shown = (text: string): string => `${printable(text.trim().slice(0, 40))}${text.trim().length > 40 ? '…' : ''}`;

const quoteLine = ({ line, text }: Findings['leftOut'][number]): string => `line ${line} (“${shown(text)}”)`;

/** The first few lines, each with its text. */
function listOf(lines: Findings['leftOut']): string {
  const quoted = lines.slice(0, 3).map(quoteLine);
  return `${quoted.join(', ')}${lines.length > 3 ? ` and ${counted(lines.length - 3, 'more line')}` : ''}`;
}

function describeGrid({ rows }: Grid, kind: SystemKind): string {
  const widths = [...new Set(rows.map(({ length }) => length))].slice(0, 3).join(' or ');
  if (widths === '5' && rows.length === 5 && kind !== 'fractal')
    return 'this grid matches no minute, and nothing shows that it is a state';
  return `this grid of ${counted(rows.length, 'row')} of ${widths} cells cannot be read as a whole ${WORDS[kind].noun}`;
}

/** So many lines are quoted. The others are given by their numbers. */
const MOST_QUOTED = 10;

/** Such as `3 to 9, 12`. */
function rangesOf(lines: Findings['leftOut']): string {
  const runs = split(lines, ({ line }, at) => line !== lines[at - 1]?.line + 1);
  const ranges = runs.slice(0, 20).map((run) => [...new Set([run[0].line, run[run.length - 1].line])].join(' to '));
  return `${ranges.join(', ')}${runs.length > 20 ? `, and ${counted(runs.slice(20).flat().length, 'more line')}` : ''}`;
}

function describeUnchecked({ leftOut, unchecked }: Findings): string[] {
  // Numbers matter more than cells, since they are what rules out a verdict.
  const withNumbers = leftOut.filter(({ text }) => /\d/.test(text));
  const first = new Set((withNumbers.length > 0 ? withNumbers : leftOut).slice(0, MOST_QUOTED));
  const quoted = Array.from(first, (remark) => {
    const numbers = unchecked.filter(({ line }) => line === remark.line).map(({ digits }) => digits);
    return `  ${quoteLine(remark)}${numbers.length > 0 ? `: ${shown(numbers.slice(0, 20).join(', '))}` : ''}`;
  });
  const rest = leftOut.filter((line) => !first.has(line));
  return only(leftOut.length > 0 && 'Not checked:', ...quoted, rest.length > 0 && `  also lines ${rangesOf(rest)}`);
}

/** An output with no verdict says what was found right, then what was not checked, and then what to print. */
function noVerdict(findings: Findings, known: OutputVerdict, remarks: readonly string[]): DeepgridError {
  const { outlines, leftOut, obstacle } = findings;
  const [{ kind }] = outlines;
  const { noun, heading } = WORDS[kind];
  const isStart = known.steps.length > 0 && known.steps.every((step) => step === 0);
  const hasFindings = (known.steps.length > 0 && !isStart) || known.parts?.some(({ status }) => status !== 'missing');
  const grid = obstacle && 'rows' in obstacle && !hasFindings ? obstacle : undefined;
  const nothing = leftOut.length > 0 ? 'nothing in it could be checked' : 'it has no cells or numbers';
  const cause = grid ? describeGrid(grid, kind) : isStart ? 'it shows only the start' : nothing;
  const lines = [
    hasFindings ? 'there is no verdict on the whole output.' : `${cause}, so there is no verdict.`,
    ...(hasFindings ? describeVerdict({ ...known, notes: remarks }) : []),
    ...(grid ? [] : describeUnchecked(findings)),
    ...findings.possibilities.map(describePossibility),
    'For a verdict, print both answers like this, as UTF-8:',
    '  Part 1: N\n  Part 2: N',
    'Or print your states like this, with no other numbers:',
    `  ${heading}\n  (the ${noun}, as rows of # and . with nothing around them)`,
  ];
  const { option } = known;
  const details = { parts: known.parts ?? [], ...(grid && { line: grid.line, column: 1 }), ...(option && { option }) };
  return new DeepgridError(grid ? 'wrong-shape' : 'empty-input', lines.join('\n'), details);
}

/** What is neither right nor wrong. */
function partNote({ status, part: { number }, value, digits }: PartFinding): string | false {
  if (status === 'missing' || !value) return `The answer to part ${number} is not there.`;
  const other = value.digits === digits ? 'gives it for another part' : `gives ${shown(answerIn(value))} for that part`;
  return (
    status === 'undecided' && `Part ${number} is undecided: its true answer is there, but line ${value.line} ${other}.`
  );
}

const describePossibility = ({ value, kind, part, mistake, trial }: Possibility): string =>
  `Possibly ${shown(value.digits)} on line ${value.line} is meant for part ${part}, and comes from a common mistake: ${mistake.name}. ${mistake.advice} ${testOf(kind, trial)}`;

function missedNote({ part: { kind, part, step }, offset }: Findings['missed'][number]): string {
  const { unit } = WORDS[kind];
  const gap = Math.abs(offset) === 1 ? `${unit === 'minute' ? 'a' : 'an'} ${unit}` : counted(Math.abs(offset), unit);
  return `The log ends ${gap} ${offset < 0 ? 'short' : 'late'}: its ${unit} ${step} is the true ${unit} ${step + offset}, so it lacks the answer to part ${part.number}.`;
}

/** The digits of a plain number, and otherwise what follows the name of the part. */
function answerIn({ digits, afterName }: Figure): string {
  const text = afterName?.replace(/^[^\w([<-]+|^-+\W/, '').trim() ?? '';
  const isPlain = /^\d+$/.test(digits) && !/\w[([]\d|\d\.0\d?(?!\d)|\de\+?\d/i.test(text.replace(/ [([].*/, ''));
  return isPlain || text === '' ? digits : shown(text);
}

function originOf(origin: Origin, step: number): string[] {
  if ('block' in origin) {
    const { block, row, column, rule, transform, yours } = origin;
    return [
      `It comes from the block ${block} at block row ${row}, column ${column} of iteration ${step - 1}.`,
      `That is the left side of the rule on line ${rule.line}, ${rule.from} => ${rule.to} (${transform}).`,
      `In place of its right side you have ${yours}`,
    ];
  }
  const { wasBug, neighbours } = origin;
  const bugs = counted(neighbours.filter(({ isBug }) => isBug).length, 'bug');
  return [
    `A minute earlier it was ${wasBug ? 'a bug' : 'empty'}, with ${bugs} among its ${neighbours.length} neighbours:`,
    ...neighbours.map((cell) => `  ${cell.isBug ? '#' : '.'} ${placeOf(cell)}`),
    `${wasBug ? 'A bug lives on only with exactly 1 neighbouring bug' : 'An empty cell gets a bug only with 1 or 2 neighbouring bugs'}.`,
  ];
}

function describeCells(comparison: StateDifference, step: number, advice: string | false): Difference {
  if ('size' in comparison) {
    const [size, truth] = [comparison.size, abbreviate(comparison.trueSize)];
    return { step, findings: [`Wrong size: your image is ${size}×${size}, and it should be ${truth}×${truth}.`] };
  }
  const { cell, cells, excerpt, depths, origin } = comparison;
  const [yours, truth] = [excerpt.yours, excerpt.truth].map(
    (rows) => rows[cell.row - excerpt.top][cell.column - excerpt.left],
  );
  const spanOf = (range: DepthRange): string => (range ? `depths ${range[0]} to ${range[1]}` : 'no depth');
  const findings = only(
    depths?.shift && `Your depth ${depths.shift} was taken for the true depth 0. This report uses the true depths.`,
    String(depths?.yours) !== String(depths?.truth) &&
      `Wrong size: your bugs are on ${spanOf(depths?.yours)}, and they should be on ${spanOf(depths?.truth)}.`,
    `${cells === 1 ? '1 cell differs' : `${cells} cells differ`}. The first is at ${placeOf(cell)} (from 0): you have ${yours} where it should be ${truth}`,
  );
  if (depths && cell.row === 2 && cell.column === 2) findings.push('That is the centre, which never holds a bug.');
  else if (step === 0) findings.push('That is in the start, before the first step.');
  else if (origin) findings.push(...originOf(origin, step));
  else if (advice) findings.push(`That cell may only be the result of an earlier fault. ${advice}`);
  return { step, cell, cells, excerpt, findings };
}

function differenceOf({ kind, fault, mistakes, trial }: NonNullable<Findings['first']>): Difference {
  const { unit, noun } = WORDS[kind];
  const advice = (mistakes.length === 0 || trial !== undefined) && traceAdvice(kind);
  if (fault.type === 'cells') return describeCells(fault.comparison, fault.step, advice);
  if (fault.type === 'no step') {
    const finding = `The ${noun} on line ${fault.line} matches no ${unit}, and no heading says which ${unit} it is meant for.`;
    return { step: -1, findings: only(finding, advice) };
  }
  if (fault.type === 'other step') {
    const { step, trueStep } = fault;
    const gap = `${counted(Math.abs(trueStep - step), unit)} ${trueStep < step ? 'earlier' : 'later'}`;
    return { step, trueStep, findings: [`It is the true ${noun} of ${unit} ${trueStep}, ${gap}.`] };
  }
  const { figure, step, truth, part, quantity } = fault.claim;
  const what = part ? `for part ${part.number}` : `as the ${quantity === 'count' ? 'count' : 'biodiversity'}`;
  const findings = only(
    `Line ${figure.line} (“${shown(figure.text)}”) has ${shown(answerIn(figure))} ${what}, and it should be ${abbreviate(truth)}.`,
    advice,
  );
  return { step, ...(part && { part: part.number }), findings };
}

function withMistake(
  difference: Difference,
  { kind, mistakes: [best, ...others], trial }: NonNullable<Findings['first']>,
): Difference {
  const also =
    others.length > 0 &&
    `Several mistakes give this result. Besides the one below: ${others.map(({ name }) => name).join('; ')}.`;
  const mistake = best && { name: best.name, advice: best.advice, ...(trial && { test: testOf(kind, trial) }) };
  return { ...difference, findings: only(...difference.findings, also), ...(mistake && { mistake }) };
}

const offsetNote = (offset: number | undefined, kind: SystemKind): unknown =>
  offset &&
  `Your ${WORDS[kind].unit}s are ${Math.abs(offset)} ${offset > 0 ? 'behind' : 'ahead of'} the true ones. This report uses the true numbers.`;

const unreachedNote = (part: Part | undefined): unknown =>
  part?.unreachedStep &&
  `The rulebook has too few rules for iteration ${part.unreachedStep}, so the answer is that of iteration ${part.step}, the last that works.`;

function traceNotes({ kind, right, byGrid, offset, depthShift, fault }: Trace, isMain: boolean): string[] {
  const { unit, noun } = WORDS[kind];
  const first = byGrid.values().next().value?.grid;
  const span = right.length === 1 ? `${unit} ${right[0].step}` : `${right.length} ${unit}s`;
  const hasGaps = right.some(({ step }, at) => step !== right[0].step + at);
  return only(
    !isMain && first && `The ${noun} from line ${first.line} on is right too, at ${span}.`,
    offsetNote(offset, kind),
    first?.wasCommented && 'The # before each row was read as a comment mark.',
    offset === undefined && hasGaps && `No heading names the ${unit}s, so each ${noun} was placed by its content.`,
    kind === 'recursive' && !fault && depthShift === undefined && 'With no depths, the levels were read in order.',
    depthShift && `Your depths are shifted: your depth ${depthShift} is the true depth 0.`,
    fault?.type === 'cells' &&
      !fault.isNamed &&
      `No heading names the ${unit} of the ${noun} on line ${fault.line}, so it was taken for ${unit} ${fault.step}.`,
  );
}

function logNotes(right: readonly Claim[]): string[] {
  if (right.length === 0) return [];
  const [{ figure, quantity, kind, numbering }] = right;
  const which =
    right.length === 1
      ? `The number on line ${figure.line} is`
      : `${right.length} numbers from line ${figure.line} on are`;
  const what = quantity === 'count' ? `the count of ${WORDS[kind].count}` : 'the biodiversity';
  return only(`${which} right as ${what}.`, offsetNote(numbering?.offset, kind));
}

/** For a trace or a log that is right as far as it goes. */
function shortfallNote({ kind, askedStep, parts }: Outline, steps: readonly number[]): string | false {
  const end = askedStep ?? parts[parts.length - 1].step;
  const goal = askedStep === undefined && kind === 'flat' ? 'minute of the first repeat' : `last ${WORDS[kind].unit}`;
  const isShort = steps.length > (kind === 'fractal' ? 1 : 0) && steps.every((step) => step < end);
  return isShort && `It stops before the ${goal}, which is ${end}.`;
}

export function outputVerdict(findings: Findings): OutputVerdict {
  const { outlines, traces, logs, leftOut, obstacle, first, parts } = findings;
  const hasAnswers = parts.some(({ status }) => status !== 'missing');

  // The steps are those of the states or, with none, of the log.
  const main = traces.find(({ fault }) => fault) ?? traces.at(-1);
  const log = logs.find(({ length }) => length > 0) ?? [];
  const steps = (main?.right ?? log).map(({ step }) => step);
  const outline = outlines.find(({ kind }) => kind === (main ?? log[0])?.kind) ?? outlines[0];
  const answers = parts.flatMap(({ part, value, status }) =>
    value && status !== 'undecided'
      ? { part: part.number, line: value.line, same: status === 'right', answer: answerIn(value) }
      : [],
  );
  const why =
    obstacle &&
    ('rows' in obstacle ? `line ${obstacle.line}: ${describeGrid(obstacle, outline.kind)}` : obstacle.message);
  const option = obstacle && 'option' in obstacle ? obstacle.option : undefined;
  const remarks = only(
    ...findings.missed.map(missedNote),
    ...(hasAnswers || (!first && !findings.isConfirmed) ? parts.map(partNote) : []),
    ...traces.flatMap((trace) => traceNotes(trace, trace === main)),
    ...logs.slice(0, 8).flatMap(logNotes),
    ...parts.map(({ part, value }) => value && unreachedNote(part)),
    !first && shortfallNote(outline, steps),
    why && traces.length === 0 && `The trace was not checked: ${why}${option ? `; it needs --${option}` : ''}.`,
  );
  const notes = only(...remarks, leftOut.length > 0 && `Not checked: ${listOf(leftOut)}.`);
  const difference = first && withMistake(differenceOf(first), first);
  const [{ unit }, lines] = [WORDS[outline.kind], leftOut.map(({ line }) => line)];
  const verdict = {
    same: !first,
    unit,
    agreed: steps.length,
    steps,
    parts: parts.map(({ part, status }) => ({ part: part.number, status })),
    answers,
    leftOut: lines,
    notes: [...new Set(notes)],
    difference,
    ...(option && { option }),
  };
  // Every solver prints the start right, so that alone shows nothing.
  const rightSteps = [...traces.flatMap(({ right }) => right), ...logs.flat()].map(({ step }) => step);
  const hasShownWork = hasAnswers || rightSteps.some((step) => step > 0 || outline.askedStep === 0);
  if (!first && !(findings.isConfirmed && hasShownWork)) throw noVerdict(findings, verdict, [...new Set(remarks)]);
  return verdict;
}

export function rightAnswerVerdict(answer: bigint, part: Part): AnswerVerdict {
  return { same: true, answer: String(answer), part: part.number, candidates: [], notes: only(unreachedNote(part)) };
}

function testOf(kind: SystemKind, { step, yours, truth }: Trial): string {
  const run = {
    flat: 'on the puzzle’s example',
    recursive: `for ${step} minutes on the puzzle’s example`,
    fractal: `for ${counted(step, 'iteration')} on your input`,
  }[kind];
  return `To test that, run your solver ${run}: this mistake gives ${yours}, and the right answer is ${truth}.`;
}

type MatchedMistake = Mistake & { readonly part: Part; readonly kind: SystemKind; readonly trial: Trial };

export function wrongAnswerVerdict(
  answer: bigint,
  { kind, parts }: Outline,
  matches: readonly MatchedMistake[],
): AnswerVerdict {
  const trace =
    kind === 'fractal'
      ? 'the image after each of the first few iterations'
      : 'a line "Minute N" and the layout after every minute, for part 2 with each level under a line "Depth N"';
  const isSmallCount = answer < 10_000n && matches.some(({ part }) => part.quantity === 'count');
  const notes = only(
    unreachedNote(parts.at(-1)),
    isSmallCount && 'A count this small can match a mistake by chance. Run the small test to be sure.',
    matches.length === 0 && `To find the fault, print a trace: ${trace}. Then check the trace.`,
  );
  const candidates = matches.map(({ name, advice, part, ...match }) => ({
    name,
    advice,
    part: part.number,
    test: testOf(match.kind, match.trial),
  }));
  return { same: false, answer: String(answer), candidates, notes };
}
