// Reading: a program's output as grids and columns of numbers.

import { overLimit } from '../../base/checks.js';
import { LIMITS } from '../../base/limits.js';
import { plainForm, splitLines } from '../../text/lines.js';
import type { Remark } from '../../text/loose/cell-runs.js';
import { type Grid, tooManyLines } from '../../text/loose/grids.js';
import { type Figure, FigureReader } from './figures.js';
import type { Puzzle } from './values.js';

export type Column = readonly Figure[];

export interface PrintedGrid extends Grid {
  /** Its place among all the grids, from 0. */
  readonly index: number;
  readonly depth?: Figure | undefined;
}

/** One grid, or one for each level. */
export type PrintedState = readonly PrintedGrid[];

export interface Printout {
  readonly grids: readonly PrintedGrid[];
  /** Every number outside the grids, in order. */
  readonly figures: readonly Figure[];
  readonly columns: readonly Column[];
  readonly namedParts: ReadonlySet<number>;
}

export function* linesOf(text: string): Generator<Remark> {
  let line = 0;
  for (const raw of splitLines(text)) if (++line && raw.trim() !== '') yield { line, text: plainForm(raw) };
}

const tooManyItems = (): Error => overLimit('this output', '2^21 grids or numbers');

/**
 * Reading is slow, so a text that is clearly past a limit is refused first. Only numbers that cannot be cells are
 * counted.
 */
export function checkSize(text: string): void {
  let [numbers, remarks] = [0, 0];
  for (const number = /[2-9]\d*/g; number.test(text); ) if (++numbers > LIMITS.printedItems) throw tooManyItems();
  for (const line of splitLines(text)) {
    remarks = /[#.?…]|(?<!\d)[01]+(?!\d)|true|false/i.test(line) ? 0 : remarks + 1;
    if (remarks > LIMITS.printedRun) throw tooManyLines();
  }
}

export function printoutOf(items: Iterable<Grid | Remark>, puzzle: Puzzle): Printout {
  const [grids, reader] = [[] as PrintedGrid[], new FigureReader(puzzle)];
  let numbers = 0;
  for (const item of items) {
    // The numbers are counted before any is kept, since one line may have millions.
    if ('text' in item) for (const number = /\d+/g; number.test(item.text); ) numbers++;
    else if (isSquare(item) || item.rows.length * item.rows[0].length > 6) grids.push({ ...item, index: grids.length });
    if (Math.max(numbers, grids.length) > LIMITS.printedItems) throw tooManyItems();
    if ('text' in item) reader.read(item, grids.length);
  }
  return { grids, figures: reader.figures, columns: [...reader.columns.values()], namedParts: reader.namedParts };
}

/** The figure of a column that belongs to each grid, by the grid's index. */
export function captions(column: Column, grids: number): Map<number, Figure> {
  // A column stands below its grids if none of it comes before the first grid, and some of it after the last.
  const isBelow = column[0].gridsAbove > 0 && column[column.length - 1].gridsAbove === grids;
  return new Map(column.map((figure) => [figure.gridsAbove - Number(isBelow), figure]));
}

/** Steps count up, and may start again for another run. */
export const mayBeSteps = (column: Column): boolean =>
  (column[0].label ?? 'step') === 'step' &&
  column.every(
    ({ label, value }, at) => Number.isInteger(value) && (label || !(value < column[at - 1]?.value) || value <= 1),
  );

/** The items in groups. The first item starts one too. */
export function split<Item>(items: readonly Item[], startsGroup: (item: Item, at: number) => boolean): Item[][] {
  const groups: Item[][] = [];
  for (const [at, item] of items.entries()) {
    if (startsGroup(item, at) || at === 0) groups.push([]);
    groups[groups.length - 1].push(item);
  }
  return groups;
}

export const isSquare = ({ rows }: Grid): boolean => rows.every(({ length }) => length === rows.length);
