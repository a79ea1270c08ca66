// Rows of cells, to and from text.

import { checkOptions, invalid } from '../../base/checks.js';
import { wrongCharacter } from '../lines.js';
import type { Line } from './notes.js';

/** The character codes of the two kinds of cell. */
export const DOT = 0x2e;
export const HASH = 0x23;

export interface Row {
  readonly line: Line;
  /** Where the row starts in the line's text. */
  readonly index: number;
  readonly cells: string;
}

export interface FormatOptions {
  /** What joins the rows: a line break by default, or `/` as in a rulebook. */
  separator?: '\n' | '/' | undefined;
}

export function separatorOf(options?: FormatOptions): string {
  checkOptions(options);
  const separator = options?.separator === undefined ? '\n' : options.separator;
  if (separator !== '\n' && separator !== '/') throw invalid('separator', '"\\n" or "/"', separator);
  return separator;
}

/** The rows in part of a line: joined by `/`, with or without spaces between their cells. */
export function* rowsIn(line: Line, stray: RegExp, start = 0, end = line.text.length): Generator<Row> {
  const text = line.text.slice(start, end);
  if (!/[^#.]/.test(text)) {
    if (text !== '') yield { line, index: start, cells: text };
    return;
  }
  const wrong = text.search(stray);
  if (wrong >= 0) throw wrongCharacter(line, start + wrong, 'a cell is # or .');
  for (const row of text.matchAll(/[^\s/][^/]*/g))
    yield { line, index: start + row.index, cells: row[0].replace(/\s/g, '') };
}

/** What may not stand in a row of pixels. */
export const NOT_A_PIXEL = /[^#./\s]/;

/**
 * Gives `take` the rows among some lines. A one-word note as wide as a row may be a row typed in the wrong characters:
 * between rows it is refused, and elsewhere it is returned, for a caller that finds a row missing. Failing that, any
 * note between two rows is returned.
 */
export function skipNotes(
  lines: Iterable<Line>,
  rowsOf: (line: Line) => Iterable<Row>,
  take: (row: Row) => void,
): Line | undefined {
  let first: Row | undefined;
  let above: Line | undefined;
  let below: Line | undefined;
  let lastNote: Line | undefined;
  let between: Line | undefined;
  for (const line of lines) {
    if (!line.isNote) {
      if (below) throw mistypedRow(below);
      between ??= lastNote;
      for (const row of rowsOf(line)) {
        first ??= row;
        take(row);
      }
    } else if (!first) above = line;
    else if (couldBeRow(line, first)) below ??= line;
    else lastNote = line;
  }
  return above && first && couldBeRow(above, first) ? above : (below ?? between);
}

function couldBeRow({ text }: Line, row: Row): boolean {
  return text.length === row.cells.length && !/\s|^[`~-]{3}|:$/.test(text);
}

export function mistypedRow(line: Line): Error {
  return wrongCharacter(line, Math.max(0, line.text.search(/[^#.]/)), 'a cell is # or .');
}
