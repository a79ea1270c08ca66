// What both grammars start from: the lines of a text, their plain characters, and errors that name a place.
//
// The strict grammar, in strict/, is for inputs. The loose one, in loose/, is for source code and a program's output.

import { invalid, overLimit } from '../base/checks.js';
import { DeepgridError, type ErrorCode } from '../base/errors.js';

export interface PlacedText {
  /** Counted from 1. */
  readonly number: number;
  /** The whole line as it was given, for finding columns. */
  readonly raw: string;
  /** The content, without its quotes, surrounding space and typographic substitutes. */
  readonly text: string;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour code begins with one
const INVISIBLE = /\p{Cf}|\x1b\[[\d;]{0,20}m/gu;
/** No text that people type has one, other than a tab or a line break. */
export const CONTROL = /[^\P{Cc}\s]/gu;
const MAY_HAVE_PLAIN_FORM = /(?!\p{ASCII})\p{Changes_When_NFKC_Casefolded}/gu;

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

/** One at a time, since a text may have millions. */
export function* splitLines(text: string): Generator<string> {
  for (let start = 0, end = 0; start < text.length; start = end + (text.startsWith('\r\n', end) ? 2 : 1)) {
    for (end = start; end < text.length && text[end] !== '\n' && text[end] !== '\r'; ) end++;
    yield text.slice(start, end);
  }
}

/** Undoes `…` and its kin, and drops invisible characters such as a byte-order mark or a colour code. */
export function plainForm(raw: string): string {
  // A character at a time: normalising a long run of combining marks takes quadratic time.
  return raw.replace(INVISIBLE, '').replace(MAY_HAVE_PLAIN_FORM, (character) => character.normalize('NFKC'));
}

/** An error at `index` of the line's `text`. */
export function errorAt(line: PlacedText, index: number, code: ErrorCode, message: string): DeepgridError {
  return new DeepgridError(code, message, { line: line.number, column: columnOf(line, index) });
}

function columnOf({ raw, text }: PlacedText, index: number): number {
  const start = raw.indexOf(text);
  if (start >= 0) return start + index + 1;
  // The text was rewritten on the way, so look for the character itself.
  return Math.max(0, raw.indexOf(text[index])) + 1;
}

export function wrongCharacter(line: PlacedText, index: number, expected: string): DeepgridError {
  const code = line.text.codePointAt(index) ?? 0;
  const character = String.fromCodePoint(code);
  const name = /\p{C}/u.test(character) ? `U+${code.toString(16).toUpperCase().padStart(4, '0')}` : `"${character}"`;
  return errorAt(line, index, 'wrong-character', `unexpected ${name}: ${expected}`);
}
