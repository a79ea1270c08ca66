// Reading: a program's output as grids and columns of numbers.

import { overLimit } from '../base/checks.js';
import { LIMITS } from '../base/limits.js';
import type { Remark } from '../text/cell-runs.js';
import { type Grid, readGrids } from '../text/grids.js';
import { checkText } from '../text/lines.js';
import { type Figure, figuresIn, isPartHeading } from './figures.js';

export type Column = readonly Figure[];

export interface PrintedGrid extends Grid {
  /** Its place among all the grids, from 0. */
  readonly index: number;
  readonly depth?: number | undefined;
}

/** One grid, or one for each level. */
export type PrintedState = readonly PrintedGrid[];

export interface Printout {
  readonly grids: readonly PrintedGrid[];
  readonly columns: readonly Column[];
  /** Too few cells to be a state. */
  readonly strays: readonly Grid[];
}

export function readPrintout(text: string, isSize: (size: number) => boolean): Printout {
  checkText(text, LIMITS.stateBytes);
  const grids: PrintedGrid[] = [];
  const strays: Grid[] = [];
  const columns = new Map<string, Figure[]>();
  let numbers = 0;
  let above: Remark | undefined;
  for (const item of readGrids(text, isSize)) {
    // The numbers are counted before any is kept, since one line may have millions.
    if ('text' in item) for (const number = /\d+/g; number.test(item.text); ) numbers++;
    else if (!isSquare(item) && item.rows.length * item.rows[0].length < 7) strays.push(item);
    else grids.push({ ...item, index: grids.length });
    if (Math.max(numbers, grids.length + strays.length) > LIMITS.printedItems)
      throw overLimit('this output', '2^21 grids or numbers');
    if ('text' in item) {
      const isBelowPart = above !== undefined && /^\s*[\d,]+\s*$/.test(item.text) && isPartHeading(above.text);
      for (const figure of figuresIn(
        isBelowPart ? { ...item, text: `${above?.text} ${item.text}` } : item,
        grids.length,
      ))
        if (!columns.get(figure.column)?.push(figure)) columns.set(figure.column, [figure]);
    }
    above = 'text' in item ? item : undefined;
  }
  // A few bare numbers on the only line are a list, and no row of a table.
  const all = [...columns.values()];
  const isList = numbers <= 3 && all.flat().every(({ line, text }) => line === all[0][0].line && !/\p{L}/u.test(text));
  return { grids, strays, columns: isList && all.length > 0 ? [all.flat()] : all };
}

/** The figure of a column that belongs to each grid, by the grid's index. */
export function captions(column: Column, grids: number): Map<number, Figure> {
  // A column stands below its grids if none of it comes before the first grid, and some of it after the last.
  const isBelow = column[0].gridsAbove > 0 && column[column.length - 1].gridsAbove === grids;
  return new Map(column.map((figure) => [figure.gridsAbove - Number(isBelow), figure]));
}

export const mayBeSteps = (column: Column): boolean =>
  column[0].label === 'step' ||
  (column[0].label === undefined && column.every(({ value }, at) => value >= (column[at - 1]?.value ?? 0)));

export const litIn = ({ rows }: Grid): number => rows.reduce((lit, row) => lit + row.replace(/[^#]+/g, '').length, 0);

export const isSquare = ({ rows }: Grid): boolean => rows.every(({ length }) => length === rows.length);

/** Whether all its outermost cells are empty, as when a program pads its state. */
export const hasBorder = ({ rows }: Grid): boolean =>
  rows.length > 4 && !`${rows[0]}${rows.at(-1)}${rows.map((row) => row[0] + row.at(-1))}`.includes('#');
