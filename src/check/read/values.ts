// Reading: the patterns of a line. They find its numbers, its durations and the names of the puzzle's parts.

import type { Remark } from '../../text/loose/cell-runs.js';

/** What the reader must know of the puzzle, to tell a step from an answer. */
export interface Puzzle {
  readonly year: number;
  readonly day: number;
  /** The step of each part, in order. */
  readonly steps: readonly number[];
  /** Whether the caller chose the steps, so that a part's number may not be the usual one. */
  readonly isRenumbered: boolean;
  /** This may be slow, so it is called only for a number that can be read in two ways. */
  isAnswer(digits: string): boolean;
}

/** Matches the name of a part. Its capture groups match only for part 1. */
const PART =
  /(?<![a-z])(?:(?:part|pt|p|star|task|ans|answer|solution|result)[ _#-]?(?:(1|one|(?<=part.?)[ai])|2|two|(?<=part.?)(?:b|ii))(?![a-z\d]|[,.]\d)|(?:(first|silver)|second|gold)(?: star| part| answer)?(?=\W*\d))/i;
/** Each object of JSON, each entry of a dictionary and each part of the puzzle is a statement of its own. */
const STATEMENT_BREAK = new RegExp(`[{}]|[\\])],|(?=${PART.source.replace(/\((?!\?)/g, '(?:')})`, 'i');
const DURATION = /(?<![\d.,])\d[\d.,]{0,20} ?(?:[mμun]?s|\w{0,5}sec(?:ond)?s?|millis)\b|\b\d\d?:\d\d:\d\d[.,\d]*/g;
/** As in `Some(1922)` and `np.int64(1922)`. */
const WRAPPER =
  /\b(?:some|ok|just|right|success|optional|(?:np\.|numpy\.|big)?u?(?:int|float)\d{0,3}|[iu]\d\d|decimal|number|array|tensor)(?=[([])/g;
/** As in `dtype=uint8`. */
const TYPE_NAME = /\b(?:u?int|float)\d{1,3}\b/g;
/** As in `2,903,654`, `2.903.654` and `29,03,654`, but not in `134.000`. */
export const GROUPED =
  /(?<!\d[.,]?)[1-9]\d{0,2}([,_'’ ]|\.(?!000(?!\.)))(?:\d\d\1){0,2}(?:\d{3}\1){0,20}\d{3}(?!\d)|(?<!\d[.,]?)\d{1,4}(?:([,_])\d{4})(?!\d|,\d)/g;
/** `NaN`, `undefined` and `None` stand where a number should. `·` marks where the groups of a number were joined. */
export const VALUE =
  /\b0x[\da-f]{1,16}\b|(?<!\d)(?:(?<![\w-])-)?\d[\d·]*(?:\.\d+)?(?:e\+?\d{1,2}\b)?|\b(?:nan|undefined|none)\b/g;

/** A number as plain decimal digits. A value that is not a whole number, such as `nan`, is returned unchanged. */
export function digitsOf(written: string): string {
  if (written.startsWith('0x')) return String(BigInt(written));
  const plain = written.replaceAll('·', '');
  return /\d[.e]/.test(plain) ? String(Number(plain)) : plain.replace(/^0+(?=\d)/, '');
}

export const isExample = ({ text }: Remark): boolean => /example|sample|\btest/i.test(text.slice(0, 200));

const withoutDurations = (text: string): string => text.toLowerCase().replace(DURATION, '~').replaceAll('−', '-');

/** The numbers of a line, with each group of digits as a number of its own. */
export const groupsIn = (text: string): string[] =>
  withoutDurations(text)
    .replace(GROUPED, (number) => number.replace(/\D/g, ' '))
    .match(VALUE) ?? [];

/**
 * The returned function lowercases a text, and puts `~` in place of what needs no check: durations, the day and
 * wrappers.
 */
export function simplifier({ year, day }: Puzzle): (text: string) => string {
  const date = new RegExp(
    `(?:aoc|advent of code)\\W{0,3}(?:${year}(?:[ /-]${day})?|${day})(?![\\d])|day[\\s_#:-]{0,2}${day}(?:(?:[ /]|, )${year})?(?![\\d]|[,.]\\d)`,
    'g',
  );
  return (text) => withoutDurations(text).replace(date, '~').replace(WRAPPER, '').replace(TYPE_NAME, 'int');
}

export interface Statement {
  /**
   * The number of the part that the statement names. A part of the puzzle's example does not count, since its answers
   * differ.
   */
  readonly part: number | undefined;
  /** The statement without the part's name. */
  readonly rest: string;
}

export function statementsOf(remark: Remark): Statement[] {
  return remark.text.split(STATEMENT_BREAK).map((text) => {
    const [name, ...isFirst] = PART.exec(text) ?? [];
    const part = name && !isExample(remark) ? (isFirst.some(Boolean) ? 1 : 2) : undefined;
    return { part, rest: name ? text.replace(PART, '') : text };
  });
}
