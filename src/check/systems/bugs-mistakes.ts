// The catalogue of mistakes in the bugs. Each is one or more settings of the stepper; to add one, add an entry.

import { CELLS, CENTRE, type Layout, type Neighbour, neighboursOf } from '../../base/cells.js';
import type { BugsMethod } from './bugs-stepper.js';
import type { CatalogueEntry } from './system.js';

type Mistakes = readonly CatalogueEntry<BugsMethod>[];

const ALL = Array.from({ length: CELLS }, (_, cell) => cell);
const rowOf = (cell: number): number => Math.floor(cell / 5);
const onLevel = (cells: readonly number[]): Neighbour[] => cells.map((cell) => ({ depth: 0, cell }));

/** Adds the cells of the same level that `isNeighbour` picks. The centre of a recursive level stays out of it. */
const alsoCounting = (isNeighbour: (cell: number, other: number) => boolean): BugsMethod => ({
  neighbours: (usual, cell) =>
    usual.length === 0 ? [] : [...usual, ...onLevel(ALL.filter((other) => isNeighbour(cell, other)))],
});

/** Replaces the five neighbours on the level inside. */
const withInnerEdge = (edgeFor: (edge: Neighbour[]) => Neighbour[]): BugsMethod => ({
  neighbours(usual) {
    const edge = usual.filter(({ depth }) => depth === 1);
    return edge.length === 0 ? usual : [...usual.filter(({ depth }) => depth !== 1), ...edgeFor(edge)];
  },
});

const opposite = ({ depth, cell }: Neighbour): Neighbour => ({ depth, cell: CELLS - 1 - cell });

const ratedBy = (bitOf: (cell: number) => number): BugsMethod => ({
  rating: (layout: Layout) => ALL.reduce((sum, cell) => sum + ((layout >> cell) & 1) * 2 ** bitOf(cell), 0),
});

/** With `isSeen`, the cells beside the centre count it too. It may start as the input has it, or empty. */
const steppingTheCentre = (isSeen: boolean): BugsMethod[] =>
  [{}, { start: (input: Layout) => input }].map((start) => ({
    ...start,
    neighbours: (usual, cell) => [
      ...usual,
      ...neighboursOf(cell, false).filter((next) => cell === CENTRE || (isSeen && next.cell === CENTRE)),
    ],
  }));

const IN_BOTH: Mistakes = [
  {
    name: 'survival turned round',
    advice:
      'A bug lives on with exactly 1 neighbouring bug, and dies with any other number. An empty cell gets a bug with 1 or 2 neighbouring bugs.',
    ways: [{ isBugNext: (isBug, count) => (isBug ? count !== 1 : count === 1 || count === 2) }],
  },
  {
    name: 'birth and survival swapped',
    advice: 'It is the empty cell that needs 1 or 2 neighbouring bugs. A bug lives on with exactly 1.',
    ways: [{ isBugNext: (isBug, count) => count === 1 || (count === 2 && isBug) }],
  },
  {
    name: 'cells updated in place',
    advice: 'All cells change at once: count from the old state, and write to a new one.',
    ways: [{ inPlace: 'cells' }, { inPlace: 'levels' }],
  },
  {
    name: 'diagonals counted',
    advice: 'A cell has neighbours on its four sides only.',
    ways: [alsoCounting((a, b) => Math.abs(rowOf(a) - rowOf(b)) === 1 && Math.abs((a % 5) - (b % 5)) === 1)],
  },
  {
    name: 'index -1 wraps round',
    advice: 'Check the bounds first: in Python or Ruby, index -1 silently reads the last row or column.',
    ways: [
      alsoCounting((a, b) => (a < 5 && b === a + 20) || (a % 5 === 0 && b === a + 4)),
      alsoCounting((a, b) => Math.abs(a - b) === 20 || (rowOf(a) === rowOf(b) && Math.abs(a - b) === 4)),
    ],
  },
  {
    name: 'rows run on into the next row',
    advice: 'In one array of 25 cells, the last cell of a row and the first cell of the next row are not neighbours.',
    ways: [alsoCounting((a, b) => Math.abs(a - b) === 1 && rowOf(a) !== rowOf(b))],
  },
];

export const FLAT_MISTAKES: Mistakes = [
  ...IN_BOTH,
  {
    name: 'the rating read from the other end',
    advice: 'The top left cell is worth 1. Read as binary digits, the cells are in reverse order.',
    ways: [ratedBy((cell) => CELLS - 1 - cell)],
  },
  {
    name: 'the rating transposed',
    advice: 'The ratings double along each row, not down each column.',
    ways: [ratedBy((cell) => 5 * (cell % 5) + rowOf(cell))],
  },
  {
    name: 'the rating counted from 2^1',
    advice: 'The first cell is worth 2^0, which is 1.',
    ways: [ratedBy((cell) => cell + 1)],
  },
];

export const RECURSIVE_MISTAKES: Mistakes = [
  {
    name: 'depths reversed',
    advice:
      'The level inside depth 0 is depth 1, and the level around it is depth -1. The count is the same either way.',
    ways: [
      { neighbours: (usual) => usual.map(({ depth, cell }) => ({ depth: ([1, 0, -1] as const)[depth + 1], cell })) },
    ],
  },
  {
    name: 'the centre counted',
    advice: 'The centre is not a cell: it never holds a bug, and is nobody’s neighbour.',
    ways: [...steppingTheCentre(false), ...steppingTheCentre(true)],
  },
  {
    name: 'no new levels',
    advice: 'Bugs spread to levels that were empty: add one at each end before stepping.',
    ways: [{ closed: ['outer', 'inner'] }],
  },
  {
    name: 'no new inner levels',
    advice: 'Add an empty level inside the innermost before stepping.',
    ways: [{ closed: ['inner'] }],
  },
  {
    name: 'no new outer levels',
    advice: 'Add an empty level around the outermost before stepping.',
    ways: [{ closed: ['outer'] }],
  },
  {
    name: 'no neighbours on the outer level',
    advice: 'A cell on the rim has a neighbour on the level around it: the cell beside that level’s centre.',
    ways: [{ neighbours: (usual) => usual.filter(({ depth }) => depth !== -1) }],
  },
  {
    name: 'no neighbours on the inner level',
    advice: 'A cell beside the centre has five neighbours on the level inside.',
    ways: [withInnerEdge(() => [])],
  },
  {
    name: 'one inner edge for all sides',
    advice: 'Each of the four cells beside the centre touches a different edge of the level inside.',
    ways: [7, 11, 13, 17].map((cell) =>
      withInnerEdge(() => neighboursOf(cell, true).filter(({ depth }) => depth === 1)),
    ),
  },
  {
    name: 'the opposite edge',
    advice:
      'The cell above the centre touches the top row of the level inside, and the cell left of the centre touches the left column.',
    ways: [[1], [-1], [1, -1]].map((depths) => ({
      neighbours: (usual) => usual.map((next) => (depths.includes(next.depth) ? opposite(next) : next)),
    })),
  },
  {
    name: 'part of an inner edge',
    advice: 'All five cells of the edge are neighbours, corners included.',
    ways: [
      [0, 4],
      [1, 5],
      [1, 4],
      [2, 3],
      [0, 1],
    ].map(([from, to]) => withInnerEdge((edge) => edge.slice(from, to))),
  },
  {
    name: 'starting from part 1’s last layout',
    advice: 'Part 2 starts from the input again, not from the first repeat.',
    ways: [{ start: (_, firstRepeat) => firstRepeat & ~(1 << CENTRE) }],
  },
  ...IN_BOTH,
];

/** These mistakes show only in a final answer, because every state on the way is right. */
export function wrongMinutes(minutes: number): Mistakes {
  const advice = `Step exactly ${minutes} times; the input is minute 0.`;
  return [
    { name: `a minute too few: ${minutes - 1}`, advice, ways: [{ minutes: (usual) => Math.max(0, usual - 1) }] },
    { name: `a minute too many: ${minutes + 1}`, advice, ways: [{ minutes: (usual) => usual + 1 }] },
    { name: 'the example’s 10 minutes', advice, ways: [{ minutes: () => 10 }] },
  ];
}
