// Matching: printed states against the true states. A state's cells decide which step it is. A heading counts only if
// the states agree with it, or if its words clearly name a step, as "Minute 3" does.

import type { Grid } from '../../text/loose/grids.js';
import type { Figure } from '../read/figures.js';
import { type Column, captions, mayBeSteps, type PrintedState, type Printout, split } from '../read/printout.js';
import { mistakesGiving, type Observation, type System } from '../systems/system.js';
import type { Fault, Trace } from './findings.js';
import { bestRun } from './runs.js';

/** A state that differs from a true state in at most this share of its cells is taken as an attempt at that step. */
const NEAR = 0.1;
/** Only so many of the longest columns are tried as headings. */
const MOST_COLUMNS = 64;

interface Placed {
  readonly grids: PrintedState;
  readonly state: unknown;
  /** The step whose true state this is, if any. */
  readonly trueStep: number | undefined;
  /** `trueStep`, or else the only step at which a state has this size. */
  readonly step: number | undefined;
  readonly heading?: Figure | undefined;
  /** The step that its heading names, or the caller. */
  readonly named?: number | undefined;
}

function place(system: System, printed: readonly PrintedState[]): Placed[] {
  let next = 0;
  return printed.map((grids) => {
    const state = system.stateOf(grids);
    const possible = state === undefined ? [] : system.possibleSteps(state);
    const trueStep = possible.length > 0 ? [next, ...possible].find((step) => system.isTrueAt(state, step)) : undefined;
    next = (trueStep ?? next) + 1;
    return { grids, state, trueStep, step: trueStep ?? (possible.length === 1 ? possible[0] : undefined) };
  });
}

/** The figure that names the step of each state, what must be added to get the true steps, and how many states agree. */
type Headings = { readonly figures: readonly (Figure | undefined)[]; readonly offset: number; readonly agreed: number };

function asHeadings(column: Column, system: System, states: readonly Placed[], printout: Printout): Headings[] {
  const [first, beside] = [column[0], captions(column, printout.grids.length)];
  const figures = states.map(({ grids }) => beside.get(grids[0].index) ?? beside.get(grids.at(-1)?.index ?? -1));
  const offsets = states.flatMap(({ state, step }, at) => {
    const named = figures[at]?.value;
    if (named === undefined || step === undefined) return [];
    return named !== step && named >= 0 && system.isTrueAt(state, named) ? 0 : step - named;
  });
  // A loop's counter is often one behind. With a single state, that offset is accepted only if the heading is 0.
  const offset = offsets[0] === offsets[1] || (offsets[0] === 1 && first.value === 0) ? (offsets[0] ?? 0) : 0;
  const agreed = offsets.filter((each) => each === offset).length;
  // Beside a lone state, a line below the state or a line with a count may well be about something else.
  const hasCount = printout.columns.some(([{ line, label }]) => line === first.line && label === 'count');
  const isAside = states.length === 1 && (hasCount || first.gridsAbove > states[0].grids[0].index);
  const isCommon = agreed > 1 || 2 * figures.filter(Boolean).length > states.length;
  const isNamed = first.label === 'step' && first.isPlain && isCommon && !isAside;
  return isNamed || (agreed > 0 && agreed === offsets.length) ? [{ figures, offset, agreed }] : [];
}

/** Whether all its outermost cells are empty, as when a program pads its state. */
const hasBorder = ({ rows }: Grid): boolean =>
  rows.length > 4 && !`${rows[0]}${rows.at(-1)}${rows.map((row) => row[0] + row.at(-1))}`.includes('#');

/** A run of printed states, and the right states at its start. */
interface Run {
  readonly system: System;
  readonly states: readonly Placed[];
  readonly right: Observation[];
}

const nextStepOf = ({ right }: Run): number => (right.at(-1)?.step ?? -1) + 1;

/** The states from `first` on, numbered so that `first` is at `step`. */
function restFrom({ states }: Run, first: number, step: number): Observation[] {
  let now = step;
  return states.slice(first).flatMap(({ state, named }, at) => {
    if (at > 0) now = named ?? now + 1;
    return state === undefined ? [] : { step: now, state };
  });
}

const isExplained = (run: Run, at: number, step: number): boolean =>
  mistakesGiving(run.system, run.right, restFrom(run, at, step)).length > 0;

/** With no heading, a wrong state is placed by its size, by being nearly true, by a mistake or by its neighbours. */
function supportedStep(run: Run, at: number): number | undefined {
  const { system, states, right } = run;
  const [{ state, step }, isLone, next] = [states[at], states.length === 1, nextStepOf(run)];
  const candidates = [...new Set([...(isLone ? [] : [next, next + 1]), ...system.likelySteps(state)])];
  const distances = candidates.map((each) => system.distance(state, each));
  const nearest = Math.min(...distances);
  if (step !== undefined || nearest <= NEAR) return step ?? candidates[distances.indexOf(nearest)];
  // Most mistakes soon bring a flat layout to a standstill, so a lone layout that a mistake gives says nothing about
  // its minute.
  const explained =
    isLone && system.kind === 'flat' ? undefined : candidates.find((each) => isExplained(run, at, each));
  if (explained !== undefined) return explained;
  if (at > 0 && (at < states.length - 1 || right.at(-2)?.step === next - 2)) return next;
  const stepAfter = states[at + 1]?.trueStep ?? 0;
  return stepAfter > 0 ? stepAfter - 1 : undefined;
}

/** Describes what is wrong with a state that is true at no step. Undefined if the grid may not be a state at all. */
function faultIn(run: Run, at: number): Fault | undefined {
  const { system } = run;
  const {
    grids: [grid],
    state,
    named,
  } = run.states[at];
  const [step, { line }] = [named ?? supportedStep(run, at), grid];
  const isMeant = named !== undefined || system.hasSize(grid) || (step !== undefined && isExplained(run, at, step));
  if (at === 0 && (!isMeant || (system.kind === 'fractal' && hasBorder(grid)))) return undefined;
  if (step === undefined) return system.hasSize(grid) ? { type: 'no step', line, rest: [] } : undefined;
  const comparison = system.compare(state, step, step <= 1 || step === nextStepOf(run));
  return { type: 'cells', line, step, comparison, isNamed: named !== undefined, rest: restFrom(run, at, step) };
}

/** With no headings, a trace may skip steps or show a step again. But a trace may not stand still. */
function meantStep(run: Run, at: number, trueStep: number): number {
  const next = nextStepOf(run);
  const repeats = run.states.slice(at, at + 4).map((each) => each.trueStep === next - 1);
  return run.states[at].named ?? (repeats.length > 1 && repeats.every(Boolean) ? next : trueStep);
}

function matchRun(system: System, states: readonly Placed[], offset: number | undefined): Trace {
  const run: Run = { system, states, right: [] };
  const [byGrid, lines, headings] = [new Map<number, { step: number; grid: Grid }>(), [] as number[], [] as Figure[]];
  const trace = { kind: system.kind, right: run.right, byGrid, lines, headings, offset };
  for (const [at, { grids, state, trueStep, heading }] of states.entries()) {
    const { line } = grids[0];
    const unreadable = grids.find((grid) => !system.hasSize(grid)) ?? grids[0];
    if (state === undefined) return { ...trace, unreadable };
    if (trueStep === undefined && system.isOfOtherSystem?.(states.slice(at, at + 3).map((each) => each.state)))
      return trace;
    if (heading) headings.push(heading);
    for (const grid of grids) {
      if (grid.depth) headings.push(grid.depth);
      for (let each = grid.line; each <= grid.lastLine; each++) lines.push(each);
    }
    if (trueStep === undefined) return { ...trace, unreadable, fault: faultIn(run, at) };
    const step = meantStep(run, at, trueStep);
    if (step !== trueStep && !system.isTrueAt(state, step)) {
      const rest = at < states.length - 1 ? restFrom(run, at, step) : [];
      return { ...trace, fault: { type: 'other step', line, step, trueStep, rest } };
    }
    run.right.push({ step, state });
    for (const grid of grids) byGrid.set(grid.index, { step, grid });
  }
  const last = run.right.at(-1);
  return { ...trace, depthShift: last && system.depthShift?.(states[states.length - 1].state, last.step) };
}

export function matchStates(system: System, printed: readonly PrintedState[], printout: Printout): Trace {
  const placed = place(system, printed);
  const [headings]: (Headings | undefined)[] = printout.columns
    .filter((column) => mayBeSteps(column) && !column[0].afterName)
    .sort((a, b) => b.length - a.length || Number(!a[0].label) - Number(!b[0].label) || b[0].line - a[0].line)
    .slice(0, MOST_COLUMNS)
    .flatMap((column) => asHeadings(column, system, placed, printout))
    .sort((a, b) => b.agreed - a.agreed || Math.abs(a.offset) - Math.abs(b.offset));
  const states = placed.map((each, at): Placed => {
    const heading = headings?.figures[at];
    const asked = placed.length === 1 ? system.askedStep : undefined;
    return { ...each, heading, named: heading ? Math.max(0, heading.value + headings.offset) : asked };
  });

  // A state with no heading before step 1 is a start. Content alone starts a run only at step 0 or 1.
  const steps = states.map(({ named, step }, at) => named ?? step ?? (states[at + 1]?.named === 1 ? 0 : Number.NaN));
  const startsRun = ({ named }: Placed, at: number): boolean =>
    steps[at] === 0 ? steps[at - 1] !== 0 : steps[at] < steps[at - 1] && (named !== undefined || steps[at] === 1);
  // A wrong state does not contradict a right one for the same step.
  const isRight = ({ trueStep, named = trueStep, state }: Placed): boolean =>
    trueStep !== undefined && (named === trueStep || system.isTrueAt(state, Number(named)));
  const rightSteps = new Set(steps.filter((_, at) => isRight(states[at])));
  const stands = (each: Placed): boolean => !rightSteps.has(each.named ?? each.step ?? -1) || isRight(each);
  const traces = split(states, startsRun).map((run) => matchRun(system, run.filter(stands), headings?.offset));
  return bestRun(traces, ({ right, fault }) => [right.at(-1)?.step, fault !== undefined]);
}
