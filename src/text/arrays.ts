// A puzzle input as source code has it: an array of characters, digits or booleans, or rows behind a shared prefix.
//
// `deepgrid/check` reads far more, and says how it read it. An input gets no such note, so only what leaves no doubt
// is taken: one square, its cells set apart all alike, and nothing else that could be a mistyped row.

import { DeepgridError } from '../base/errors.js';

/** Far more than any start needs, and little enough to search several times. */
const MOST_CHARACTERS = 2 ** 18;

function squareIn(text: string, cell: string, rowEnd: RegExp): string[] | undefined {
  const run = new RegExp(`(?<![\\w#.?])${cell}+(?:[\\s,'"]+${cell}+)*(?![\\w#.?])`, 'g');
  const cellsIn = (part: string): string => part.match(new RegExp(cell, 'g'))?.join('') ?? '';
  const rows: string[][] = [];
  for (const piece of text.split(rowEnd)) {
    const row = piece.match(run)?.find((found) => cellsIn(found).length > 2) ?? '';
    const rest = piece.replace(row, '');
    if (cellsIn(rest).length > 2 || (row && rest.includes('#'))) return undefined;
    if (row) rows.push(row.split(/[\s,'"]+/));
  }
  const lines = rows.map((words) => words.join(''));
  const isEven = rows.flat().every(({ length }) => length === rows[0][0].length);
  const isSquare = lines.every(({ length }) => length === (lines.length === 1 ? 25 : lines.length));
  return isEven && isSquare && lines.length > 0 ? lines : undefined;
}

/** Reads a text by `read` or, if that refuses it, as such an array. */
export function readOrAsArray<Value>(text: string, read: (text: string) => Value): Value {
  try {
    return read(text);
  } catch (refusal) {
    if (!(refusal instanceof DeepgridError) || refusal.code === 'not-utf8' || text.length > MOST_CHARACTERS)
      throw refusal;
    const digits = text.replace(/\btrue\b|\b1\.0*(?!\d)/gi, '1').replace(/\bfalse\b|\b0\.0*(?!\d)/gi, '0');
    for (const rowEnd of [/[\n\r\])};]/, /[\])}]/]) {
      const rows =
        squareIn(text, '[#.?]', rowEnd) ?? (text.includes('#') ? undefined : squareIn(digits, '[01]', rowEnd));
      // A ? that is no centre is left to the first refusal, which knows its line.
      if (
        rows &&
        !rows
          .join('')
          .replace(/^(.{12})\?(?=.{12}$)/, '$1')
          .includes('?')
      )
        return read(rows.join('\n').replaceAll('1', '#').replaceAll('0', '.'));
    }
    throw refusal;
  }
}
