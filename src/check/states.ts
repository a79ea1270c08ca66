// Holds printed states against the true ones. Content decides which step a state is; headings only say what its
// author believes, and a difference between the two is itself a finding.

import { counted } from '../base/wording.js';
import { groupBy } from './headings.js';
import { type Claim, litIn, ratingOf, type Snapshot } from './snapshots.js';
import { type Fit, type Observation, type System, withMistakes } from './system.js';
import type { Difference, OutputVerdict } from './verdict.js';

/** A state that differs from a true one in no more than this share of its cells is probably meant for that step. */
const NEAR = 0.1;
/** The later states that help to choose between mistakes. */
const MOST_OBSERVATIONS = 30;
/** A count for some other step is checked only if that step is quick to reach. */
const MOST_OTHER_STEP = 20_000;

export function checkStates<State>(system: System<State>, snapshots: readonly Snapshot[]): OutputVerdict {
  const { unit } = system;
  const states = snapshots.map((snapshot) => system.stateOf(snapshot));
  const steps: number[] = [];
  const notes = new Set<string>();
  const offset = headingOffset(system, snapshots, states);
  if (offset)
    notes.add(
      `Your headings are ${Math.abs(offset)} ${offset > 0 ? 'behind' : 'ahead of'} the true ${unit}s, which are the ones named here.`,
    );
  if (snapshots.some(({ parts }) => parts[0].grid.wasCommented))
    notes.add('The # before each row was read as a comment mark.');

  /** The step that a snapshot is said to be, by a heading or by the caller. */
  function claimedStep(index: number): number | undefined {
    const [state, named] = [
      states[index],
      offset === undefined ? [] : snapshots[index].steps.map((step) => step + offset),
    ];
    const fitting =
      named.length > 1 && typeof state !== 'string' ? named.find((step) => system.isTrueAt(state, step)) : undefined;
    const step = fitting ?? named.at(-1) ?? (snapshots.length === 1 ? system.askedStep : undefined);
    return step === undefined ? undefined : Math.max(0, step);
  }

  /** This state at `step`, and those after it at the steps that they seem to be. */
  function observationsFrom(first: number, step: number): Observation<State>[] {
    let at = step - 1;
    return states.slice(first, first + MOST_OBSERVATIONS).flatMap((state, index) => {
      at = index === 0 ? step : (claimedStep(first + index) ?? at + 1);
      return typeof state === 'string' ? [] : { step: at, state };
    });
  }

  function wrongState(index: number, state: State, claimed: number | undefined): Difference {
    const lastRight = steps.at(-1) ?? 0;
    // A trace goes on from its last right state, or begins at the start or a step after it.
    const opening = (): number[] =>
      [1, 0]
        .filter((at) => system.distance(state, at) < 1)
        .sort((a, b) => system.distance(state, a) - system.distance(state, b));
    const expected = snapshots.length === 1 ? [] : steps.length > 0 ? [lastRight + 1] : opening();
    const candidates = claimed === undefined ? [...expected, ...system.likelySteps(state)] : [claimed];
    const near = candidates.find((step) => system.distance(state, step) <= NEAR);
    const fitsAt = (at: number): Fit[] => system.explain(observationsFrom(index, at), Math.min(lastRight, at));
    // A lone state that is near no true one may still be just what a mistake gives at one of the steps.
    const step =
      near ??
      (claimed === undefined && snapshots.length === 1 ? candidates.find((at) => fitsAt(at).length > 0) : undefined) ??
      candidates[0];
    if (claimed === undefined)
      notes.add(
        `No heading names the ${unit} of the ${system.noun} on line ${snapshots[index].parts[0].grid.line}, so it was taken for ${unit} ${step}.`,
      );
    const isPreviousKnown = step <= 1 || steps.at(-1) === step - 1;
    const advice = `The fault may be earlier, and that cell only its result. Print a trace, with the ${system.noun} after every ${unit}, to find where it begins.`;
    return withMistakes(system.compare(state, step, isPreviousKnown), fitsAt(step), isPreviousKnown ? [] : [advice]);
  }

  function differenceAt(index: number): Difference | undefined {
    const [state, snapshot, claimed] = [states[index], snapshots[index], claimedStep(index)];
    const next = steps.length > 0 ? steps[steps.length - 1] + 1 : 0;
    if (typeof state === 'string')
      return {
        step: claimed ?? (snapshots.length > 1 ? next : (system.puzzleStep ?? 0)),
        findings: [`Wrong size: ${state}.`],
      };

    const step = system.isTrueAt(state, claimed ?? next) ? (claimed ?? next) : system.findStep(state, next);
    if (step === undefined) return wrongState(index, state, claimed);
    // With no headings, steps may be left out, and the last state may be shown again; but none may go back.
    const expected = claimed ?? (step < next && index < snapshots.length - 1 ? next : step);
    if (step !== expected) {
      const gap = `${counted(Math.abs(step - expected), unit)} ${step < expected ? 'earlier' : 'later'}`;
      const difference = {
        step: expected,
        trueStep: step,
        findings: [`It is the true ${system.noun} of ${unit} ${step}, ${gap}.`],
      };
      return withMistakes(
        difference,
        system
          .explain(observationsFrom(index, expected), Math.min(expected, steps.at(-1) ?? 0))
          .filter(({ fitted }) => fitted > 1),
        [],
      );
    }

    const miscount = wrongClaim(system, snapshot, state, step, offset ?? 0);
    if (miscount) return miscount;
    const note = system.noteOn?.(state, step);
    if (note && ![...notes].some((other) => other.startsWith(note.slice(0, 12)))) notes.add(note);
    if (claimed === undefined && snapshots.length > 1 && index > 0 && step !== next)
      notes.add(`Where no heading names a ${unit}, each ${system.noun} was placed by its content.`);
    if (
      claimed === undefined &&
      snapshots.length === 1 &&
      system.puzzleStep !== undefined &&
      step !== system.puzzleStep
    )
      notes.add(`That is not the ${unit} of the puzzle’s answer, which is ${system.puzzleStep}.`);
    steps.push(step);
    return undefined;
  }

  let difference: Difference | undefined;
  for (let index = 0; index < snapshots.length && !difference; index++) difference = differenceAt(index);
  return { same: !difference, unit, agreed: steps.length, steps, notes: [...notes], difference };
}

/**
 * What must be added to the headings to get the true steps: a loop's counter is often one behind. Undefined if the
 * numbers only looked like steps.
 */
function headingOffset<State>(
  system: System<State>,
  snapshots: readonly Snapshot[],
  states: readonly (State | string)[],
): number | undefined {
  const headed = [...snapshots.keys()].filter(
    (index) =>
      snapshots[index].steps.length === 1 && !/initial/.test(snapshots[index].parts[0].headings[0]?.template ?? ''),
  );
  const offsets = headed.slice(0, 3).flatMap((index) => {
    const [state, [step]] = [states[index], snapshots[index].steps];
    const found =
      typeof state === 'string'
        ? undefined
        : step >= 0 && system.isTrueAt(state, step)
          ? step
          : system.findStep(state, step);
    return found === undefined ? [] : found - step;
  });
  if (headed.length < 2 || offsets.length === 0 || offsets[0] === 0) return 0;
  if (offsets.every((offset) => offset === offsets[0]) && (offsets.length > 1 || Math.abs(offsets[0]) === 1))
    return offsets[0];
  return snapshots[headed[0]].isNamed || offsets.includes(0) ? 0 : undefined;
}

/** The state is true, but a count or a rating that is printed with it may not be. */
function wrongClaim<State>(
  system: System<State>,
  { parts, claims }: Snapshot,
  state: State,
  step: number,
  offset: number,
): Difference | undefined {
  const total = parts.reduce((sum, { grid }) => sum + litIn(grid), 0);
  const stepOf = (claim: Claim): number => (claim.step === undefined ? step : claim.step + offset);
  const columns = groupBy(claims, ({ column }) => column);
  const ofLevels = new Set(
    claims.filter(
      (claim) => parts.length > 1 && (columns.get(claim.column)?.length ?? 0) > 1 && stepOf(claim) === step,
    ),
  );
  function truthOf(claim: Claim): string {
    const { hint, beside, digits } = claim;
    if (stepOf(claim) !== step) {
      const canCheck =
        hint === 'count' && system.noun !== 'layout' && stepOf(claim) >= 0 && stepOf(claim) <= MOST_OTHER_STEP;
      return canCheck ? String(system.countAt(stepOf(claim))) : digits;
    }
    if (hint === 'rating') return String(ratingOf(beside.grid));
    // "Pixels" may mean all of them.
    if (claim.value === beside.grid.rows.length ** 2 && /pixel|total/.test(claim.column)) return digits;
    return String(ofLevels.has(claim) && claim.value !== total ? litIn(beside.grid) : total);
  }
  const wrong = claims.find((claim) => BigInt(claim.digits) !== BigInt(truthOf(claim)));
  if (!wrong) return undefined;

  const what = wrong.hint === 'count' ? 'count' : 'biodiversity';
  const findings = [
    `The cells are as they should be, but line ${wrong.line} gives the ${what} ${wrong.digits}, where it should be ${truthOf(wrong)}.`,
  ];
  const isSum = wrong.hint === 'count' && ofLevels.has(wrong);
  const value = isSum
    ? [...ofLevels].reduce((sum, claim) => sum + (claim.column === wrong.column ? BigInt(claim.digits) : 0n), 0n)
    : BigInt(wrong.digits);
  if (isSum) findings.push(`Your counts add up to ${value}, and they should to ${total}.`);
  const observation = { step: stepOf(wrong), ...(stepOf(wrong) === step && { state }), [wrong.hint]: value };
  return withMistakes({ step: stepOf(wrong), findings }, system.explain([observation], 0), []);
}
