// The geometry of the bugs' 5×5 grid. Cell `5 * row + column` is the bit of that number in a layout.

/** 25 bits, one for each cell. A layout is equal to its biodiversity. */
export type Layout = number;

export const CELLS = 25;
export const CENTRE = 12;
export const CENTRE_BIT = 1 << CENTRE;
export const ALL_CELLS = 2 ** CELLS - 1;

export interface Neighbour {
  /** Relative to the cell's own level: -1 is the level around it, 1 the level inside. */
  readonly depth: -1 | 0 | 1;
  readonly cell: number;
}

const SIDES = [
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
] as const;

export function neighboursOf(cell: number, recursive: boolean): Neighbour[] {
  if (recursive && cell === CENTRE) return [];
  return SIDES.flatMap(([down, across]): Neighbour[] => {
    const row = Math.floor(cell / 5) + down;
    const column = (cell % 5) + across;
    const outside = row < 0 || row > 4 || column < 0 || column > 4;
    if (outside) return recursive ? [{ depth: -1, cell: CENTRE + 5 * down + across }] : [];
    if (!recursive || 5 * row + column !== CENTRE) return [{ depth: 0, cell: 5 * row + column }];
    const middleOfEdge = CENTRE - 10 * down - 2 * across;
    return [-2, -1, 0, 1, 2].map((along) => ({ depth: 1, cell: middleOfEdge + along * (down === 0 ? 5 : 1) }));
  });
}

/** How many levels anything can spread, each way: it takes one minute to enter a level and one to cross it. */
export function reachOf(minutes: number): number {
  return Math.ceil(minutes / 2);
}

export function popcount(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

export function bugsIn(layouts: Uint32Array): number {
  let bugs = 0;
  for (let index = 0; index < layouts.length; index++) bugs += popcount(layouts[index]);
  return bugs;
}
