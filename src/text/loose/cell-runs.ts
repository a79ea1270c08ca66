// Finds the cells in the lines of a program's output or source code, whatever stands around them.
//
// A run is a stretch of a line that has only cells and punctuation. Whether a run among words is a row, or only the
// 101 of `Minute 101`, is decided by the lines beside it. Every pattern here runs in time linear in the line.

import { overLimit } from '../../base/checks.js';
import { LIMITS } from '../../base/limits.js';
import { plainForm, splitLines, wrongCharacter } from '../lines.js';

/** Text that is not cells. */
export interface Remark {
  readonly line: number;
  readonly text: string;
}

/** Cells, as marks or digits, with their punctuation. A blank line, or one of punctuation alone, is a run with no cells. */
export interface CellRun {
  readonly line: number;
  readonly cells: string;
  readonly isDigits: boolean;
  /** What it says if it turns out to be no part of a grid. */
  readonly source: string;
  /** The line's first word, if that could be a comment mark or a row number, and the cells that it would take away. */
  readonly lead?: { readonly word: string; readonly cells: number } | undefined;
}

interface Span {
  readonly start: number;
  readonly end: number;
  readonly cells: string;
  readonly count: number;
}

interface ScannedLine {
  readonly line: number;
  readonly text: string;
  readonly isDigits: boolean;
  readonly spans: readonly Span[];
  readonly counts: ReadonlySet<number>;
  /** Lines behind one log prefix have the same letters. */
  readonly letters: string;
}

const LETTER = 'a-zA-Z_\\u00c0-\\u1fff\\u3040-\\ud7ff';
const NOT_LETTERS = new RegExp(`[^${LETTER}]+`, 'g');
const MARKS = new RegExp(`(?<![${LETTER}\\d#.?])[#.?](?:[^${LETTER}\\d]*[#.?])?(?![${LETTER}\\d#.?])`, 'g');
/** A digit before `:` or `=` is a key. */
const DIGITS = new RegExp(
  `(?<![${LETTER}\\d#.?-])[01](?:[^${LETTER}2-9#:=-]*[01])?(?![${LETTER}\\d?]|\\.[1-9]|['"]? ?[:=])`,
  'g',
);
const IS_CELL = Uint8Array.from({ length: 128 }, (_, code) => Number(/[#.?01]/.test(String.fromCharCode(code))));
const CLOCKS = /\b\d{4}[-/]\d\d[-/]\d\dT?|\b\d\d:\d\d:\d\d(?:[.,]\d+)?Z?/g;
const ROW_ENDS = /\\[nr]|<\/?[a-z]{1,5} ?\/?>/g;
/** As in `List(` or `vec![`. */
const TYPE_NAMES = /\b[a-z]\w*!?(?=[[({])/gi;
/** The numbers of the columns, above a grid. */
const RULER = /^\W*(?:0123|(?:0\W+)?1\W+2\W+3\W+4\b)[\d\W]*$|^\W*0\W+1\W+2(?:\W+3)?\W*$/;
const MISTYPED_ROW =
  /(?<![\w#.])(?=[\w#.]{4})(?=[\w#.]*?(?:#\.|\.#))[#.]*\w|^\s*(?=[\w#.]{4}[\w#.]*\s*$)[#.]*\w(?=[#.]*\s*$)/;

/** Counted in place, since a run may have millions. */
export function countCells(cells: string): number {
  let count = 0;
  for (let at = 0; at < cells.length; at++) if (IS_CELL[cells.charCodeAt(at)] === 1) count++;
  return count;
}

function spansIn(text: string, isDigits: boolean): Span[] {
  const spans: Span[] = [];
  for (const { 0: run, index } of text.matchAll(isDigits ? DIGITS : MARKS)) {
    const cells = isDigits ? run.replace(/\.0*/g, '') : run;
    const count = countCells(cells);
    if (count < 3 && spans.length > 0) continue;
    if (spans.push({ start: index, end: index + run.length, cells, count }) > LIMITS.printedItems)
      throw overLimit('this output', '2^21 grids or numbers');
  }
  return spans;
}

function checkWords(text: string, line: number): void {
  if (text.length <= 2 * LIMITS.printedWords) return;
  for (let words = 0, word = /[\w#.?]+/g; word.test(text); )
    if (++words > LIMITS.printedWords) throw overLimit(`line ${line}`, '2^23 words');
}

function scan(raw: string, line: number): ScannedLine {
  // Nearly every line of a long text is a plain row.
  if (/^[#.]{2,}$/.test(raw)) {
    const spans = [{ start: 0, end: raw.length, cells: raw, count: raw.length }];
    return { line, text: raw, isDigits: false, spans, counts: new Set([raw.length]), letters: '' };
  }
  checkWords(raw, line);
  const text = plainForm(raw).replace(CLOCKS, '').replace(ROW_ENDS, '/');
  // Each replacement is as long as what it replaces, so that places in this are places in `text`.
  const marked = text
    .replace(/\btrue\b/gi, '#   ')
    .replace(/\bfalse\b/gi, '.    ')
    .replace(TYPE_NAMES, (name) => ' '.repeat(name.length));
  const typo = MISTYPED_ROW.exec(marked);
  if (typo) throw wrongCharacter({ number: line, raw, text }, typo.index + typo[0].length - 1, 'a cell is # or .');

  const hasNoRow = RULER.test(marked) || /[#.] ?=> ?[#.]/.test(marked);
  const [marks, digits] = [false, true].map((isDigits) => (hasNoRow ? [] : spansIn(marked, isDigits)));
  const longest = (spans: readonly Span[]): number => spans.reduce((most, { count }) => Math.max(most, count), 0);
  const isDigits = longest(digits) > longest(marks);
  const spans = isDigits ? digits : marks;
  const counts = new Set(spans.map(({ count }) => count));
  return { line, text, isDigits, spans, counts, letters: marked.replace(NOT_LETTERS, '') };
}

function isRow({ start, end, cells, count }: Span, here: ScannedLine, beside: readonly ScannedLine[]): boolean {
  const { text, isDigits, letters } = here;
  const others = beside.filter((other) => other.isDigits === isDigits && other.spans.length > 0);
  const alike = others.filter(({ counts }) => counts.has(count));
  const isUnbroken = cells.length === count;
  if (letters === '' && !/\d/.test(text)) {
    // A bare # is an empty comment, and a line of one mark that fits no row beside it is a rule or an ellipsis.
    const isRule = /^\s*(?:#+|\.+)\s*$/.test(text) && alike.length === 0;
    return !isRule || (cells !== '#' && others.every((other) => other.letters !== ''));
  }
  // An array may be wrapped so that a line has only one or two of its digits.
  if (count < 3) return /^\s+[01, ]+$/.test(text) && [here, ...others].some((each) => /,\s*$/.test(each.text));
  if (isDigits && isUnbroken) return count >= 9 || alike.length > 0;
  // With two other numbers, digits are part of a list of counts or coordinates.
  if (letters === '') return !isDigits || !/[2-9]\D+\d*[2-9]/.test(text);
  const isEnclosed =
    /[[({'"]\s?$/.test(text.slice(Math.max(0, start - 2), start)) || /^\s?[\])}'"]/.test(text.slice(end, end + 2));
  if (cells === '...') return alike.some((other) => other.letters === letters && other.text.includes('#'));
  return alike.length > 0 || isEnclosed || (count >= 9 && cells.includes('#'));
}

/** The punctuation that may end a row. */
const endOfRow = (gap: string): string => gap.replace(/[^\])}/;,'"]+/g, '').slice(0, 8);

function* piecesOf(here: ScannedLine, beside: readonly ScannedLine[]): Generator<CellRun | Remark> {
  const { line, text, isDigits, letters } = here;
  const rows = here.spans.filter((span) => isRow(span, here, beside));
  if (rows.length === 0) {
    const isPunctuation = letters === '' && !/[\d#.]/.test(text);
    if (isPunctuation) yield { line, cells: endOfRow(text), isDigits: false, source: '' };
    else if (!RULER.test(text)) yield { line, text };
    return;
  }
  // What a single row shares with the rows beside it is a prefix or a row number, and no heading.
  const isPeeled =
    rows.length === 1 &&
    rows[0].count !== 25 &&
    !/[\])}/;]/.test(rows[0].cells) &&
    beside.some((other) => other.letters === letters && other.spans.some(({ count }) => count >= 3));
  const first = /^[\s[|]*(#+(?=\s)|\d+)/.exec(text);
  const lead = first ? { word: first[1], cells: first[0].length > rows[0].start ? first[1].length : 0 } : undefined;
  for (let index = 0; index <= rows.length; index++) {
    const row = rows[index - 1];
    const gap = text.slice(row?.end ?? 0, rows[index]?.start);
    const source = isPeeled ? text : text.slice(row?.start, row?.end);
    if (row) yield { line, cells: row.cells + endOfRow(gap), isDigits, source, lead: index === 1 ? lead : undefined };
    if (!isPeeled && /\d/.test(gap)) yield { line, text: gap };
  }
}

/** The runs and the remarks of a text, in order. */
export function* runsAndRemarks(text: string): Generator<CellRun | Remark> {
  let [before, here]: (ScannedLine | undefined)[] = [];
  for (const raw of splitLines(text)) {
    const after = scan(raw, (here?.line ?? 0) + 1);
    if (here) yield* piecesOf(here, before ? [before, after] : [after]);
    [before, here] = [here, after];
  }
  if (here) yield* piecesOf(here, before ? [before] : []);
}
