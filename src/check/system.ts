// What the checks need to know of a system, and the search of its catalogue of mistakes.

import type { Snapshot } from './snapshots.js';
import type { Difference, Mistake } from './verdict.js';

/** Something printed for a step: any of a state, its count and its rating. */
export interface Observation<State> {
  readonly step: number;
  readonly state?: State;
  readonly count?: bigint;
  readonly rating?: bigint;
}

export interface System<State> {
  readonly unit: 'minute' | 'iteration';
  /** Such as "layout". */
  readonly noun: string;
  /** The step that the caller asks about, if any, and the one that the puzzle does. */
  readonly askedStep: number | undefined;
  readonly puzzleStep: number | undefined;
  /** Or a sentence on what is wrong with its size. */
  stateOf(snapshot: Snapshot): State | string;
  isTrueAt(state: State, step: number): boolean;
  /** A step at which it is true; `from` on if there is a choice. */
  findStep(state: State, from: number): number | undefined;
  /** The steps that a wrong state with no heading may be meant for, the likeliest first. */
  likelySteps(state: State): number[];
  /** The share of its cells that differ from the truth. */
  distance(state: State, step: number): number;
  /** The true count at a step. */
  countAt(step: number): bigint;
  /** Anything to say about a state that is true. */
  noteOn?(state: State, step: number): string | undefined;
  /** With `isPreviousKnown`, the state a step earlier was right, so the findings may say what decides a cell. */
  compare(state: State, step: number, isPreviousKnown: boolean): Difference;
  /** The mistakes that give the first of these, and as many of the rest as any does. Step `lastRight` was right. */
  explain(observations: readonly Observation<State>[], lastRight: number): Fit[];
}

/** A catalogue's entry: a mistake, and the settings of the system's stepper that make it. */
export interface Entry<Method> extends Mistake {
  readonly ways: readonly Method[];
}

export interface Fit extends Mistake {
  /** How many observations it gives, from the first on. */
  readonly fitted: number;
}

export function bestFits<Method>(catalogue: readonly Entry<Method>[], fittedBy: (way: Method) => number): Fit[] {
  const fits = catalogue.map(({ name, advice, ways }) => ({
    name,
    advice,
    fitted: Math.max(0, ...ways.map(fittedBy)),
  }));
  const most = fits.reduce((best, { fitted }) => Math.max(best, fitted), 1);
  return fits.filter(({ fitted }) => fitted === most);
}

/** How many observations a replay gives, from the first on. `next` returns undefined where it cannot go on. */
export function countFitted<State, Replayed>(
  observations: readonly Observation<State>[],
  replay: {
    readonly step: number;
    readonly state: Replayed;
    next(state: Replayed, step: number): Replayed | undefined;
  },
  fits: (replayed: Replayed, observation: Observation<State>) => boolean,
): number {
  let step = replay.step;
  let state: Replayed | undefined = replay.state;
  const misfit = observations.findIndex((observation) => {
    while (state !== undefined && step < observation.step) state = replay.next(state, ++step);
    return state === undefined || step !== observation.step || !fits(state, observation);
  });
  return misfit < 0 ? observations.length : misfit;
}

/** Adds the mistake to a difference or, with none, advice on finding it. */
export function withMistakes(difference: Difference, fits: readonly Fit[], advice: readonly string[]): Difference {
  const [best, ...others] = fits;
  if (!best) return { ...difference, findings: [...difference.findings, ...advice] };
  const names = others.slice(0, 3).map(({ name }) => name);
  const also = names.length > 0 ? [`These mistakes would give it too: ${names.join('; ')}.`] : [];
  return {
    ...difference,
    findings: [...difference.findings, ...also],
    mistake: { name: best.name, advice: best.advice },
  };
}
