// Matching: printed numbers against the true ones. A column can be read in several ways: as final answers, as the
// counts of the states beside it, or as a log. A reading counts only if numbers are true under it, or a label names it.

import type { Figure } from './figures.js';
import type { Claim, Series, Trace } from './findings.js';
import { type Column, litIn, mayBeSteps } from './printout.js';
import { mistakesGiving, type Observation, type Quantity, type System } from './system.js';

/** A larger step, with no log that leads up to it, would take too long to reach. */
const MOST_STEP = 100_000;
/** So many numbers of a column choose its reading. */
const SAMPLE = 16;
const QUANTITIES = ['count', 'rating'] as const;

interface Reading extends Pick<Series, 'stepColumn' | 'offset'> {
  /** Undefined where the reading says nothing of a figure. */
  claimAt(figure: Figure, at: number): Claim | undefined;
  /** Whether it guesses the steps, so that no label is enough for it. */
  readonly isGuess?: boolean;
}

function claimOf(figure: Figure, system: System, quantity: Quantity, step: number, own?: bigint): Claim | undefined {
  const isOther = (figure.label === 'count' || figure.label === 'rating') && figure.label !== quantity;
  const truth = isOther || step < 0 ? undefined : (own ?? system.valueAt(quantity, step));
  if (truth === undefined) return undefined;
  const isTrue = figure.digits.replace(/^0+(?=\d)/, '') === String(truth);
  return { figure, system, quantity, step, truth, isTrue, isOfLevel: own !== undefined };
}

/** What a figure would be as the answer to each part. */
const asAnswers = (figure: Figure, systems: readonly System[]): Claim[] =>
  systems.flatMap((system) =>
    system.parts.flatMap((part) => {
      const claim = (figure.part ?? part.number) === part.number && claimOf(figure, system, part.quantity, part.step);
      return claim ? { ...claim, part } : [];
    }),
  );

/** One answer, or the two in order. */
function readingsAsAnswers(column: Column, systems: readonly System[]): Reading[] {
  if (column.length === 1 || column[0].part)
    return asAnswers(column[0], systems).map((_, index) => ({
      claimAt: (figure) => asAnswers(figure, systems)[index],
    }));
  const claimAt: Reading['claimAt'] = (figure, at) =>
    asAnswers(figure, systems).find(({ part }) => part?.number === at + 1);
  return column.length === 2 ? [{ claimAt }] : [];
}

/** About the grid below each figure or the one above it: about that grid alone, or its whole state. */
function readingsBeside([first]: Column, traces: readonly Trace[]): Reading[] {
  const reading = (side: number, quantity: Quantity | 'level'): Reading => ({
    claimAt(figure) {
      const trace = traces.find(({ byGrid }) => byGrid.has(figure.gridsAbove - side));
      const state = trace?.byGrid.get(figure.gridsAbove - side);
      if (!trace || !state) return undefined;
      if (quantity !== 'level') return claimOf(figure, trace.system, quantity, state.step);
      return claimOf(figure, trace.system, 'count', state.step, BigInt(litIn(state.grid)));
    },
  });
  const quantities = [...(first.isOfLevel ? [] : QUANTITIES), 'level' as const];
  return (first.gridsAbove === 0 ? [0, 1] : [1, 0]).flatMap((side) => quantities.map((each) => reading(side, each)));
}

function readingsAsLog(column: Column, stepColumns: readonly Column[], systems: readonly System[]): Reading[] {
  const byOffset = (stepColumn: Column): Omit<Reading, 'claimAt'>[] =>
    // A loop's counter may be one off, which shows only in a log that begins with the first steps.
    (column.length > 1 && stepColumn[0].value <= 1 ? [0, 1, -1] : [0]).map((offset) => ({ stepColumn, offset }));
  const numberings = [...stepColumns.flatMap(byOffset), ...(column.length > 1 ? [{ offset: 0 }, { offset: 1 }] : [])];
  const reading = (
    system: System,
    quantity: Quantity,
    { stepColumn, offset = 0 }: Omit<Reading, 'claimAt'>,
  ): Reading => ({
    ...(stepColumn && { stepColumn, offset }),
    isGuess: offset !== 0 || stepColumn?.[0].label !== 'step',
    claimAt(figure, at) {
      const step = (stepColumn?.[at].value ?? at) + offset;
      const part = system.parts.find((each) => column.length <= 2 && each.step === step && each.quantity === quantity);
      const claim = part || step <= MOST_STEP + at ? claimOf(figure, system, quantity, step) : undefined;
      return claim && { ...claim, part };
    },
  });
  return systems.flatMap((system) => QUANTITIES.flatMap((each) => numberings.map((way) => reading(system, each, way))));
}

export function observationsOf(claims: readonly Claim[]): Observation[] {
  const valueIn = ({ figure }: Claim): bigint => BigInt(figure.digits);
  if (!claims[0]?.isOfLevel)
    return claims.map((each) => ({
      step: each.step,
      quantity: each.part ? 'answer' : each.quantity,
      value: valueIn(each),
    }));
  // A replay gives the count of a whole state.
  const sums = new Map<number, bigint>();
  for (const claim of claims) sums.set(claim.step, (sums.get(claim.step) ?? 0n) + valueIn(claim));
  return Array.from(sums, ([step, value]) => ({ step, quantity: 'count', value }));
}

/** How strongly the file supports a reading: 0 if not at all. */
function support(column: Column, { claimAt, isGuess }: Reading): number {
  const claims = column.slice(0, SAMPLE).flatMap((figure, at) => claimAt(figure, at) ?? []);
  const [size, hits] = [Math.min(column.length, SAMPLE), claims.filter(({ isTrue }) => isTrue).length];
  if (2 * claims.length <= size) return 0;
  const [{ isTrue, part, system, truth, figure }, second] = claims;
  if (hits === size) return size > 1 || part || (!isGuess && (figure.label || figure.isPlain)) ? 4 : 0;
  // One true answer of a pair is no chance. Among small counts it takes two in a row, or most, or a known mistake.
  if ((part && second?.part && hits > 0) || 2 * hits > size || (isTrue && second?.isTrue)) return 2 + hits / size;
  if (isTrue && size > 3 && mistakesGiving(system, [], observationsOf(claims)).length > 0) return 2;
  // Only a label is left to speak for it, so the reading that comes closest is the one.
  const closeness = 1 / (1 + Math.abs(Math.log((Math.abs(figure.value) + 1) / (Number(truth) + 1))) || Infinity);
  return !isGuess && figure.isPlain && (figure.label || figure.part) ? (1 + hits / size + closeness) / 3 : 0;
}

/** `logged` are the systems that a log may be of; an answer may be of any of `systems`. */
export function matchNumbers(
  columns: readonly Column[],
  traces: readonly Trace[],
  systems: readonly System[],
  logged: readonly System[],
): Series[] {
  return columns.flatMap((column, index) => {
    const [{ line, label, part, isOfLevel }] = column;
    if (label === 'step' || label === 'depth' || label === 'other') return [];
    // Its steps stand on its own lines, or on the lines above them.
    const stepColumns = columns.slice(Math.max(0, index - 4), index + 4).filter((other) => {
      const [step] = other;
      const isNear =
        step.line === line || (step.line === line - 1 && !step.part && (step.isPlain || column.length > 1));
      return (
        isNear &&
        other !== column &&
        other.length === column.length &&
        (column.length > 1 ? mayBeSteps(other) : step.label === 'step')
      );
    });
    const namesStep = label !== 'rating' && stepColumns.some(([step]) => step.line === line && step.label === 'step');
    const readings = [
      ...(namesStep || isOfLevel ? [] : readingsAsAnswers(column, systems)),
      ...(part ? [] : readingsBeside(column, traces)),
      ...(isOfLevel || (part && !namesStep) ? [] : readingsAsLog(column, stepColumns, part ? systems : logged)),
    ];
    const scores = readings.map((reading) => support(column, reading));
    if (!scores.some(Boolean)) return [];
    const { claimAt, stepColumn, offset } = readings[scores.indexOf(Math.max(...scores))];
    const claims = column.flatMap((figure, at) => {
      const claim = claimAt(figure, at);
      // A number that equals a final answer is that answer, even at the end of a log.
      const mayBeAnswer = !claim?.isTrue && !claim?.part && !stepColumn && at >= column.length - 2;
      return (mayBeAnswer ? asAnswers(figure, systems).find(({ isTrue }) => isTrue) : undefined) ?? claim ?? [];
    });
    return { column, stepColumn, offset, claims };
  });
}
