// The loose grammar: grids in a program's output or source code, whatever stands around them. The checker reads output
// with it, and `parseLayout` and `parseImage` try it on a text that the strict grammar refuses.
//
// The cells between two remarks can be cut into rows in several ways: at line breaks, at brackets, at commas, or not
// at all. The first way that gives squares of a possible size is the one that was meant.

import { overLimit } from '../../base/checks.js';
import { DeepgridError } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import { CONTROL } from '../lines.js';
import { type CellRun, countCells, type Remark, runsAndRemarks } from './cell-runs.js';

export interface Grid {
  readonly line: number;
  readonly lastLine: number;
  /** Of `#`, `.` and `?`. If no way of cutting gave squares, they are as they stand, maybe as digits. */
  readonly rows: readonly string[];
  readonly isDigits: boolean;
  /** Whether a `#` before every row was taken for a comment mark. */
  readonly wasCommented: boolean;
  /** The cells and punctuation that it was cut from, with those of any grids that it touches. */
  readonly source: string;
}

type IsSize = (size: number) => boolean;

const CELL = /[#.?01]/;

const cellsIn = (piece: string): string => piece.replace(/[^#.?01]+/g, '');
const asMarks = (piece: string): string => cellsIn(piece).replace(/1/g, '#').replace(/0/g, '.');

/** One piece at a time, so that a wrong way of cutting is given up at its first row. */
function* cut(text: string, piece: RegExp): Generator<string> {
  for (const [found] of text.matchAll(piece)) if (CELL.test(found)) yield found;
}

/** One way to cut, if each piece is a whole square. Images grow, so pieces of one length are only rows of one. */
function unflattened(pieces: Iterable<string>): string[][] {
  const rows: string[] = [];
  for (const piece of pieces) {
    const size = Math.sqrt(countCells(piece));
    if (!Number.isInteger(size) || size < 3 || (size !== 5 && size === rows.at(-1)?.length)) return [];
    for (let at = 0, cells = cellsIn(piece); at < cells.length; at += size) rows.push(cells.slice(at, at + size));
  }
  return [rows];
}

const [ROW, LINE, BRACKETED] = [/[^\n/;\])}]+/g, /[^\n]+/g, /[^\])}]+/g];

function* waysToCut(text: string): Generator<Iterable<string>> {
  for (const piece of [BRACKETED, ROW, /[^\n/;\])},'"]+/g, LINE]) yield cut(text, piece);
  // Spaces end rows only where a line holds a whole square; otherwise they stand between blocks.
  const [line = ''] = cut(text, LINE);
  if (/[#.?01]+/.exec(text)?.[0].length === Math.sqrt(countCells(line))) yield cut(text, /[#.?01]+/g);
  if (/[/;][^\n]*?[#.?01]/.test(text.slice(0, 2 ** 12))) return;
  if (/[\])}]/.test(text)) yield* unflattened(cut(text, BRACKETED));
  yield* unflattened(cut(text, LINE));
}

function squaresOf(rows: Iterable<string>, isSize: IsSize): string[][] | undefined {
  const squares: string[][] = [];
  let square: string[] = [];
  let size = 0;
  for (const row of rows) {
    if (square.length === 0) size = countCells(row);
    if (!isSize(size) || (square.length > 0 && countCells(row) !== size) || squares.length * size > LIMITS.printedRun)
      return undefined;
    if (square.push(row) < size) continue;
    squares.push(square);
    square = [];
  }
  return square.length === 0 ? squares : undefined;
}

/** Whether every row begins with a comment mark, or with a number that counts up and may start again. */
function haveLeads(rows: readonly CellRun[]): boolean {
  const words = rows.map(({ lead }) => lead?.word ?? '');
  const follows = (word: string, at: number): boolean =>
    Number(word) === Number(words[at - 1]) + 1 || (word === words[0] && at !== 1);
  return words.every((word) => word.startsWith('#')) || (words[0] !== '' && words.every(follows));
}

function squareGrids(runs: readonly CellRun[], isSize: IsSize): Grid[] | undefined {
  const rows = runs.filter(({ cells }) => CELL.test(cells));
  for (const dropsLeads of haveLeads(rows) ? [false, true] : [false]) {
    const read = runs.map(({ cells, lead }) => (dropsLeads ? cells.slice(lead?.cells) : cells));
    const source = read.join('\n');
    for (const way of waysToCut(source)) {
      // Walks the runs in step with the squares, to find the line on which each begins.
      let [next, cellsLeft] = [0, 0];
      const grids = squaresOf(way, isSize)?.map((square) => {
        while (cellsLeft <= 0) cellsLeft += countCells(read[next++]);
        const { line, isDigits, lead } = runs[next - 1];
        for (cellsLeft -= square.length ** 2; cellsLeft < 0; ) cellsLeft += countCells(read[next++]);
        const [lastLine, wasCommented] = [runs[next - 1].line, dropsLeads && lead?.word[0] === '#'];
        return { line, lastLine, rows: square.map(asMarks), isDigits, wasCommented, source };
      });
      // Numbers such as 100 and 101 count up too, and leave no cells behind.
      if (grids && (grids.length > 0 || !dropsLeads)) return grids;
    }
  }
  return undefined;
}

/** Blank lines may stand within a grid, so they count only if the runs make no sense together. */
function* gridsIn(runs: readonly CellRun[], isSize: IsSize): Generator<Grid | Remark> {
  const together = squareGrids(runs, isSize);
  if (together) return yield* together;
  for (let first = 0, end = 0; first < runs.length; first = ++end) {
    while (end < runs.length && CELL.test(runs[end].cells)) end++;
    const paragraph = runs.slice(first, end);
    const squares = paragraph.length < runs.length ? squareGrids(paragraph, isSize) : undefined;
    if (squares) {
      yield* squares;
      continue;
    }
    const { line, isDigits } = paragraph[0];
    const source = paragraph.map(({ cells }) => cells).join('\n');
    const rows: string[] = [];
    for (const row of cut(source, ROW))
      if (rows.push(cellsIn(row)) > LIMITS.printedRun) throw overLimit('a run of rows with no heading', '2^20 lines');
    const areNumbers = isDigits && (rows.length < 3 || rows[0].length < 4);
    if (areNumbers || !/[#1]/.test(source)) for (const run of paragraph) yield { line: run.line, text: run.source };
    else yield { line, lastLine: runs[end - 1].line, rows, isDigits, wasCommented: false, source };
  }
}

export const tooManyLines = (): Error =>
  overLimit('a run of rows with no heading, or of text with no rows,', '2^20 lines');

/** The grids of a text and the remarks between them, in order. */
export function* readGrids(text: string, isSize: IsSize): Generator<Grid | Remark> {
  let runs: CellRun[] = [];
  let [lastRemark, lastRun] = [0, 0];
  for (const piece of runsAndRemarks(text)) {
    if (piece.line - Math.min(lastRemark, lastRun) > LIMITS.printedRun) throw tooManyLines();
    if ('cells' in piece) {
      // One blank line says as much as many.
      if (piece.cells === '' && (runs.at(-1)?.cells ?? '') === '') continue;
      runs.push(piece);
      lastRun = piece.line;
      continue;
    }
    if (runs.length > 0) yield* gridsIn(runs, isSize);
    runs = [];
    lastRemark = piece.line;
    yield piece;
  }
  yield* gridsIn(runs, isSize);
}

/** Far more than any start needs. */
const MOST_ARRAY_CHARACTERS = 2 ** 18;

/**
 * The rows of a text's only grid. The checker says how it read a text, but an input gets no such note, so nothing may
 * leave a doubt: one square, its cells set apart all alike, and no remark that could be a mistyped row.
 */
function soleGrid(text: string): string | undefined {
  const items = [...readGrids(text, (size) => size >= 3)];
  const [grid, another] = items.filter((item) => 'rows' in item);
  if (!grid || another || grid.wasCommented) return undefined;
  const { rows, source, isDigits } = grid;
  const gaps = source
    .split(CELL)
    .filter((_, cell) => cell % rows.length !== 0)
    .map((gap) => gap.replace(/['"\s]/g, '') || gap.replace(/.+/s, ' '));
  const likeARow = isDigits ? /(?:[01].*){3}|#\.|\.#/ : /(?:[#.?].*){3}|^\W*[#.]\W*$/;
  const isSure =
    source.search(CONTROL) < 0 &&
    rows.every(({ length }) => length === rows.length) &&
    new Set(gaps).size === 1 &&
    /^[^?]*$|^[^?]{12}\?[^?]{12}$/.test(rows.join('')) &&
    !items.some((item) => 'text' in item && likeARow.test(item.text));
  return isSure ? rows.join('\n') : undefined;
}

/** Reads a text by `read` or, if that refuses it, as an array in source code or as rows behind a prefix. */
export function readOrAsArray<Value>(text: string, read: (text: string) => Value): Value {
  try {
    return read(text);
  } catch (refusal) {
    const rows = refusal instanceof DeepgridError && text.length <= MOST_ARRAY_CHARACTERS && soleGrid(text);
    if (!rows) throw refusal;
    return read(rows);
  }
}
