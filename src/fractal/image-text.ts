import { LIMITS } from '../base/limits.js';
import { counted } from '../base/wording.js';
import { checkText, errorAt, type Line, noCells, readLines, tooMuchText } from '../text/lines.js';
import { DOT, type FormatOptions, HASH, NOT_A_PIXEL, type Row, rowsIn, separatorOf, skipNotes } from '../text/rows.js';
import { checkImage, type Image, imageFrom } from './image.js';

/** Reads an image of any width and height, with its rows on lines of their own or joined by `/`. */
export function parseImage(text: string): Image {
  checkText(text, LIMITS.stateBytes);
  const rows = pixelRows(readLines(text));
  if (rows.length === 0) throw noCells(text, 'an image such as .#./..#/###');
  return imageOfRows(rows);
}

/** Rows of `#` and `.`, with no line break at the end. */
export function formatImage(image: Image, options?: FormatOptions): string {
  checkImage(image);
  const separator = separatorOf(options);
  if ((image.width + 1) * image.height - 1 > LIMITS.stateBytes) {
    throw tooMuchText(`an image of ${image.width}×${image.height}`, LIMITS.stateBytes, 'format a window of it');
  }
  return imageRows(image).join(separator);
}

export function imageRows({ width, height, pixels }: Image): string[] {
  const decoder = new TextDecoder();
  const codes = new Uint8Array(width);
  return Array.from({ length: height }, (_, y) => {
    for (let x = 0; x < width; x++) codes[x] = DOT + pixels[y * width + x] * (HASH - DOT);
    return decoder.decode(codes);
  });
}

export function pixelRows(lines: Iterable<Line>): Row[] {
  return skipNotes(lines, (line) => rowsIn(line, NOT_A_PIXEL)).rows;
}

export function imageOfRows(rows: readonly Row[]): Image {
  const width = rows[0].cells.length;
  const misfit = rows.find(({ cells }) => cells.length !== width);
  if (misfit) {
    const message = `a row has ${counted(misfit.cells.length, 'cell')}, but the first has ${width}`;
    throw errorAt(misfit.line, misfit.index, 'wrong-shape', message);
  }
  return imageFrom(width, rows.length, (x, y) => (rows[y].cells.charCodeAt(x) === HASH ? 1 : 0));
}
