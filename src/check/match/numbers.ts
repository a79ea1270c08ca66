// Matching: printed numbers against the true numbers. A column of numbers can be read in several ways: as the counts of
// the states beside it, or as a log. A reading is accepted only with one of the kinds of evidence in EVIDENCE.

import type { Figure } from '../read/figures.js';
import { type Column, mayBeSteps, type Printout, split } from '../read/printout.js';
import { mayBeValue } from '../read/words.js';
import { mistakesGiving, type Observation, type Part, type Quantity, type System } from '../systems/system.js';
import type { Claim, Trace, Truth } from './findings.js';
import { bestRun } from './runs.js';

/** A lone step past this one would take too long to compute. A log that leads up to the step is still checked. */
const MOST_STEP = 100_000;
/** The reading of a column is chosen from this many of its first numbers. */
const SAMPLE = 16;
const QUANTITIES = ['count', 'rating'] as const;

/** A printout whose grids have been matched. */
export interface States {
  readonly printout: Printout;
  readonly traces: readonly Trace[];
  /** The systems that an answer may be of, and those that a log may be of. */
  readonly systems: readonly System[];
  readonly logged: readonly System[];
}

interface Reading {
  readonly system: System;
  /** Undefined if this reading has no expected value for the figure. */
  claimAt(figure: Figure, at: number): Claim | undefined;
  /** Whether the reading guesses the steps. A label alone is not enough evidence for such a reading. */
  readonly isGuess?: boolean;
}

/** A figure that follows the name of a part is for that part alone. */
const mayAnswer = ({ part }: Figure, { number }: Part): boolean => (part ?? number) === number;

function claimOf(figure: Figure, system: System, quantity: Quantity, step: number, own?: bigint): Claim | undefined {
  const isOther = (figure.label === 'count' || figure.label === 'rating') && figure.label !== quantity;
  const truth = isOther || step < 0 ? undefined : (own ?? system.valueAt(quantity, step));
  if (truth === undefined) return undefined;
  const isTrue = figure.digits === String(truth);
  // Every field is there from the start, so that a million claims share one compact shape.
  return {
    figure,
    kind: system.kind,
    quantity,
    step,
    truth,
    isTrue,
    isOfLevel: own !== undefined,
    isBesideState: false,
    part: undefined,
    numbering: undefined,
  };
}

/**
 * Readings in which each figure describes the grid below or above it: either that grid's whole state, or the grid
 * alone.
 */
function readingsBeside([first]: Column, { byGrid }: Trace, system: System): Reading[] {
  const reading = (side: number, quantity: Quantity | 'level'): Reading => ({
    system,
    claimAt(figure) {
      const state = byGrid.get(figure.gridsAbove - side);
      if (!state) return undefined;
      const own = quantity === 'level' ? BigInt(state.grid.rows.join('').split('#').length - 1) : undefined;
      const claim = claimOf(figure, system, quantity === 'level' ? 'count' : quantity, state.step, own);
      return claim && Object.assign(claim, { isBesideState: true });
    },
  });
  const quantities = [...(first.isOfLevel ? [] : QUANTITIES), 'level' as const];
  return (first.gridsAbove === 0 ? [0, 1] : [1, 0]).flatMap((side) => quantities.map((each) => reading(side, each)));
}

function readingsAsLog(column: Column, stepColumns: readonly Column[], system: System): Reading[] {
  const reading = (quantity: Quantity, steps: Column | undefined, offset: number): Reading => ({
    system,
    isGuess: offset !== 0 || steps?.[0].label !== 'step',
    claimAt(figure, at) {
      const step = (steps?.[at].value ?? at) + offset;
      const parts = column.length > 2 ? [] : system.parts.filter((each) => mayAnswer(figure, each));
      const part = parts.find((each) => each.step === step && each.quantity === quantity);
      const claim = part || step <= MOST_STEP + at ? claimOf(figure, system, quantity, step) : undefined;
      return claim && Object.assign(claim, { part, numbering: steps && { figure: steps[at], offset } });
    },
  });
  // A loop's counter may be off by one. The offset can be seen only in a log that begins with the first steps.
  const numberings = stepColumns.flatMap((steps) =>
    (column.length > 1 && steps[0].value <= 1 ? [0, 1, -1] : [0]).map((offset): [Column | undefined, number] => [
      steps,
      offset,
    ]),
  );
  if (column.length > 1) numberings.push([undefined, 0], [undefined, 1]);
  return QUANTITIES.flatMap((quantity) => numberings.map(([steps, offset]) => reading(quantity, steps, offset)));
}

export function observationsOf(claims: readonly Claim[]): Observation[] {
  const observations = claims
    .filter(({ figure }) => /^\d+$/.test(figure.digits))
    .map(
      ({ figure, step, part, quantity }) =>
        ({ step, quantity: part ? 'answer' : quantity, value: BigInt(figure.digits) }) as const,
    );
  if (!claims[0]?.isOfLevel) return observations;
  // A replay gives the count of a whole state.
  const byStep = split(observations, ({ step }, at) => step !== observations[at - 1]?.step);
  return byStep.map((levels) => ({ ...levels[0], value: levels.reduce((sum, { value }) => sum + value, 0n) }));
}

/** A reading, with its claims about the first `size` numbers of a column. */
type Sample = Reading & { readonly claims: readonly Claim[]; readonly hits: number; readonly size: number };

/** The kinds of evidence for a reading, the strongest first. */
const EVIDENCE: Readonly<Record<string, (sample: Sample, first: Figure, hasAnswers: boolean) => unknown>> = {
  // One small number may be true by chance.
  allTrue: ({ hits, size, isGuess }, first) =>
    hits === size && (size > 1 || (!isGuess && (first.isPlain || first.label))),
  mostTrue: ({ hits, size, claims }) => size > 1 && (2 * hits > size || (claims[0].isTrue && claims[1]?.isTrue)),
  knownMistake: ({ system, claims, size }) =>
    size > 3 && claims[0].isTrue && mistakesGiving(system, [], observationsOf(claims)).length > 0,
  // Beside named answers a lone number may count anything, and no flat grid holds over 25 bugs.
  label({ isGuess, size, system }, { isPlain, label, value }, hasAnswers) {
    const isPossible = system.kind !== 'flat' || label === 'rating' || value <= 25;
    return !isGuess && isPlain && label && label !== 'answer' && isPossible && !(hasAnswers && size === 1);
  },
};

function claimsOf(column: Column, readings: readonly Reading[], hasAnswers: boolean): Claim[] {
  const size = Math.min(column.length, SAMPLE);
  const samples = readings
    .map((reading): Sample => {
      const claims = column.slice(0, size).flatMap((figure, at) => reading.claimAt(figure, at) ?? []);
      return { ...reading, claims, size, hits: claims.filter(({ isTrue }) => isTrue).length };
    })
    .filter(({ claims }) => 2 * claims.length > size)
    .sort((a, b) => b.hits - a.hits || Number(!a.claims[0].part) - Number(!b.claims[0].part));
  for (const holds of Object.values(EVIDENCE)) {
    const reading = samples.find((sample) => holds(sample, sample.claims[0].figure, hasAnswers));
    if (reading) return column.flatMap((figure, at) => reading.claimAt(figure, at) ?? []);
  }
  return [];
}

export const rightClaims = (claims: readonly Claim[]): readonly Claim[] => {
  const wrong = claims.findIndex(({ isTrue }) => !isTrue);
  return wrong < 0 ? claims : claims.slice(0, wrong);
};

/** The columns that may hold the step numbers of `column`: they are on the same lines, or on the lines above. */
function stepColumnsOf(column: Column, neighbours: readonly Column[]): Column[] {
  const [{ line }, isLong] = [column[0], column.length > 1];
  const isNear = ([step]: Column): boolean =>
    (isLong || step.label === 'step') &&
    (step.line === line || (step.line === line - 1 && !step.part && (step.isPlain || isLong)));
  return neighbours.filter(
    (other) => other !== column && other.length === column.length && isNear(other) && mayBeSteps(other),
  );
}

/** The claims of each column that the file confirms. */
export function matchNumbers(
  { printout: { columns }, traces, systems, logged }: States,
  truths: readonly Truth[],
): Claim[][] {
  const hasAnswers = columns.some(([{ afterName }]) => afterName);

  function claimsOfRun(run: Column, stepColumns: readonly Column[]): Claim[] {
    const [{ part, afterName, isOfLevel }] = run;
    const readings = systems.flatMap((system) => [
      ...traces.flatMap((trace) =>
        trace.kind === system.kind && !afterName ? readingsBeside(run, trace, system) : [],
      ),
      ...(!isOfLevel && (part || logged.includes(system)) ? readingsAsLog(run, stepColumns, system) : []),
    ]);
    // A number that equals a final answer is that answer, even at the end of a log.
    const isAnswer = ({ figure, isTrue, numbering }: Claim): boolean =>
      (run.length <= 2 || (!isTrue && !numbering && run.slice(-2).some((last) => last === figure))) &&
      truths.some(({ digits }) => digits === figure.digits);
    return claimsOf(run, readings, hasAnswers).filter((claim) => !isAnswer(claim));
  }

  return columns.map((column, index) => {
    if (!mayBeValue(column[0])) return [];
    const stepColumns = stepColumnsOf(column, columns.slice(Math.max(0, index - 4), index + 4));
    const startsRun = (_: Figure, at: number): boolean => stepColumns[0]?.[at].value < stepColumns[0]?.[at - 1]?.value;
    const [runs, ...steps] = [column, ...stepColumns].map((each) => split(each, startsRun));
    const claims = runs.map((run, at) =>
      claimsOfRun(
        run,
        steps.map((each) => each[at]),
      ),
    );
    return bestRun(claims, (each) => [rightClaims(each).at(-1)?.step, each.some(({ isTrue }) => !isTrue)]);
  });
}
