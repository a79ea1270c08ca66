// Matching: the final answers. A labelled answer is a number that the output gives for a part. Only a labelled answer can
// be wrong, and only if the part's true answer is nowhere in the output.

import type { Figure } from '../read/figures.js';
import type { Printout } from '../read/printout.js';
import { groupsIn } from '../read/values.js';
import { mayBeValue } from '../read/words.js';
import type { System } from '../systems/system.js';
import type { Claim, PartFinding, Truth } from './findings.js';

export const truthsOf = (systems: readonly System[]): Truth[] =>
  systems.flatMap((system) =>
    system.parts.map((part) => {
      const truth = system.valueAt(part.quantity, part.step) ?? 0n;
      return { kind: system.kind, quantity: part.quantity, step: part.step, part, truth, digits: String(truth) };
    }),
  );

/** The answers to the examples that the puzzles publish, which a solver often prints first. */
const EXAMPLE_ANSWERS = { flat: '2129920', recursive: '99', fractal: '12' };

/** The role of a figure in the matched states and logs. */
export const ROLE = { none: 0, step: 1, entry: 2 } as const;
export type Roles = Uint8Array;

/** Whether a figure is a part's own number or step, as the 2 and the 200 are in "Part 2, 200 minutes". */
export const isOwnNumber = ({ digits }: Figure, { part, step }: Truth): boolean =>
  digits === String(part.number) || digits === String(step);

/**
 * An output of just two bare numbers is read as part 1 and part 2, if one number is true in its position. The lines may
 * be numbered.
 */
function barePair({ figures, grids }: Printout, truths: readonly Truth[], roles: Roles): readonly Figure[] {
  const isNumbered = figures.length === 4 && figures[0].digits === '1' && figures[2].digits === '2';
  const pair = isNumbered ? [figures[1], figures[3]] : figures;
  if (pair.length !== 2 || truths.length !== 2 || grids.length > 0) return [];
  if (!pair.every(({ isBare, index }) => isBare && roles[index] === ROLE.none)) return [];
  const isTrue = (at: number): boolean => pair[at].digits === truths[at].digits;
  return [0, 1].some((at) => isTrue(at) && (isTrue(1 - at) || !isOwnNumber(pair[1 - at], truths[at]))) ? pair : [];
}

/** Whether some consecutive groups of digits in a line spell a number, as "2 903 654" spells 2903654. */
function spells(text: string, digits: string): boolean {
  let rests: string[] = [];
  return groupsIn(text).some((group) => {
    rests = [digits, ...rests].flatMap((rest) => (rest.startsWith(group) ? rest.slice(group.length) : []));
    return rests.includes('');
  });
}

/** Whether a true answer is anywhere, other than as a step. Its digits may be grouped in any way. */
function isPresent({ digits }: Truth, figures: readonly Figure[], roles: Roles): boolean {
  const asStep = new Set(
    figures.flatMap((figure) => (roles[figure.index] === ROLE.step && figure.digits === digits ? figure.line : [])),
  );
  return figures.some(
    (figure, at) =>
      (roles[at] !== ROLE.step && figure.digits === digits) ||
      (figure.line !== figures[at - 1]?.line && !asStep.has(figure.line) && spells(figure.text, digits)),
  );
}

export interface Answers {
  readonly parts: readonly PartFinding[];
  /** Every labelled answer that is true, or that is a published example's beside a true one. */
  readonly accepted: ReadonlySet<Figure>;
  /** Whether each of at least two parts has a labelled answer. */
  readonly areAllLabelled: boolean;
}

/** `claims` are the numbers that the file confirms to be for the very step of a part. */
export function matchAnswers(
  printout: Printout,
  truths: readonly Truth[],
  roles: Roles,
  claims: readonly Claim[],
): Answers {
  const { figures } = printout;
  const free = figures.filter(({ index }) => roles[index] === ROLE.none);
  const pair = barePair(printout, truths, roles);
  const labelled = truths.map(({ part }, at) =>
    pair.length > 0 ? [pair[at]] : free.filter(({ answerTo }) => answerTo?.part === part.number),
  );
  const given = truths.map(({ part }, at) => [
    ...claims.flatMap((claim) => (claim.part === part ? claim.figure : [])),
    ...labelled[at],
  ]);
  const has = (list: readonly Figure[], truth: Truth): boolean => list.some(({ digits }) => digits === truth.digits);
  const isSwapped =
    truths.length === 2 && truths.every((truth, at) => has(given[at], truths[1 - at]) && !has(given[at], truth));

  const accepted = new Set<Figure>();
  const parts = truths.map((truth, at): PartFinding => {
    const isTrue = ({ digits }: Figure): boolean => digits === truth.digits;
    const finding = (status: PartFinding['status'], value?: Figure): PartFinding => ({ ...truth, status, value });
    const isExcused = ({ digits }: Figure): boolean =>
      digits === EXAMPLE_ANSWERS[truth.kind] && labelled[at].some(isTrue);
    for (const figure of given[at]) if (isTrue(figure) || isExcused(figure)) accepted.add(figure);
    const wrong = given[at].findLast((figure) => !accepted.has(figure));
    if (wrong) return finding(isPresent(truth, figures, roles) && !isSwapped ? 'undecided' : 'wrong', wrong);
    if (given[at].length > 0) return finding('right', given[at].findLast(isTrue));
    const found = free.filter(isTrue);
    const unlabelled = found.findLast(({ answerTo }) => !answerTo);
    // As in "Part 2: got 1923, want 1922".
    const rival = free.find(
      (other) =>
        other.line === unlabelled?.line &&
        other.part === truth.part.number &&
        mayBeValue(other) &&
        !isTrue(other) &&
        !isOwnNumber(other, truth),
    );
    if (unlabelled) return rival ? finding('undecided', rival) : finding('right', unlabelled);
    // The true answer is in the output, but it is labelled as the answer to the other part.
    const misplaced = found.find(({ answerTo }) => truths[Number(answerTo?.part) - 1]?.digits !== truth.digits);
    return misplaced ? finding('undecided', misplaced) : finding('missing');
  });
  return { parts, accepted, areAllLabelled: truths.length > 1 && labelled.every(({ length }) => length > 0) };
}
