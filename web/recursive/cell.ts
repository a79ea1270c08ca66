// A cell on some level, and why it lives or dies.

import { type Levels, levelAt, neighbours } from '../../src/index.js';

export interface Place {
  readonly depth: number;
  readonly cell: number;
}

export function hasBug(levels: Levels, { depth, cell }: Place): boolean {
  return ((levelAt(levels, depth) >> cell) & 1) === 1;
}

export function around({ depth, cell }: Place): Place[] {
  return neighbours(cell, { recursive: true }).map((next) => ({ depth: depth + next.depth, cell: next.cell }));
}

export function nameOf({ depth, cell }: Place): string {
  return `Depth ${depth}, row ${Math.floor(cell / 5)}, column ${cell % 5}`;
}

export function fateOf(levels: Levels, place: Place): string {
  const others = around(place);
  const bugs = others.filter((other) => hasBug(levels, other)).length;
  const seen = `${bugs} of its ${others.length} neighbours ${bugs === 1 ? 'is a bug' : 'are bugs'}`;
  if (hasBug(levels, place)) return `${seen}, so this bug ${bugs === 1 ? 'lives on' : 'dies'}: it needs exactly 1.`;
  return `${seen}, so this cell ${bugs === 1 || bugs === 2 ? 'gets a bug' : 'stays empty'}: it needs 1 or 2.`;
}
