// From a rejected number to the mistakes that give exactly that number.

import { checkedBigInt, checkFlag, checkOptions, invalid, type Whole } from '../base/checks.js';
import { checkedMinutes } from '../bugs/evolve.js';
import { checkedLayout } from '../bugs/layout.js';
import { checkedRulebook } from '../fractal/rulebook.js';
import { checkedIterations } from '../fractal/size.js';
import { countLit, evolve, firstRepeat, type Layout, type RulebookLike, render } from '../index.js';
import { PUZZLE_ITERATIONS, PUZZLE_MINUTES } from '../solve.js';
import { FLAT_MISTAKES, RECURSIVE_MISTAKES, wrongMinutes } from './bugs-mistakes.js';
import * as bugs from './bugs-stepper.js';
import { type BugsCheckOptions, MOST_REPLAYED_MINUTES } from './bugs-system.js';
import { FRACTAL_MISTAKES, guesses, wrongIterations } from './fractal-mistakes.js';
import * as fractal from './fractal-stepper.js';
import type { FractalCheckOptions } from './fractal-system.js';
import type { Entry } from './system.js';
import type { AnswerVerdict, Candidate } from './verdict.js';

/** The example of the bugs puzzle, and the minutes that it runs for there. */
const EXAMPLE = 1205552;
const EXAMPLE_MINUTES = 10;

/** More guesses than this say nothing. */
const MOST_GUESSES = 3;

/** The options with their whole numbers as numbers. */
export function checkedBugsOptions(options?: BugsCheckOptions): BugsCheckOptions<number> {
  checkOptions(options);
  const { engine, recursive, minutes } = options ?? {};
  checkFlag('recursive', recursive);
  return { engine, recursive, minutes: minutes === undefined ? undefined : checkedMinutes(minutes) };
}

export function checkedFractalOptions(options?: FractalCheckOptions): FractalCheckOptions<number> {
  checkOptions(options);
  const { engine, start, iterations } = options ?? {};
  if (iterations !== undefined && (!Array.isArray(iterations) || iterations.length === 0))
    throw invalid('iterations', 'an array of whole numbers', iterations);
  return { engine, start, iterations: iterations && Array.from(iterations, checkedIterations) };
}

function answerOf(answer: Whole): bigint {
  const given = checkedBigInt('answer', answer);
  if (given < 0n) throw invalid('answer', 'at least 0', answer);
  return given;
}

function candidatesIn<Method>(
  catalogue: readonly Entry<Method>[],
  part: number,
  gives: (way: Method) => boolean,
  test: (way: Method) => string,
): Candidate[] {
  return catalogue.flatMap(({ name, advice, ways }) => {
    const way = ways.find(gives);
    return way ? { name, advice, part, test: test(way) } : [];
  });
}

const rightVerdict = (answer: bigint, part: number): AnswerVerdict => ({
  same: true,
  answer: String(answer),
  part,
  candidates: [],
  notes: [],
});

function wrongVerdict(answer: bigint, candidates: Candidate[], notes: (string | false)[]): AnswerVerdict {
  return { same: false, answer: String(answer), candidates, notes: notes.filter((note) => note !== false) };
}

function flatAnswer(way: bugs.BugsMethod, input: Layout): number {
  const next = bugs.stepperFor(way, false);
  const seen = new Set<Layout>();
  let stack = bugs.startOf(way, false, input, input);
  for (; !seen.has(stack.layouts[0]); stack = next(stack)) seen.add(stack.layouts[0]);
  return way.rating?.(stack.layouts[0]) ?? stack.layouts[0];
}

function recursiveAnswer(
  way: bugs.BugsMethod,
  input: Layout,
  minutes: number,
  options?: BugsCheckOptions,
): number | undefined {
  if (way.minutes) return fractal.unlessRefused(() => evolve(input, way.minutes?.(minutes) ?? minutes, options).bugs);
  if (minutes > MOST_REPLAYED_MINUTES) return undefined;
  const next = bugs.stepperFor(way, true);
  let stack = bugs.startOf(way, true, input, firstRepeat(input, options).layout);
  for (let minute = 0; minute < minutes; minute++) stack = next(stack);
  return bugs.countOf(stack);
}

/** Whether a number is the answer to a part of the bugs and, if not, which mistakes give it. */
export function checkBugsAnswer(start: Whole, answer: Whole, options?: BugsCheckOptions): AnswerVerdict {
  const layout = checkedLayout(start);
  const [given, minutes] = [answerOf(answer), checkedBugsOptions(options).minutes ?? PUZZLE_MINUTES];
  const value = Number(given);
  if (value === firstRepeat(layout, options).layout) return rightVerdict(given, 1);
  if (value === evolve(layout, minutes, options).bugs) return rightVerdict(given, 2);

  const flat = candidatesIn(
    FLAT_MISTAKES,
    1,
    (way) => flatAnswer(way, layout) === value,
    (way) =>
      `On the puzzle’s example it gives ${flatAnswer(way, EXAMPLE)}; the right answer there is ${flatAnswer({}, EXAMPLE)}.`,
  );
  const onExample = (way: bugs.BugsMethod, time: number): number | undefined =>
    recursiveAnswer(way, EXAMPLE, time, options);
  const test = (way: bugs.BugsMethod): string => {
    const time = onExample(way, EXAMPLE_MINUTES) === onExample({}, EXAMPLE_MINUTES) ? PUZZLE_MINUTES : EXAMPLE_MINUTES;
    return `Set for ${time} minutes of the puzzle’s example, it gives ${onExample(way, time)}; the right count there is ${onExample({}, time)}.`;
  };
  // No mistake fills more than two levels a minute.
  const catalogue = value > 25 * (2 * minutes + 22) ? [] : [...wrongMinutes(minutes), ...RECURSIVE_MISTAKES];
  const recursive = candidatesIn(catalogue, 2, (way) => recursiveAnswer(way, layout, minutes, options) === value, test);
  return wrongVerdict(
    given,
    [...flat, ...recursive],
    [
      recursive.length > 0 &&
        'The counts of part 2 span only a few hundred values, so a match can be chance. Run the small test to be sure.',
      flat.length + recursive.length === 0 &&
        'To find the fault, print a trace: a line "Minute N" and the layout after every minute, for part 2 with each level under a line "Depth N". Then check that (--against FILE, with --recursive for part 2).',
    ],
  );
}

/** Whether a number is the answer to a part of the fractal and, if not, which mistakes give it. */
export function checkFractalAnswer(rules: RulebookLike, answer: Whole, options?: FractalCheckOptions): AnswerVerdict {
  const { iterations: parts = PUZZLE_ITERATIONS, ...own } = checkedFractalOptions(options);
  const [rulebook, given] = [checkedRulebook(rules), answerOf(answer)];
  const right = parts.findIndex((iterations) => countLit(rulebook, iterations, own) === given);
  if (right >= 0) return rightVerdict(given, right + 1);

  const start = render(rulebook, 0, own);
  function countBy(way: fractal.FractalMethod, usual: number): bigint | undefined {
    const iterations = way.iterations?.(usual) ?? usual;
    if (!way.stepping) return fractal.quickCount(way, rulebook, iterations, own);
    const next = fractal.stepperFor(way, rulebook);
    let image: typeof start | undefined = start;
    for (let done = 0; image && done < iterations; done++) image = next(image);
    return image && fractal.countOf(way, image);
  }
  const test = (way: fractal.FractalMethod, usual: number): string => {
    const small =
      [1, 2, 3, 4, 5, 6, 7, 8, 9].find((iterations) => countBy(way, iterations) !== countBy({}, iterations)) ?? usual;
    return `Set to stop at iteration ${small} of your input, it gives ${countBy(way, small)}; the right count there is ${countBy({}, small)}.`;
  };
  const search = (catalogueFor: (iterations: number) => readonly Entry<fractal.FractalMethod>[]): Candidate[] =>
    parts.flatMap((iterations, index) =>
      candidatesIn(
        catalogueFor(iterations),
        index + 1,
        (way) => countBy(way, iterations) === given,
        (way) => test(way, iterations),
      ),
    );

  const common = search((iterations) => [...wrongIterations(iterations), ...FRACTAL_MISTAKES]);
  const rare = common.length > 0 ? [] : guesses(rulebook, start);
  const candidates = [...common, ...search(() => rare).slice(0, MOST_GUESSES)];
  const mayBeChance = given < 10_000n;
  return wrongVerdict(given, candidates, [
    candidates.length > 0 &&
      mayBeChance &&
      `So small a count can match by chance${common.length > 0 ? '' : ', and these are among hundreds of guesses'}. Run the small test to be sure.`,
    common.length === 0 &&
      (candidates.length === 0 || mayBeChance) &&
      'To find the fault, print a trace: the image after each of the first few iterations. Then check that (--against FILE).',
  ]);
}
