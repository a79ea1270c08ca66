// Reading: the numbers in the remarks of a text, and what the words beside them say.
//
// Remarks that differ only in their numbers share a template, so each place in it is a column of numbers down the file.

import type { Remark } from '../../text/loose/cell-runs.js';
import {
  digitsOf,
  GROUPED,
  isExample,
  MOST_DIGITS,
  type Statement,
  statementsOf,
  VALUE,
  type Value,
  withoutTimes,
} from './values.js';

export type Label = 'step' | 'depth' | 'count' | 'rating' | 'answer' | 'unit' | 'other';

export interface Figure extends Value {
  readonly column: string;
  readonly value: number;
  readonly label: Label | undefined;
  /** The number of the part that its statement names. */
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
  ['unit', 'levels layers digit worker thread core line rule'],
  ['other', 'day year size side width height took time elapsed'],
  [undefined, 'the of is are was were there in on at for to after total count number rating score final first repeat'],
  [undefined, 'repeated layout state grid image pixel present n'],
];
const LABELS = new Map<string, Label | undefined>();
for (const [label, words] of VOCABULARY)
  for (const word of words.split(' ')) LABELS.set(word, label).set(`${word}s`, label);

export const isValueLabel = (label: Label | undefined): boolean =>
  label === 'count' || label === 'rating' || label === 'answer';
/** Whether a number that this word follows is a step or counts something else, as in "4 workers". */
export const isOtherUnit = (word: string): boolean => LABELS.get(word) === 'step' || LABELS.get(word) === 'unit';
export const mayBeValue = ({ label }: Figure): boolean => !label || isValueLabel(label);

/** Sizes such as `18×18`, the total in `1/5` and `134 of 324`, and what a test expected: none is a step or a count. */
const NO_FIGURES = /\b\d{1,9} ?[×x] ?\d{1,9}|(?<=\d|^)(?:\/| (?:out )?of )\d[\d,]*|expected\W{0,3}\d[\d,]*/g;
/** A value, with the word that stands right before it and the one right after. */
const FIGURE = new RegExp(
  `(?:(?<![a-z])([a-z]{1,20})("?[\\s:=#"[(]{0,20}))?(${VALUE.source})(?= ?([a-z]{1,20})(\\W{0,3}\\d)?|)`,
  'gu',
);

/** Ways to say "lit" in several words. */
const LIT = /\b(?:pixel|light)s?[ _](?:are |stay |still )?on\b|\bon[ _](?:pixel|light)s?\b/g;

/** A word describes one number: the one after it or, as in "8 bugs" and "200 minutes: 1922", the one before it. */
function labelled(text: string, words: readonly string[]): (Pick<Figure, 'digits' | 'label'> & { isKey: boolean })[] {
  const found = [];
  let isTaken = false;
  for (const [, before, gap, written, after, nextNumber] of text.matchAll(FIGURE)) {
    if (written.length > MOST_DIGITS) continue;
    const own: Label | undefined = isTaken ? undefined : LABELS.get(before);
    const next = LABELS.get(after);
    isTaken = !own && (isOtherUnit(after) || (isValueLabel(next) && !nextNumber));
    found.push({
      digits: digitsOf(written),
      label: isTaken ? next : own,
      isKey: own !== undefined && gap.startsWith('"'),
    });
  }
  // In "bugs after 200 minutes: 1922", the word is far from its number.
  const last = found.findLast(({ label }) => label === undefined);
  const spare = words.map((word) => LABELS.get(word)).find(isValueLabel);
  if (last && !found.some(({ label }) => label === spare)) last.label = spare;
  return found;
}

/** `tables` has the words of lines that last had a space or comma between two numbers. There it groups no digits. */
function ungrouped(text: string, tables: Set<string>): string {
  const words = text.slice(0, 200).replace(/\P{L}+/gu, '');
  const join = (number: string, mark = ','): string => (tables.has(mark + words) ? number : number.replace(/\D/g, ''));
  const joined = text.replace(GROUPED, join);
  for (const mark of /\d/.test(text) ? ' ,' : '')
    tables[new RegExp(`\\d${mark}\\d`).test(joined) ? 'add' : 'delete'](mark + words);
  return joined;
}

/** What statements that differ only in their numbers have in common. */
function templateOf(opening: string, { part }: Statement, remark: Remark): string {
  const shape = opening.replace(/-?\d+/g, '0').replace(/\p{L}/u.test(opening) ? /s\b|[^\p{L}0]/gu : /[^0[:]/g, '');
  return `${isExample(remark)} ${part} ${shape}`;
}

function figuresOf(text: string, statement: Statement, remark: Remark, gridsAbove: number): Figure[] {
  const { part, rest } = statement;
  const opening = text.slice(0, 200);
  const words = opening.replace(/\(.*?\)|\[.*?\]/g, '').match(/\p{L}+/gu) ?? [];
  const [found, template] = [labelled(text, words), templateOf(opening, statement, remark)];
  const isOfLevel = found.some(({ label }) => label === 'depth');
  const shared = { ...remark, part, afterName: part ? rest : undefined, isOfLevel, gridsAbove };
  return found.map(({ digits, label, isKey }, index) => ({
    ...shared,
    column: found.length > 3 && !/\p{L}/u.test(opening) ? 'list' : `${template}@${index}`,
    digits,
    value: Number(digits) + 0,
    label,
    isPlain: isKey || (!isExample(remark) && words.every((word) => LABELS.has(word))),
  }));
}

/** The result reads the remarks of one text, in order. */
export function figureReader(): (remark: Remark, gridsAbove: number) => Figure[] {
  const tables = new Set<string>();
  return (remark, gridsAbove) =>
    statementsOf(remark).flatMap((statement) => {
      const plain = withoutTimes(statement.rest).replace(NO_FIGURES, '~').replace(LIT, 'lit');
      return figuresOf(ungrouped(plain, statement.part ? new Set() : tables), statement, remark, gridsAbove);
    });
}
