// Reading: the values on a line, and the parts of the puzzle that it names. A value is a number, `NaN` or `undefined`.

import type { Remark } from '../../text/loose/cell-runs.js';

export interface Value extends Remark {
  /** With no marks between thousands. What is no whole number stays as it is written, as `1922.5` and `nan` do. */
  readonly digits: string;
  /** What follows the name of a part, if the value is in that. */
  readonly afterName: string | undefined;
  /** The line above, if that names its part. */
  readonly nameLine?: number | undefined;
}

/** Its groups match for part 1. */
const PART =
  /(?<![a-z])(?:(?:part|pt|p|star|task|answer|solution|result)[ _#-]?(?:(1|one|(?<=part.?)[ai])|2|two|(?<=part.?)(?:b|ii))(?![a-z\d]|[,.]\d)|(?:(first|silver)|second|gold)(?: star| part| answer)?(?=\W*\d))/i;
/** Each object of JSON, each entry of a dictionary and each part of the puzzle is a statement of its own. */
const STATEMENT_BREAK = new RegExp(`[{}]|[\\])],|(?=${PART.source.replace(/\((?!\?)/g, '(?:')})`, 'i');
const TIME = /(?<![\d.,])\d[\d.,]{0,20} ?(?:[mμun]?s|\w{0,5}sec(?:ond)?s?|millis)\b|\b\d\d?:\d\d:\d\d[.,\d]*/g;
/** As in `2,903,654`, `2.903.654` and `29,03,654`, but not in `134.000`. */
export const GROUPED =
  /(?<!\d[.,]?)[1-9]\d{0,2}([,_'’ ]|\.(?!000(?!\.)))(?:\d\d\1){0,2}(?:\d{3}\1){0,20}\d{3}(?!\d)|(?<!\d[.,]?)\d{1,4}(?:([,_])\d{4})(?!\d|,\d)/g;
/** Digits that follow a letter belong to a name, as in `int64`. */
export const VALUE = /(?<![\p{L}\d]|\d\.)(?:(?<![\w-])-)?\d+(?:\.\d+(?:e\+?\d+)?)?|\b(?:nan|undefined)\b/gu;

/** More than any count has. */
export const MOST_DIGITS = 2 ** 22;

export const digitsOf = (written: string): string =>
  written.includes('.') ? String(Number(written)) : written.replace(/^0+(?=\d)/, '');

export const isExample = ({ text }: Remark): boolean => /example|sample|\btest/i.test(text.slice(0, 200));

/** In lower case, with `~` for each time. */
export const withoutTimes = (text: string): string => text.toLowerCase().replace(TIME, '~').replaceAll('−', '-');

export interface Statement {
  /** The number of the part that it names. The puzzle's example has other answers, so there a name counts for nothing. */
  readonly part: number | undefined;
  /** Without that name. */
  readonly rest: string;
}

export function statementsOf(remark: Remark): Statement[] {
  return remark.text.split(STATEMENT_BREAK).map((text) => {
    const [name, ...isFirst] = PART.exec(text) ?? [];
    const part = name && !isExample(remark) ? (isFirst.some(Boolean) ? 1 : 2) : undefined;
    return { part, rest: text.replace(PART, '') };
  });
}
