// The one grammar that every reader shares: it takes text as people save and paste it, and tells cells from notes.
// Every pattern here runs in time linear in the line.

import { invalid, overLimit } from '../base/checks.js';
import { DeepgridError, type ErrorCode } from '../base/errors.js';

export interface Line {
  /** Counted from 1. */
  readonly number: number;
  /** The whole line as it was given, for finding columns. */
  readonly raw: string;
  /** The content, without its quotes, surrounding space and typographic substitutes. */
  readonly text: string;
  /** A title, heading or remark. A line that looks like mistyped cells is never one. */
  readonly isNote: boolean;
}

const ONLY_CELLS = /^[#.]+$/;
const QUOTE_OR_ESCAPED_BREAK = /["'`‘’“”]|\\r|\\n/;
const MIXED_CELLS = /#\.|\.#/;
const ROWS_OF_A_RULE = /[^\s/]{2}\/[^\s/]{2}/;
const HEADING_MARK = /^#+\s+(?=[\p{L}\p{N}])/u;
const TWO_MARKS = /\S[ \t]*\S/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour code begins with one
const INVISIBLE = /\p{Cf}|\x1b\[[\d;]{0,20}m/gu;
const MAY_HAVE_PLAIN_FORM = /(?!\p{ASCII})\p{Changes_When_NFKC_Casefolded}/gu;
const WORD = /[\p{L}\p{N}]{3}/u;

export function checkText(text: string, limit: number): void {
  if (typeof text !== 'string') throw invalid('text', 'a string', text);
  // A UTF-16 unit is one to three bytes, so most texts need no encoding to be judged.
  if (text.length > limit || (text.length * 3 > limit && new TextEncoder().encode(text).length > limit)) {
    throw tooMuchText('the input', limit);
  }
}

export function tooMuchText(what: string, limit: number, instead?: string): DeepgridError {
  return overLimit(what, `${limit / 2 ** 20} MiB of text`, instead);
}

/** The lines that are not blank. A line of source code gives one `Line` for each quoted run of cells. */
export function* readLines(text: string): Generator<Line> {
  // A bare # can be part of a title. Below any cells, or in a text one character wide, it is a row.
  let hashIsRow = !TWO_MARKS.test(text);
  let number = 0;
  for (const raw of splitLines(text)) {
    number++;
    if (ONLY_CELLS.test(raw) && (hashIsRow || raw !== '#')) {
      hashIsRow = true;
      yield { number, raw, text: raw, isNote: false };
      continue;
    }
    for (const piece of unquote(plainForm(raw, number))) {
      const isNote: boolean = piece === '#' ? !hashIsRow : !looksLikeCells(piece);
      hashIsRow ||= !isNote;
      yield { number, raw, text: piece, isNote };
    }
  }
}

/** One at a time, since a text may have millions. */
export function* splitLines(text: string): Generator<string> {
  for (let start = 0, end = 0; start < text.length; start = end + (text.startsWith('\r\n', end) ? 2 : 1)) {
    for (end = start; end < text.length && text[end] !== '\n' && text[end] !== '\r'; ) end++;
    yield text.slice(start, end);
  }
}

export function checkUtf8(raw: string, number: number): void {
  // A decoder leaves U+FFFD for each bad byte; UTF-16 read as UTF-8 is full of NULs.
  const damage = Math.max(raw.indexOf('\ufffd'), raw.indexOf('\0'));
  if (damage >= 0) {
    const advice = 'these bytes are not UTF-8 text, maybe UTF-16; save the file as UTF-8';
    throw new DeepgridError('not-utf8', advice, { line: number, column: damage + 1 });
  }
}

/** Undoes `…` and its kin, and drops invisible characters such as a byte-order mark or a colour code. */
export function plainForm(raw: string, number: number): string {
  checkUtf8(raw, number);
  // A character at a time: normalising a long run of combining marks takes quadratic time.
  return raw.replace(INVISIBLE, '').replace(MAY_HAVE_PLAIN_FORM, (character) => character.normalize('NFKC'));
}

function unquote(line: string): string[] {
  const pieces = line.split(QUOTE_OR_ESCAPED_BREAK).map((piece) => piece.trim());
  const cells = pieces.length > 1 ? pieces.filter(looksLikeCells) : [];
  // An apostrophe in a sentence is no quote, even if it leaves a full stop on its own.
  const hasWords = WORD.test(line);
  if (cells.some((piece) => piece.length > 3 || (piece.length > 1 && (piece.includes('#') || !hasWords)))) return cells;
  return line.trim() === '' ? [] : [line.trim()];
}

function looksLikeCells(piece: string): boolean {
  const arrow = piece.indexOf('=>');
  if (MIXED_CELLS.test(piece) || (arrow >= 0 && ROWS_OF_A_RULE.test(piece.slice(0, arrow)))) return true;
  const marks = piece.replace(HEADING_MARK, '').replace(/\s/g, '');
  const cells = marks.replace(/[^#.]/g, '').length;
  if (cells === 0) return false;
  if (WORD.test(piece) && /\s/.test(piece) && !piece.includes('/')) return false;
  const others = marks.replace(/[#./?]/g, '').length;
  return others === 0 || (cells > 1 && (cells > others || (marks.length === 5 && !WORD.test(piece))));
}

/** An error at `index` of the line's `text`. */
export function errorAt(line: Omit<Line, 'isNote'>, index: number, code: ErrorCode, message: string): DeepgridError {
  return new DeepgridError(code, message, { line: line.number, column: columnOf(line, index) });
}

function columnOf({ raw, text }: Omit<Line, 'isNote'>, index: number): number {
  const start = raw.indexOf(text);
  if (start >= 0) return start + index + 1;
  // The text was rewritten on the way, so look for the character itself.
  return Math.max(0, raw.indexOf(text[index])) + 1;
}

export function wrongCharacter(line: Omit<Line, 'isNote'>, index: number, expected: string): DeepgridError {
  const code = line.text.codePointAt(index) ?? 0;
  const character = String.fromCodePoint(code);
  const name = /\p{C}/u.test(character) ? `U+${code.toString(16).toUpperCase().padStart(4, '0')}` : `"${character}"`;
  return errorAt(line, index, 'wrong-character', `unexpected ${name}: ${expected}`);
}

export function noCells(text: string, wanted: string): DeepgridError {
  const cause = text.trim() === '' ? 'the input is empty' : 'the input has no cells (# and .) in it';
  return new DeepgridError('empty-input', `${cause}; expected ${wanted}`);
}
