// Reading: the numbers in the remarks of a text, and what the words beside them say.
//
// Remarks that differ only in their numbers share a template, so each place in it is a column of numbers down the file.

import type { Remark } from '../text/cell-runs.js';

export type Label = 'step' | 'depth' | 'count' | 'rating' | 'answer' | 'other';

export interface Figure extends Remark {
  /** The same for the numbers of one column. */
  readonly column: string;
  readonly digits: string;
  readonly value: number;
  readonly label: Label | undefined;
  /** The part of the puzzle that its line names. */
  readonly part: number | undefined;
  /** Whether every word around it is known. Only then is its label evidence: "Log level 2" names no depth. */
  readonly isPlain: boolean;
  /** Whether its line names a depth, so that it is about one level. */
  readonly isOfLevel: boolean;
  readonly gridsAbove: number;
}

/** Each may have an s at its end. Those with no label only fill a sentence. */
const VOCABULARY: readonly (readonly [Label | undefined, string])[] = [
  ['step', 'min minute iter iteration step gen generation tick round turn cycle enhancement'],
  ['depth', 'depth level layer lvl'],
  ['count', 'bug lit alive population'],
  ['rating', 'bio biodiversity'],
  ['answer', 'answer solution result'],
  [
    'other',
    'day year size side width height mindepth maxdepth levels layers digit m s u n μ sec second took time elapsed',
  ],
  [undefined, 'the of is are was were there in on at for to after total count number rating score final first repeat'],
  [undefined, 'repeated layout state grid image pixel present'],
];
const LABELS = new Map(
  VOCABULARY.flatMap(([label, words]) =>
    words.split(' ').flatMap((word) => [[word, label] as const, [`${word}s`, label] as const]),
  ),
);
const labelOf = (word: string): Label | undefined => LABELS.get(word);

/** The first group matches for part 1. */
const PART =
  /\b(?:(?:part|pt|p|star|task|answer|solution|result)[ _#-]?(?:(1|one|(?<=part.?)a)|2|two|(?<=part.?)b)(?![a-z\d]|[,.]\d)|(?:(first|silver)|second|gold)(?: star| part| answer)?(?=\W*\d))/;
/** Each object of JSON, each entry of a dictionary and each part of the puzzle is a statement of its own. */
const STATEMENT_BREAK = new RegExp(`[{}]|[\\])],|(?=${PART.source.replace(/\((?!\?)/g, '(?:')})`);
/** Sizes such as `18×18`, fractions, numbers that are cut short, and the names of types. */
const NO_FIGURES = /\b\d{1,9} ?[×x] ?\d{1,9}|\b\d+\.(?:\d+|\.\.)|\b(?:u?int|float)\d+/g;
/** A number, with the word that stands right before it and the one right after. */
const FIGURE =
  /(?:(?<![a-zμ])([a-zμ]{1,20})("?[\s:=#"[(]{0,20}))?((?<![\d-])-?\d+|\d+)(?= ?([a-zμ]{1,20})(\W{0,3}\d)?|)/g;

/** More than any count has. */
const MOST_DIGITS = 2 ** 22;

function figuresOf(statement: string, remark: Remark, gridsAbove: number, isExample: boolean): Figure[] {
  const named = PART.exec(statement);
  const part = named ? (named[1] || named[2] ? 1 : 2) : undefined;
  const text = statement.slice(named?.[0].length);
  const opening = text.slice(0, 200);
  const words = opening.replace(/\(.*?\)|\[.*?\]/g, '').match(/\p{L}+/gu) ?? [];
  const hasWords = /\p{L}/u.test(opening);
  const shape = opening.replace(/-?\d+/g, '0').replace(hasWords ? /s\b|[^\p{L}0]/gu : /[^0[:]/g, '');
  const template = `${isExample} ${part} ${shape}`;

  // A word describes one number: the one after it or, as in "8 bugs" and "200 minutes: 1922", the one before it.
  const found: { digits: string; label: Label | undefined; isKey: boolean }[] = [];
  let isTaken = false;
  for (const [, before, gap, digits, after, nextNumber] of text.matchAll(FIGURE)) {
    if (digits.length > MOST_DIGITS) continue;
    const own: Label | undefined = isTaken ? undefined : labelOf(before);
    const next = labelOf(after);
    isTaken = !own && next !== undefined && next !== 'depth' && (!nextNumber || next === 'step' || next === 'other');
    found.push({ digits, label: isTaken ? next : own, isKey: own !== undefined && gap.startsWith('"') });
  }
  // In "bugs after 200 minutes: 1922", the word is far from its number.
  const last = found.findLast(({ label }) => label === undefined);
  const spare = words.map(labelOf).find((label) => label === 'count' || label === 'rating' || label === 'answer');
  if (last && !found.some(({ label }) => label === spare)) last.label = spare;

  const isPlain = !isExample && words.every((word) => LABELS.has(word));
  const isOfLevel = found.some(({ label }) => label === 'depth');
  const isList = !hasWords && found.length > 3;
  return found.map(({ digits, label, isKey }, index) => ({
    line: remark.line,
    text: remark.text,
    column: isList ? 'list' : `${template}@${index}`,
    digits,
    value: Number(digits) + 0,
    label,
    part,
    isPlain: isPlain || isKey,
    isOfLevel,
    gridsAbove,
  }));
}

export function figuresIn(remark: Remark, gridsAbove: number): Figure[] {
  const lower = remark.text.toLowerCase();
  // In a bare list the commas separate numbers; among words they group digits.
  const text = (/[a-z:]/.test(lower) ? lower.replace(/(?<=\d)[,_](?=\d{3}\b)/g, '') : lower)
    .replace(NO_FIGURES, ' ')
    .replaceAll('−', '-')
    .replace(/\b(?:pixel|light)s?[ _](?:are |stay |still )?on\b|\bon[ _](?:pixel|light)s?\b/g, 'lit');
  const isExample = /example|sample|test|expected/.test(text);
  return text
    .split(STATEMENT_BREAK)
    .flatMap((statement) => (/\d/.test(statement) ? figuresOf(statement, remark, gridsAbove, isExample) : []));
}

/** Whether a line names a part and gives no number, as when its answer is on the next line. */
export const isPartHeading = (text: string): boolean =>
  text.length < 80 && /^\W*\0\W*$/.test(text.toLowerCase().replace(PART, '\0'));
