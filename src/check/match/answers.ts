// Matching: the final answers. Two things are asked of each part: does its truth stand anywhere in the output, and
// which values are given for it? Only a part whose truth is absent can be wrong.

import type { Remark } from '../../text/loose/cell-runs.js';
import { isOtherUnit } from '../read/figures.js';
import { digitsOf, GROUPED, MOST_DIGITS, statementsOf, VALUE, type Value, withoutTimes } from '../read/values.js';
import type { System } from '../systems/system.js';
import type { Claim, PartFinding, Truth } from './findings.js';

export const truthsOf = (systems: readonly System[]): Truth[] =>
  systems.flatMap((system) =>
    system.parts.map((part) => {
      const truth = system.valueAt(part.quantity, part.step) ?? 0n;
      return { kind: system.kind, quantity: part.quantity, step: part.step, part, truth, digits: String(truth) };
    }),
  );

/** What the states and logs have already explained. */
export interface Explained {
  readonly lines: ReadonlySet<number | undefined>;
  /** The number of the step that a line names. */
  readonly steps: ReadonlyMap<number, string>;
  /** The numbers that stand at the very step of a part. */
  readonly claims: readonly Claim[];
}

/** A value, and the part whose name or place gives it. A bare line has no words. */
type Sighting = Value & { readonly isBare: boolean; givenFor?: number | undefined };

/** The numbers of the puzzles themselves, which often stand beside an answer. */
const PUZZLE_NUMBERS = ['1', '2', '5', '10', '18', '200'];

/** A statement that gives a time and says no more. */
const ONLY_A_TIME = /^(?=.*~)(?:\P{L}|took|time|elapsed|done|finished|ran|in)*$/u;

/** Whether some of a line's groups of digits, one after another, spell a number. */
function spells(text: string, digits: string): boolean {
  const groups =
    withoutTimes(text)
      .replace(GROUPED, (number) => number.replace(/\D/g, ' '))
      .match(VALUE) ?? [];
  let rests: string[] = [];
  return groups.some((group) => {
    rests = [digits, ...rests].flatMap((rest) => (rest.startsWith(group) ? rest.slice(group.length) : []));
    return rests.includes('') || digitsOf(group) === digits;
  });
}

interface Survey {
  readonly sightings: Sighting[];
  /** The parts that are named for anything but their time. */
  readonly mentioned: Set<number | undefined>;
  /** The truths that stand anywhere, other than as a step. */
  readonly present: Set<Truth>;
}

function survey(lines: Iterable<Remark>, truths: readonly Truth[], { lines: explained, steps }: Explained): Survey {
  const ownNumbers = new Set([...PUZZLE_NUMBERS, ...truths.map(({ step }) => String(step))]);
  const isOwn = (digits: string): boolean => ownNumbers.has(digits) && truths.every((each) => each.digits !== digits);
  // `5 134`, `5,134` and `1 134` are a count after its iteration or its part, and no number in thousands.
  const numbered = new Set(
    truths.flatMap(({ step, part, digits }) => [`${step} ${digits}`, `${step},${digits}`, `${part.number} ${digits}`]),
  );
  const ungrouped = (number: string): string => (numbered.has(number) ? number : number.replace(/\D/g, ''));
  const found: Survey = { sightings: [], mentioned: new Set(), present: new Set() };
  /** The part that the line above names with no answer, unless that is a sentence on its time. */
  let heading: { part: number; line: number } | undefined;

  for (const remark of lines) {
    const step = steps.get(remark.line);
    for (const truth of truths)
      if (step !== truth.digits && spells(remark.text, truth.digits)) found.present.add(truth);
    const statements = statementsOf(remark).map(({ part, rest }) => {
      const text = withoutTimes(rest).replace(GROUPED, ungrouped);
      const all = (text.match(VALUE) ?? []).flatMap((each) => (each.length > MOST_DIGITS ? [] : digitsOf(each)));
      return { part, rest, text, all };
    });
    const isBare = statements.every(({ part, text }) => !part && !/(?<!\d)\p{L}/u.test(text.replace(VALUE, '0')));
    const others = statements.flatMap(({ all }) => all.filter((digits) => !isOwn(digits)));
    const above = isBare && others.length <= 1 ? heading : undefined;
    heading = undefined;
    for (const { part, rest, text, all } of statements) {
      if (!ONLY_A_TIME.test(text)) found.mentioned.add(part);
      if (part)
        heading =
          all.every(isOwn) && !(ONLY_A_TIME.test(text) && /\p{L}/u.test(text.replace(/\(.*\)/, '')))
            ? { part, line: remark.line }
            : undefined;
      if (explained.has(remark.line) && (step !== undefined || !part)) continue;
      const values = all.filter((each) => others.length === 0 || !isOwn(each));
      const amounts = Array.from(text.matchAll(/(?<!\d)(\d+) ?([a-z]+)/g), ([, digits, word]) =>
        isOtherUnit(word) ? digits : '',
      );
      const first = values.findIndex((digits) => !amounts.includes(digits));
      for (const [index, digits] of values.entries()) {
        const named = index === first ? truths[(part ?? above?.part ?? 0) - 1] : undefined;
        // --iterations numbers the parts anew, so a count beside its own step is for that step.
        const stated = named && truths.find((each) => each.digits === digits && all.includes(String(each.step)));
        const givenFor = (stated ?? named)?.part.number;
        if (givenFor || digits !== step)
          found.sightings.push({
            ...remark,
            digits,
            afterName: part ? rest : undefined,
            nameLine: above?.line,
            isBare,

            givenFor,
          });
      }
    }
  }
  return found;
}

export interface Answers {
  readonly parts: readonly PartFinding[];
  /** The values that are no true answer, and that no state or log explains. */
  readonly leftOver: readonly Sighting[];
}

export function matchAnswers(lines: Iterable<Remark>, truths: readonly Truth[], explained: Explained): Answers {
  const { sightings, mentioned, present } = survey(lines, truths, explained);
  const truthFor = (number: number | undefined): string | undefined => truths[Number(number) - 1]?.digits;
  // In a bare pair of which one is true in its place, the other is given for the other part.
  const isPair = sightings.length === 2 && sightings.every(({ isBare, givenFor }) => isBare && !givenFor);
  if (isPair && sightings.some(({ digits }, at) => digits === truthFor(at + 1)))
    for (const [at, sighting] of sightings.entries()) sighting.givenFor = at + 1;

  const givenFor = ({ part }: Truth): Value[] => [
    ...explained.claims.flatMap((claim) => (claim.part === part ? claim.figure : [])),
    ...sightings.filter((each) => each.givenFor === part.number),
  ];
  const isSwapped =
    truths.length === 2 &&
    truths.every((truth, at) => {
      const given = givenFor(truth).map(({ digits }) => digits);
      return given.includes(truths[1 - at].digits) && !given.includes(truth.digits);
    });

  const parts = truths.map((truth): PartFinding => {
    const isTrue = ({ digits }: Value): boolean => digits === truth.digits;
    const given = givenFor(truth);
    const finding = (status: PartFinding['status'], value?: Value): PartFinding => {
      return { ...truth, status, value, isMentioned: mentioned.has(truth.part.number) };
    };
    if (given.some(isTrue)) return finding('right', given.findLast(isTrue));
    if (given.length > 0) return finding(present.has(truth) && !isSwapped ? 'undecided' : 'wrong', given.at(-1));
    const free = sightings.findLast((each) => isTrue(each) && !each.givenFor);
    if (free) return finding('right', free);
    const misplaced = sightings.find((each) => isTrue(each) && truthFor(each.givenFor) !== truth.digits);
    return misplaced ? finding('undecided', misplaced) : finding('missing');
  });
  return { parts, leftOver: sightings.filter(({ digits }) => truths.every((truth) => truth.digits !== digits)) };
}
