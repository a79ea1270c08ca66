// Finds the cells in the lines that a program has printed, whatever stands around them.
//
// A line is words and the punctuation between them. Words of the alphabet are cells, and a run of those is a group.
// Whether a short group among other words is a row, or only the 1 of `Minute 1`, is decided by the lines beside it.

import { overLimit } from '../base/checks.js';
import { LIMITS } from '../base/limits.js';
import { plainForm, splitLines, wrongCharacter } from '../text/lines.js';

export interface Alphabet {
  /** A word that is nothing but cells. */
  readonly word: RegExp;
  /** One cell, unless cells are `#` and `.` already. The first group matches if it is lit. */
  readonly cell?: RegExp;
}

const MARKS: Alphabet = { word: /^[#.?]+$/ };
const DIGITS: Alphabet = { word: /^(?:[01?]+|[01]\.0*)$/, cell: /(1)(?:\.0*)?|0(?:\.0*)?/g };
export const ALPHABETS: readonly Alphabet[] = [MARKS, { word: /^(?:true|false)$/i, cell: /(true)|false/gi }, DIGITS];

/** Cells as `#`, `.` and `?`. Between words stands the strongest mark that was there: `]`, `/`, `,` or a space. */
export interface Cells {
  readonly line: number;
  readonly cells: string;
}

export interface Remark {
  readonly line: number;
  readonly text: string;
}

interface Group {
  readonly start: number;
  end: number;
  /** Cells and marks in turn. Adding each to one string would take four times the memory. */
  readonly pieces: string[];
  count: number;
}

interface Scanned {
  readonly line: number;
  readonly text: string;
  readonly groups: Group[];
  /** The numbers of cells that its groups have. */
  readonly counts: ReadonlySet<number>;
  /** The words that are no cells, with their numbers left out. Lines behind one log prefix have the same. */
  readonly template: string;
}

const CLOCKS = /\b\d{4}[-/]\d\d[-/]\d\dT?|\b\d\d:\d\d:\d\d(?:[.,]\d+)?Z?/g;
const ROW_ENDS = /\\[nr]|<\/?[a-z]{1,5} ?\/?>/g;
const WORDS = /[\w#.?\u00c0-\u1fff\u3040-\ud7ff]+/g;
/** After a key, or a comment mark, and not after a cell. */
const OPENING = /[^\w#.?\])}]*[:=[({]/y;
const ROW_NUMBER = /^\D{0,40}(\d{1,9})(?=\W(?:\W{0,9}[01]){3}[\W01]*$)/;

function strongestMark(gap: string): string {
  return /[\])}]/.test(gap) ? ']' : /[/;]/.test(gap) ? '/' : /[,'"]/.test(gap) ? ',' : ' ';
}

function scan(text: string, line: number, alphabet: Alphabet): Scanned {
  const groups: Group[] = [];
  let [template, words, otherWords, isInGroup] = ['', 0, 0, false];
  for (const { 0: word, index } of text.matchAll(WORDS)) {
    if (++words > LIMITS.printedWords) throw overLimit(`line ${line}`, '2^23 words');
    const end = index + word.length;
    OPENING.lastIndex = end;
    const isKey =
      (alphabet === DIGITS && text[index - 1] === '-') || ((alphabet === DIGITS || word === '#') && OPENING.test(text));
    if (isKey || !alphabet.word.test(word)) {
      if (alphabet === MARKS && (/#\.|\.#/.test(word) || /^(?=.{4})[#.]*\w[#.]*$/.test(text.trim()))) {
        throw wrongCharacter({ number: line, raw: text, text }, index + word.search(/[^#.?]/), 'a cell is # or .');
      }
      // The name of a type, as in `List(` or `vec![`, is part of the brackets.
      if (/^[a-z]/i.test(word) && /^!?[[({]/.test(text.slice(end, end + 2))) continue;
      if (++otherWords > LIMITS.printedRun) throw overLimit(`line ${line}`, '2^20 words that are not cells');
      template += ` ${word.replace(/\d/g, '')}`;
      isInGroup = false;
      continue;
    }
    const cells = alphabet.cell ? word.replace(alphabet.cell, (_, lit) => (lit ? '#' : '.')) : word;
    if (!isInGroup) groups.push({ start: index, end: index, pieces: [], count: 0 });
    const group = groups[groups.length - 1];
    if (isInGroup) group.pieces.push(strongestMark(text.slice(group.end, index)));
    group.pieces.push(cells);
    group.count += cells.length;
    group.end = end;
    isInGroup = true;
  }
  return { line, text, groups, counts: new Set(groups.map(({ count }) => count)), template };
}

/** Each item with the `reach` items on either side of it, as far as there are any. */
function* withNeighbours<Item>(items: Iterable<Item>, reach: number): Generator<(Item | undefined)[]> {
  const around = new Array<Item | undefined>(2 * reach + 1);
  for (const source of [items, new Array<undefined>(reach)]) {
    for (const item of source) {
      around.shift();
      around.push(item);
      if (around[reach] !== undefined) yield around;
    }
  }
}

function* scanLines(text: string, alphabet: Alphabet): Generator<Scanned> {
  let line = 0;
  for (const around of withNeighbours(splitLines(text), 2)) {
    let plain = plainForm(around[2] ?? '', ++line)
      .replace(CLOCKS, '')
      .replace(ROW_ENDS, '/');
    // Row numbers would pass for cells of this alphabet. They give themselves away by counting up over three lines.
    if (alphabet === DIGITS) {
      const numbers = around.map((raw, at) => Number(ROW_NUMBER.exec(raw ?? '')?.[1]) - at);
      if ([0, 1, 2].some((at) => numbers[at] === numbers[at + 1] && numbers[at] === numbers[at + 2]))
        plain = plain.replace(ROW_NUMBER, '');
    }
    yield scan(plain, line, alphabet);
  }
}

function isRow(group: Group, { text, template }: Scanned, beside: readonly Scanned[], alphabet: Alphabet): boolean {
  const { start, end, pieces, count } = group;
  const alike = beside.filter(({ counts }) => counts.has(count));
  // Alone on its line, a # is an empty comment, and one word of digits may be a count or a heading.
  if (template === '' && alphabet === DIGITS && pieces.length === 1)
    return count >= 9 || alike.some((other) => other.template === '');
  if (template === '') return text.trim() !== '#';
  if (count < 3) return false;
  const isEnclosed =
    /[[({'"]\s?$/.test(text.slice(Math.max(0, start - 2), start)) || /^\s?[\])}'"]/.test(text.slice(end, end + 2));
  const isEllipsis = text.slice(start, end) === '...';
  if (alike.some((other) => !isEllipsis || other.template === template)) return true;
  return (isEnclosed && !isEllipsis) || (count >= 9 && pieces.some((piece) => piece.includes('#')));
}

/** The cells and the remarks of a text, in order. A blank line, or one of punctuation alone, has no cells but its marks. */
export function* printedLines(text: string, alphabet: Alphabet): Generator<Cells | Remark> {
  for (const [before, scanned, after] of withNeighbours(scanLines(text, alphabet), 1)) {
    if (!scanned) continue;
    const { line, template } = scanned;
    const beside = [before, after].filter((other) => other !== undefined);
    const rows = scanned.groups.filter((group) => isRow(group, scanned, beside, alphabet));
    if (rows.length === 0) {
      yield template !== '' || /\d/.test(scanned.text)
        ? { line, text: scanned.text }
        : { line, cells: strongestMark(scanned.text) };
      continue;
    }
    // What single rows share with their neighbours is a prefix or a row number, and no heading.
    const isOneRow =
      rows.length === 1 && rows[0].count !== 25 && !rows[0].pieces.some((piece) => piece === ']' || piece === '/');
    const isPeeled = isOneRow && beside.some((other) => other.template === template && other.counts.has(rows[0].count));
    for (const [index, row] of [...rows, undefined].entries()) {
      const gap = scanned.text.slice(rows[index - 1]?.end ?? 0, row?.start);
      if (index > 0) yield { line, cells: rows[index - 1].pieces.join('') + strongestMark(gap) };
      if (!isPeeled && /\d/.test(gap)) yield { line, text: gap };
    }
  }
}
