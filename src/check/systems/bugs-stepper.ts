// The bugs, stepped plainly, with a setting for each thing that a program can get wrong.

import { CELLS, CENTRE_BIT, type Layout, type Neighbour, neighboursOf, popcount } from '../../base/cells.js';

/** Layouts by depth, from `first` on. Unlike `Levels`, it can hold a bug in a centre. A flat state has one layout. */
export interface Stack {
  readonly first: number;
  readonly layouts: readonly Layout[];
}

/** How a solver steps. A setting that is left out means the correct behaviour. */
export interface BugsMethod {
  /** A cell's neighbours, given its true ones. */
  neighbours?(usual: Neighbour[], cell: number): Neighbour[];
  isBugNext?(isBug: boolean, neighbours: number): boolean;
  /** What the solver overwrites in place, while the neighbours still need the old value. */
  readonly inPlace?: 'cells' | 'levels';
  /** The ends at which no level is ever added. */
  readonly closed?: readonly ('outer' | 'inner')[];
  /** The layout at depth 0, given the input and its first repeat. */
  start?(input: Layout, firstRepeat: Layout): Layout;
  /** The minutes that part 2 runs for, given the right number. */
  minutes?(usual: number): number;
  rating?(layout: Layout): number;
}

export const countOf = ({ layouts }: Stack): number => layouts.reduce((bugs, layout) => bugs + popcount(layout), 0);
export const layoutAt = ({ first, layouts }: Stack, depth: number): Layout => layouts[depth - first] ?? 0;

/** Without the empty levels at its ends. */
export function trimmed({ first, layouts }: Stack): Stack {
  const start = layouts.findIndex((layout) => layout !== 0);
  return start < 0
    ? { first: 0, layouts: [0] }
    : { first: first + start, layouts: layouts.slice(start, layouts.findLastIndex((layout) => layout !== 0) + 1) };
}

export function startOf(method: BugsMethod, recursive: boolean, input: Layout, firstRepeat: Layout): Stack {
  return { first: 0, layouts: [method.start?.(input, firstRepeat) ?? (recursive ? input & ~CENTRE_BIT : input)] };
}

export function stepperFor(method: BugsMethod, recursive: boolean): (stack: Stack) => Stack {
  const {
    neighbours = (usual) => usual,
    isBugNext = (isBug, count) => count === 1 || (count === 2 && !isBug),
    inPlace,
    closed = [],
  } = method;
  // For each cell, a mask of its neighbours on the outer, the same and the inner level.
  const masks = new Int32Array(3 * CELLS);
  let stepped = 0;
  for (let cell = 0; cell < CELLS; cell++) {
    for (const next of neighbours(neighboursOf(cell, recursive), cell)) {
      masks[3 * cell + next.depth + 1] |= 1 << next.cell;
      stepped |= 1 << cell;
    }
  }
  // Bit `2 * neighbours + isBug` says whether the cell is a bug next.
  let rule = 0;
  for (let index = 0; index < 32; index++) if (isBugNext(index % 2 === 1, index >> 1)) rule |= 1 << index;
  const [outer, inner] = (['outer', 'inner'] as const).map((end) => (recursive && !closed.includes(end) ? [0] : []));
  const seesNewCells = inPlace === 'cells';

  return ({ first, layouts }) => {
    const before = [...outer, ...layouts, ...inner];
    const after = inPlace ? before : [...before];
    for (let level = 0; level < before.length; level++) {
      const [around, same, inside] = [before[level - 1] ?? 0, before[level], before[level + 1] ?? 0];
      let next = same & stepped;
      for (let cell = 0; cell < CELLS; cell++) {
        let count = popcount((seesNewCells ? next : same) & masks[3 * cell + 1]);
        if (masks[3 * cell] !== 0) count += popcount(around & masks[3 * cell]);
        if (masks[3 * cell + 2] !== 0) count += popcount(inside & masks[3 * cell + 2]);
        next = (next & ~(1 << cell)) | (((rule >> (2 * count + ((same >> cell) & 1))) & 1) << cell);
      }
      after[level] = next & stepped;
    }
    const stack = { first: first - outer.length, layouts: after };
    // With a closed end, an empty level that was dropped could never come back.
    return recursive && closed.length === 0 ? trimmed(stack) : stack;
  };
}
