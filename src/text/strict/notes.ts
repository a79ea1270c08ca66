// The strict grammar: a line is all cells or all note, and a stray character among cells is refused. It takes text as
// people save and paste it. Every pattern here runs in time linear in the line.

import { DeepgridError } from '../../base/errors.js';
import { CONTROL, type PlacedText, plainForm, splitLines, wrongCharacter } from '../lines.js';

export interface Line extends PlacedText {
  /** A title, heading or remark. A line that looks like mistyped cells is never one. */
  readonly isNote: boolean;
}

const ONLY_CELLS = /^[#.]+$/;
const QUOTE_OR_ESCAPED_BREAK = /["'`‘’“”]|\\r|\\n/;
/** As in an email. A lone > with no space after it may be a mistyped cell. */
const HAS_QUOTE_MARKS = /^[ \t]*>(?: |.*[\r\n]+[ \t]*>)/m;
const QUOTE_MARKS = /^[\s>]+/;
const MIXED_CELLS = /#\.|\.#/;
const ROWS_OF_A_RULE = /[^\s/]{2}\/[^\s/]{2}/;
const HEADING_MARK = /^#+\s+(?=[\p{L}\p{N}])/u;
const TWO_MARKS = /\S[ \t]*\S/;
const WORD = /[\p{L}\p{N}]{3}/u;

/** The lines that are not blank. A line of source code gives one `Line` for each quoted run of cells. */
export function* readLines(text: string): Generator<Line> {
  // A bare # can be part of a title. Below any cells, or in a text one character wide, it is a row.
  let hashIsRow = !TWO_MARKS.test(text);
  const hasQuoteMarks = HAS_QUOTE_MARKS.test(text);
  let number = 0;
  for (const raw of splitLines(text)) {
    number++;
    if (ONLY_CELLS.test(raw) && (hashIsRow || raw !== '#')) {
      hashIsRow = true;
      yield { number, raw, text: raw, isNote: false };
      continue;
    }
    const plain = plainForm(raw);
    for (const piece of unquote(hasQuoteMarks ? plain.replace(QUOTE_MARKS, '') : plain)) {
      const isNote: boolean = piece === '#' ? !hashIsRow : !looksLikeCells(piece);
      hashIsRow ||= !isNote;
      const line = { number, raw, text: piece, isNote };
      if (!isNote && piece.search(CONTROL) >= 0)
        throw wrongCharacter(line, piece.search(CONTROL), 'a cell is # or ., and the text must be UTF-8');
      yield line;
    }
  }
}

function unquote(line: string): string[] {
  const pieces = line.split(QUOTE_OR_ESCAPED_BREAK).map((piece) => piece.trim());
  const cells = pieces.length > 1 ? pieces.filter(looksLikeCells) : [];
  // An apostrophe in a sentence is no quote, even if it leaves a full stop on its own.
  const hasWords = WORD.test(line);
  if (cells.some((piece) => piece.length > 3 || (piece.length > 1 && (piece.includes('#') || !hasWords)))) return cells;
  return line.trim() === '' ? [] : [line.trim()];
}

function looksLikeCells(given: string): boolean {
  // Control characters among cells are a fault to name, and must not make a row pass for a note.
  const piece = given.replace(CONTROL, '');
  const arrow = piece.indexOf('=>');
  if (MIXED_CELLS.test(piece) || (arrow >= 0 && ROWS_OF_A_RULE.test(piece.slice(0, arrow)))) return true;
  const marks = piece.replace(HEADING_MARK, '').replace(/\s/g, '');
  const cells = marks.replace(/[^#.]/g, '').length;
  if (cells === 0) return false;
  if (WORD.test(piece) && /\s/.test(piece) && !piece.includes('/')) return false;
  const others = marks.replace(/[#./?]/g, '').length;
  return others === 0 || (cells > 1 && (cells > others || (marks.length === 5 && !WORD.test(piece))));
}

export function noCells(text: string, wanted: string): DeepgridError {
  const cause = text.trim() === '' ? 'the input is empty' : 'the input has no cells (# and .) in it';
  return new DeepgridError('empty-input', `${cause}; expected ${wanted}`);
}
