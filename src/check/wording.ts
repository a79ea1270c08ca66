// Wording: findings as a verdict, or as the reason that there is none.

import { DeepgridError } from '../base/errors.js';
import { abbreviate, counted, printable } from '../base/wording.js';
import type { Grid } from '../text/grids.js';
import type { DepthRange, Findings, Origin, Series, StateDifference, Trace } from './findings.js';
import type { Part, System, SystemKind, Trial } from './system.js';
import type { AnswerVerdict, Cell, Difference, Mistake, OutputVerdict } from './verdict.js';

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

/** The first few lines, each with its text. */
function listOf(items: Findings['leftOut']): string {
  const lines = [...new Map(items.map(({ line, text }) => [line, text]))].sort(([a], [b]) => a - b);
  const shown = (text: string): string => `${printable(text.slice(0, 40))}${text.length > 40 ? '…' : ''}`;
  const quoted = lines.slice(0, 3).map(([line, text]) => `line ${line} (“${shown(text.trim())}”)`);
  return `${quoted.join(', ')}${lines.length > 3 ? ` and ${counted(lines.length - 3, 'more line')}` : ''}`;
}

function noVerdict({ system, leftOut }: Findings, grid: Grid | undefined): DeepgridError {
  const { noun, heading } = WORDS[system.kind];
  const sample = `  Part 1: N\n  Part 2: N\n  ${heading}\n  (the ${noun}, as rows of # and . with nothing around them)`;
  const instead = `so there is no verdict. Print your answers or your states like this:\n${sample}`;
  if (!grid) {
    const seen = leftOut.length > 0 ? `nothing confirms a reading of ${listOf(leftOut)}` : 'it has no cells or numbers';
    return new DeepgridError('empty-input', `${seen}, ${instead}`);
  }
  const widths = [...new Set(grid.rows.map(({ length }) => length))].slice(0, 3).join(' or ');
  const seen = `this grid of ${counted(grid.rows.length, 'row')} of ${widths} cells cannot be read as a whole ${noun}`;
  return new DeepgridError('wrong-shape', `${seen}, ${instead}`, { line: grid.line, column: 1 });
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

function wrongCells(comparison: StateDifference, step: number, advice: string | false): Difference {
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
    depths?.shift && `Your depth ${depths.shift} was taken for the true depth 0, and the true depths are named here.`,
    String(depths?.yours) !== String(depths?.truth) &&
      `Wrong size: your bugs are on ${spanOf(depths?.yours)}, and they should be on ${spanOf(depths?.truth)}.`,
    `${cells === 1 ? '1 cell differs' : `${cells} cells differ`}. The first is at ${placeOf(cell)} (from 0): you have ${yours} where it should be ${truth}`,
  );
  if (depths && cell.row === 2 && cell.column === 2) findings.push('That is the centre, which never holds a bug.');
  else if (step === 0) findings.push('That is in the start, before the first step.');
  else if (origin) findings.push(...originOf(origin, step));
  else if (advice) findings.push(`The fault may be earlier, and that cell only its result. ${advice}`);
  return { step, cell, cells, excerpt, findings };
}

function differenceOf({ system, fault, mistakes }: NonNullable<Findings['first']>): Difference {
  const { unit, noun } = WORDS[system.kind];
  const advice = mistakes.length === 0 && traceAdvice(system.kind);
  if (fault.kind === 'cells') return wrongCells(fault.comparison, fault.step, advice);
  if (fault.kind === 'no step') {
    const finding = `The ${noun} on line ${fault.line} matches no ${unit}, and nothing says which it is meant for.`;
    return { step: -1, findings: only(finding, advice) };
  }
  if (fault.kind === 'other step') {
    const { step, trueStep } = fault;
    const gap = `${counted(Math.abs(trueStep - step), unit)} ${trueStep < step ? 'earlier' : 'later'}`;
    return { step, trueStep, findings: [`It is the true ${noun} of ${unit} ${trueStep}, ${gap}.`] };
  }
  const { figure, step, truth, part, quantity } = fault.claim;
  const what = part ? `for part ${part.number}` : `as the ${quantity === 'count' ? 'count' : 'biodiversity'}`;
  const findings = only(
    `Line ${figure.line} has ${figure.digits.slice(0, 40)} ${what}, and it should be ${abbreviate(truth)}.`,
    advice || (part && quantity === 'count' && 'A single count can match a mistake by chance.'),
  );
  return { step, ...(part && { part: part.number }), findings };
}

function withMistake(difference: Difference, [best, ...others]: readonly Mistake[]): Difference {
  const also =
    others.length > 0 &&
    `Several mistakes give it. Besides the one below: ${others.map(({ name }) => name).join('; ')}.`;
  const mistake = best && { name: best.name, advice: best.advice };
  return { ...difference, findings: only(...difference.findings, also), ...(mistake && { mistake }) };
}

const offsetNote = (offset: number | undefined, { kind }: System): unknown =>
  offset &&
  `Your ${WORDS[kind].unit}s are ${Math.abs(offset)} ${offset > 0 ? 'behind' : 'ahead of'} the true ones, which are the ones named here.`;

const unreachedNote = (part: Part | undefined): unknown =>
  part?.unreachedStep &&
  `The rulebook has too few rules for iteration ${part.unreachedStep}, so the answer is that of iteration ${part.step}, the last that works.`;

function traceNotes({ system, right, byGrid, headings, depthShift, fault }: Trace, isMain: boolean): string[] {
  const { unit, noun } = WORDS[system.kind];
  const first = byGrid.values().next().value?.grid;
  const span = right.length === 1 ? `${unit} ${right[0].step}` : `${right.length} ${unit}s`;
  const hasGaps = right.some(({ step }, at) => step !== right[0].step + at);
  return only(
    !isMain && first && `The ${noun} from line ${first.line} on is right too, at ${span}.`,
    offsetNote(headings?.offset, system),
    first?.wasCommented && 'The # before each row was read as a comment mark.',
    !headings && hasGaps && `No heading names the ${unit}s, so each ${noun} was placed by its content.`,
    system.kind === 'recursive' &&
      !fault &&
      depthShift === undefined &&
      'With no depths, the levels were read in order.',
    depthShift && `Your depths are shifted: your depth ${depthShift} is the true depth 0.`,
    fault?.kind === 'cells' &&
      !fault.isNamed &&
      `No heading names the ${unit} of the ${noun} on line ${fault.line}, so it was taken for ${unit} ${fault.step}.`,
  );
}

/** The numbers that are no final answers, up to the first that is wrong. */
function rightNumbers({ claims }: Series): Series['claims'] {
  const wrong = claims.findIndex(({ isTrue }) => !isTrue);
  return claims.filter(({ part }, at) => !part && (wrong < 0 || at < wrong));
}

function seriesNotes(series: Series): string[] {
  const { length, 0: first } = rightNumbers(series);
  const which = length === 1 ? 'The number on' : `${length} numbers from`;
  const what = first?.quantity === 'count' ? `the count of ${WORDS[first.system.kind].count}` : 'the biodiversity';
  return only(
    first && `${which} line ${first.figure.line} ${length === 1 ? 'is' : 'on are'} right as ${what}.`,
    first && offsetNote(series.offset, first.system),
    unreachedNote(series.claims.at(-1)?.part),
  );
}

/** For a trace or a log that is right as far as it goes. */
function shortfallNote({ kind, askedStep, parts }: System, steps: readonly number[]): string | false {
  const end = askedStep ?? parts[parts.length - 1].step;
  const goal = askedStep === undefined && kind === 'flat' ? 'minute of the first repeat' : `last ${WORDS[kind].unit}`;
  const isShort = steps.length > (kind === 'fractal' ? 1 : 0) && steps.every((step) => step < end);
  return isShort && `It stops before the ${goal}, which is ${end}.`;
}

export function outputVerdict(findings: Findings): OutputVerdict {
  const { traces, series, leftOut, first } = findings;
  const stopped = traces.find(({ fault, unreadable }) => fault || unreadable);
  if (!first && (stopped || traces.length + series.length === 0)) throw noVerdict(findings, stopped?.unreadable);

  // The steps are those of the states or, with none, of the log.
  const main = stopped ?? traces.at(-1);
  const log = series.map(rightNumbers).find(({ length }) => length > 0) ?? [];
  const steps = (main?.right ?? log).map(({ step }) => step);
  const system = main?.system ?? log[0]?.system ?? findings.system;
  const answers = series
    .flatMap(({ claims }) => claims)
    .flatMap(({ part, figure: { line, digits }, isTrue }) =>
      part ? { part: part.number, line, same: isTrue, answer: digits } : [],
    );
  const notes = only(
    ...traces.flatMap((trace) => traceNotes(trace, trace === main)),
    ...series.slice(0, 8).flatMap(seriesNotes),
    !first && shortfallNote(system, steps),
    stopped?.unreadable && `The grid on line ${stopped.unreadable.line} could not be read, and was left out.`,
    !stopped && leftOut.length > 0 && `Left out, since nothing confirms a reading: ${listOf(leftOut)}.`,
  );
  const difference = first && withMistake(differenceOf(first), first.mistakes);
  const { unit } = WORDS[system.kind];
  return { same: !first, unit, agreed: steps.length, steps, answers, notes: [...new Set(notes)], difference };
}

export function rightAnswerVerdict(answer: bigint, part: Part): AnswerVerdict {
  return { same: true, answer: String(answer), part: part.number, candidates: [], notes: only(unreachedNote(part)) };
}

function testOf(kind: SystemKind, { step, yours, truth }: Trial): string {
  if (kind === 'flat') return `On the puzzle’s example it gives ${yours}; the right answer there is ${truth}.`;
  const run =
    kind === 'fractal' ? `to stop at iteration ${step} of your input` : `for ${step} minutes of the puzzle’s example`;
  return `Set ${run}, it gives ${yours}; the right count there is ${truth}.`;
}

type MatchedMistake = Mistake & { readonly part: Part; readonly kind: SystemKind; readonly trial: Trial };

export function wrongAnswerVerdict(
  answer: bigint,
  { kind, parts }: System,
  matches: readonly MatchedMistake[],
): AnswerVerdict {
  const trace =
    kind === 'fractal'
      ? 'the image after each of the first few iterations. Then check that (--against FILE).'
      : 'a line "Minute N" and the layout after every minute, for part 2 with each level under a line "Depth N". Then check that (--against FILE, with --recursive for part 2).';
  const isSmallCount = answer < 10_000n && matches.some(({ part }) => part.quantity === 'count');
  const notes = only(
    unreachedNote(parts.at(-1)),
    isSmallCount && 'So small a count can match by chance. Run the small test to be sure.',
    matches.length === 0 && `To find the fault, print a trace: ${trace}`,
  );
  const candidates = matches.map(({ name, advice, part, ...match }) => ({
    name,
    advice,
    part: part.number,
    test: testOf(match.kind, match.trial),
  }));
  return { same: false, answer: String(answer), candidates, notes };
}
