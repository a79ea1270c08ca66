// Square grids from what a program has printed.
//
// The cells between two remarks can be cut into rows in several ways: at line breaks, at brackets, at commas, or not
// at all. The first way that gives squares of a possible size is the one that was meant.

import { overLimit } from '../base/checks.js';
import { DeepgridError } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';
import { ALPHABETS, type Alphabet, type Cells, printedLines, type Remark } from './printed-lines.js';

export interface Grid {
  readonly line: number;
  /** Of `#`, `.` and `?`. */
  readonly rows: readonly string[];
  /** If not, no way of cutting gave squares, and the rows are as they stand. */
  readonly isSquare: boolean;
  /** Whether a `#` before every row was taken for a comment mark. */
  readonly wasCommented?: boolean;
}

type Fits = (size: number) => boolean;

/** Enough of a text to tell its alphabet by. */
const SAMPLE_LENGTH = 2 ** 18;

const cellsIn = (text: string): string => text.replace(/[^#.?]/g, '');
const cut = (text: string, breaks: RegExp): string[] => text.split(breaks).map(cellsIn).filter(Boolean);

function squaresOf(rows: readonly string[], fits: Fits): string[][] | undefined {
  const squares: string[][] = [];
  for (let first = 0; first < rows.length; first += rows[first].length) {
    const size = rows[first].length;
    const square = rows.slice(first, first + size);
    if (!fits(size) || square.length < size || square.some((row) => row.length !== size)) return undefined;
    squares.push(square);
  }
  return squares;
}

/** Each piece is a whole square, with no rows marked. Images grow, so pieces of one length are only rows of one. */
function unflattened(pieces: readonly string[]): string[] {
  const rows: string[] = [];
  for (const [index, piece] of pieces.entries()) {
    const size = Math.sqrt(piece.length);
    if (!Number.isInteger(size) || size < 3 || (size !== 5 && piece.length === pieces[index - 1]?.length)) return ['?'];
    for (let at = 0; at < piece.length; at += size) rows.push(piece.slice(at, at + size));
  }
  return rows;
}

function* waysToCut(text: string): Generator<string[]> {
  for (const breaks of [/[\n/\]]/, /[\n/\],]/, /\]/, /\n/]) yield cut(text, breaks);
  // Spaces end rows only where a line holds a whole square; otherwise they stand between blocks.
  const lines = text.split('\n').map((line) => cut(line, /[/\], ]/));
  if (lines.every((words) => words.length === 0 || words.length === words[0].length)) yield lines.flat();
  if (/\/[^\n]/.test(text)) return;
  if (text.includes(']')) yield unflattened(cut(text, /\]/));
  yield unflattened(cut(text, /\n/));
}

function squareGrids(lines: readonly Cells[], fits: Fits): Grid[] | undefined {
  const rows = lines.filter(({ cells }) => cellsIn(cells) !== '');
  const canBeCommented = rows.every(({ cells }) => /^#+ [#.?]/.test(cells));
  for (const wasCommented of canBeCommented ? [false, true] : [false]) {
    const read = lines.map(({ cells }) => (wasCommented ? cells.replace(/^#+ /, '') : cells));
    for (const way of waysToCut(read.join('\n'))) {
      // Walks the lines in step with the squares, to find where each begins.
      let [at, passed] = [0, 0];
      const grids = squaresOf(way, fits)?.map((square) => {
        while (passed >= cellsIn(read[at]).length) passed -= cellsIn(read[at++]).length;
        passed += square.length ** 2;
        return { line: lines[at].line, rows: square, isSquare: true, wasCommented };
      });
      if (grids) return grids;
    }
  }
  return undefined;
}

/** Blank lines may stand within a grid, so they count only if the lines make no sense together. */
function* gridsIn(lines: readonly Cells[], fits: Fits): Generator<Grid> {
  const together = squareGrids(lines, fits);
  if (together) return yield* together;
  for (let first = 0, end = 0; first < lines.length; first = ++end) {
    while (end < lines.length && cellsIn(lines[end].cells) !== '') end++;
    const paragraph = lines.slice(first, end);
    yield* squareGrids(paragraph, fits) ?? [
      { line: lines[first].line, rows: paragraph.flatMap(({ cells }) => cut(cells, /[/\]]/)), isSquare: false },
    ];
  }
}

function* readWith(alphabet: Alphabet, text: string, fits: Fits): Generator<Grid | Remark> {
  let lines: Cells[] = [];
  let [lastRemark, lastCells] = [0, 0];
  for (const item of printedLines(text, alphabet)) {
    if (item.line - Math.min(lastRemark, lastCells) > LIMITS.printedRun)
      throw overLimit('a run of rows with no heading, or of text with no rows,', '2^20 lines');
    if ('cells' in item) {
      // One mark between two rows says as much as many.
      const isRepeatedMark = item.cells.length === 1 && item.cells === (lines.at(-1)?.cells ?? item.cells);
      if (isRepeatedMark) continue;
      lines.push(item);
      lastCells = item.line;
      continue;
    }
    if (lines.length > 0) yield* gridsIn(lines, fits);
    lines = [];
    lastRemark = item.line;
    yield item;
  }
  yield* gridsIn(lines, fits);
}

/** The one that gives most cells in squares. A text with none may still have rows of `#` and `.`, or be a log. */
function alphabetOf(text: string, fits: Fits): Alphabet {
  const scores = ALPHABETS.map((alphabet) => {
    let cells = 0;
    try {
      for (const item of readWith(alphabet, text.slice(0, SAMPLE_LENGTH), fits)) {
        // Booleans and long rows of digits are cells even in a square that is spoilt, or that the sample cuts off.
        if ('rows' in item)
          for (const row of item.rows)
            cells += item.isSquare && row.length > 2 ? row.length : row.length > 3 && item.rows.length > 2 ? 1 : 0;
      }
    } catch (error) {
      if (!(error instanceof DeepgridError)) throw error;
    }
    return cells;
  });
  return ALPHABETS[scores.indexOf(Math.max(...scores))];
}

/** The grids of a text and the remarks between them, in order. `fits` says which sizes are possible. */
export function readPrinted(text: string, fits: Fits): Generator<Grid | Remark> {
  return readWith(alphabetOf(text, fits), text, fits);
}
