// Holds one build of a solver to deepgrid's answers for one part: on the given input, then on four seeded ones.

import { NoResult, type Session } from '../../hosts/session.js';
import type { Part } from '../../jobs/answers.js';
import { hasFasterFlags } from '../build.js';
import type { Attempt, RaceMethods } from '../child/methods.js';
import type { Entry } from '../entry.js';
import { inChild, type Loaded, type Venue } from '../loading.js';
import { type Contest, givenInput, seededInput, truthOf, withoutCentre } from './puzzles.js';

const SEEDS = [1, 2, 3, 4];

/** How the lines of a solver's input end. */
interface TextForm {
  readonly lineBreak: string;
  readonly end: string;
  /** What a reader should know if a solver needs it. */
  readonly words?: string;
}

/** The puzzle's own comes first. */
const FORMS: readonly TextForm[] = [
  { lineBreak: '\n', end: '\n' },
  { lineBreak: '\n', end: '', words: 'without its last line break' },
  { lineBreak: '\r\n', end: '\r\n', words: 'with CRLF line ends' },
  { lineBreak: '\r\n', end: '', words: 'with CRLF line ends and without its last line break' },
];

export interface Fault {
  readonly input: string;
  readonly attempt: Attempt;
  /** How many inputs it got right before this one. */
  readonly passed: number;
  /** It is right on this input in a fresh child. */
  readonly isRightAlone?: boolean;
}

export interface Right {
  /** For the given input, in the form in which it is right. */
  readonly entry: Entry;
  readonly notes: readonly string[];
  readonly keepsAnswers: boolean;
}

/** Warm caches make a second call two or three times as fast. More than this takes a kept answer. */
const CACHED_GAIN = 8;
const REPEATS = { fewest: 2, most: 20, milliseconds: 300 };

export async function checkSolver(
  { build, code }: Loaded,
  part: Part,
  contest: Contest,
  venue: Venue,
): Promise<Right | Fault> {
  const { puzzle } = contest;
  const given = givenInput(contest);
  const entryFor = (input: string, { lineBreak, end }: TextForm): Entry => ({
    code,
    jobs: undefined,
    job: { name: `part${part}`, text: input.replaceAll('\n', lineBreak) + end },
  });

  async function wrongAttempt(call: Session<RaceMethods>, input: string, form: TextForm): Promise<Attempt | undefined> {
    const truth = truthOf(puzzle, part, input);
    const [attempt] = await call('solve', entryFor(input, form), 1).catch((error) => {
      const where =
        input === given
          ? 'the given input'
          : puzzle === 'bugs'
            ? `the layout ${input.replaceAll('\n', '/')}`
            : 'a seeded rulebook';
      throw error instanceof NoResult
        ? new NoResult(`${error.message}, in part${part} on ${where}`, error.reason)
        : error;
    });
    return 'answer' in attempt && attempt.answer === truth ? undefined : attempt;
  }

  /** Whether its best time on a new input is far above its best on the same input again. */
  async function isCached(call: Session<RaceMethods>, form: TextForm): Promise<boolean> {
    const best = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
    const end = performance.now() + REPEATS.milliseconds;
    for (let tried = 0; tried < REPEATS.fewest || (tried < REPEATS.most && performance.now() < end); tried++) {
      const attempts = await call('solve', entryFor(seededInput(puzzle, 101 + 2 * tried), form), 2);
      for (const [index, each] of attempts.entries())
        if ('answer' in each) best[index] = Math.min(best[index], each.milliseconds);
    }
    return best[0] > CACHED_GAIN * best[1];
  }

  async function tryForm(call: Session<RaceMethods>, form: TextForm): Promise<Right | Fault> {
    const notes = form.words ? [`${build.file} is given the text ${form.words}, the form in which it is right.`] : [];
    let centreFault: string | undefined;
    for (const [passed, input] of [given, ...SEEDS.map((seed) => seededInput(puzzle, seed))].entries()) {
      const attempt = await wrongAttempt(call, input, form);
      if (!attempt) continue;
      // No puzzle input has a bug in the centre, so a fault that needs one is let pass, except on the input that is timed.
      const cleared = passed > 0 ? withoutCentre(puzzle, input) : undefined;
      const still = cleared === undefined ? attempt : await wrongAttempt(call, cleared, form);
      if (still) return { input: cleared ?? input, attempt: still, passed };
      centreFault ??= input.replaceAll('\n', '/');
    }
    if (centreFault)
      notes.push(`${build.file} fails part${part} only when a bug starts in the centre, as in ${centreFault}.`);
    return { entry: entryFor(given, form), notes, keepsAnswers: await isCached(call, form) };
  }

  const faults: Fault[] = [];
  for (const form of FORMS) {
    const outcome = await inChild(venue, (call) => tryForm(call, form)).catch((error) => {
      // A solver need not cope with the later forms.
      if (faults.length === 0) throw error;
    });
    if (!outcome) break;
    if ('entry' in outcome || hasFasterFlags(build)) return outcome;
    if (outcome.passed > 0 && !(await inChild(venue, (call) => wrongAttempt(call, outcome.input, form))))
      return { ...outcome, isRightAlone: true };
    faults.push(outcome);
  }
  // The fault to show is that of the form in which it got furthest.
  const progressOf = ({ passed, attempt }: Fault): number => 2 * passed + Number('answer' in attempt);
  return faults.sort((a, b) => progressOf(b) - progressOf(a))[0];
}
