// The catalogue of mistakes in the fractal. Each is one or more settings of the stepper; to add one, add an entry.

import { formatImage, type Image, parseRulebook, type Rulebook } from '../../index.js';
import { type FractalMethod, unlessRefused } from './fractal-stepper.js';
import type { BlockOrigin, CatalogueEntry } from './system.js';

type Mistakes = readonly CatalogueEntry<FractalMethod>[];

/** A flip undoes itself, whatever turn follows it. */
const inverseOf = (transform: number): number => (transform < 4 ? (4 - transform) % 4 : transform);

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
    name: 'a right side rotated',
    advice: 'Only left sides are turned and flipped; a right side is used as it is written.',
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
    ways: [{ countsDark: true }],
  },
];

/** These mistakes show only in a final answer, because every image on the way is right. */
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

export function wrongStart(start: Image): CatalogueEntry<FractalMethod> {
  const which = start.width > 6 ? 'not the one given' : formatImage(start, { separator: '/' });
  return { name: `a wrong start: ${which}`, advice: 'Check the start image, pixel by pixel.', ways: [{ start }] };
}

/** If what was printed for a block is the right side of another rule. */
export function otherRightSide({ rules }: Rulebook, { rule, yours }: BlockOrigin): Mistakes {
  const other = rules.find(({ to }) => to === yours);
  const text = rules.map(({ from, to }) => `${from} => ${from === rule.from ? yours : to}`).join('\n');
  const rulebook = other && unlessRefused(() => parseRulebook(text));
  if (!rulebook) return [];
  return [
    {
      name: `another rule’s right side: that of line ${other.line} in place of line ${rule.line}`,
      advice: `The block ${rule.from} was matched with ${other.from}: check your turns and flips, and that no two blocks share a key.`,
      ways: [{ rulebook }],
    },
  ];
}
