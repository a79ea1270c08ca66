// The catalogue of mistakes in the fractal. Each is one or more settings of the stepper; to add one, add an entry.

import { imageOfKey, orientationKeys, textOfKey } from '../fractal/keys.js';
import { enhance, type Image, match, parseImage, parseRulebook, type Rule, type Rulebook, split } from '../index.js';
import { type FractalMethod, unlessRefused } from './fractal-stepper.js';
import type { Entry } from './system.js';
import type { Mistake } from './verdict.js';

type Mistakes = readonly Entry<FractalMethod>[];

/** A flip undoes itself, whatever turn follows it. */
const inverseOf = (transform: number): number => (transform < 4 ? (4 - transform) % 4 : transform);

export const ROTATED: Mistake = {
  name: 'a right side rotated',
  advice: 'Only left sides are turned and flipped; a right side is used as it is written.',
};

export const FRACTAL_MISTAKES: Mistakes = [
  {
    name: 'size 6 split in threes',
    advice: 'Test for an even size first: 6, 12 and 18 split into 2×2 blocks.',
    ways: [{ stepping: { blockSize: (size) => (size % 3 === 0 ? 3 : 2) } }],
  },
  {
    name: 'blocks merged transposed',
    advice: 'Put the blocks back row by row, in the order of the split.',
    ways: [{ stepping: { place: (column, row, size) => [row * (size + 1), column * (size + 1)] } }],
  },
  {
    ...ROTATED,
    ways: [{ stepping: { turnOutput: (transform) => transform } }, { stepping: { turnOutput: inverseOf } }],
  },
  {
    name: 'outputs placed at the old stride',
    advice: 'A new block is one pixel larger than the old one, and so is the distance between their corners.',
    ways: [{ stepping: { place: (column, row, size) => [column * size, row * size] } }],
  },
  {
    name: 'dark pixels counted',
    advice: 'Count the # and not the dots.',
    ways: [{ count: (lit, area) => area - lit }],
  },
];

/** These only show in an answer: every image on the way is a true one. */
export function wrongIterations(iterations: number): Mistakes {
  const advice = `Enhance exactly ${iterations} times; the start is iteration 0.`;
  return [
    {
      name: `an iteration too few: ${iterations - 1}`,
      advice,
      ways: [{ iterations: (usual) => Math.max(0, usual - 1) }],
    },
    { name: `an iteration too many: ${iterations + 1}`, advice, ways: [{ iterations: (usual) => usual + 1 }] },
    { name: 'the example’s 2 iterations', advice, ways: [{ iterations: () => 2 }] },
    {
      name: 'going on from part 1’s image',
      advice,
      ways: [{ iterations: (usual) => (usual > 5 ? usual + 5 : usual) }],
    },
  ];
}

export function wrongStart(start: string): Mistake {
  return { name: `a wrong start: ${start}`, advice: 'Check the start image, pixel by pixel.' };
}

export function otherRightSide(rule: Rule, other: Rule): Mistake {
  return {
    name: `another rule’s right side: that of line ${other.line} in place of line ${rule.line}`,
    advice: `The block ${rule.from} was matched with ${other.from}: check your turns and flips, and that no two blocks share a key.`,
  };
}

/** The rules that the blocks of the first iterations match. Later iterations seldom bring another. */
function rulesInUse(rulebook: Rulebook, start: Image): Set<Rule> {
  const used = new Set<Rule>();
  unlessRefused(() => {
    for (let image = start; image.width <= 81; image = enhance(rulebook, image)) {
      for (const block of split(image)) used.add(match(rulebook, block).rule);
    }
  });
  return used;
}

/** Every other start, and every right side in place of another. They are hundreds, so a small count fits one by chance. */
export function guesses(rulebook: Rulebook, start: Image): Mistakes {
  const keys = Array.from({ length: 512 }, (_, key) => key).filter(
    (key) => Math.min(...orientationKeys(key, 3)) === key,
  );
  const starts = keys.map((key) => ({
    ...wrongStart(`${textOfKey(key, 3)}, or that turned or flipped`),
    ways: [{ start: imageOfKey(key, 3) }],
  }));
  // A text may repeat its rules any number of times; only the first of each class is ever matched.
  const rules = [2, 3].flatMap((size) =>
    Array.from(
      { length: 1 << (size * size) },
      (_, key) => unlessRefused(() => match(rulebook, imageOfKey(key, size)).rule) ?? [],
    ).flat(),
  );
  const distinct = [...new Set(rules)];
  // Whatever is swapped, only these rules can come into use. Leaving out the rest makes each guess far cheaper.
  const used = rulesInUse(rulebook, start);
  const twos = distinct.filter(({ from }) => from.length === 5);
  const needed = [
    ...new Set([
      ...used,
      ...twos,
      ...twos.flatMap(({ to }) => unlessRefused(() => match(rulebook, parseImage(to)).rule) ?? []),
    ]),
  ];
  const swapped = (rule: Rule, to: string): Rulebook =>
    parseRulebook(needed.map((each) => `${each.from} => ${each === rule ? to : each.to}`).join('\n'));
  const swaps = [...used].flatMap((rule) =>
    distinct
      .filter(({ to }) => to.length === rule.to.length && to !== rule.to)
      .map((other) => ({ ...otherRightSide(rule, other), ways: [{ rulebook: swapped(rule, other.to) }] })),
  );
  return [...starts, ...swaps];
}
