// The numbers in the remarks of a printed text, and what each seems to be.
//
// Remarks that differ only in their numbers share a template, so each place in it is a column of numbers down the
// file. How a column runs decides what it is (see snapshots.ts). A word beside a number is only a hint, for columns
// too short to tell.

import type { Remark } from './printed-lines.js';

export type Meaning = 'step' | 'depth' | 'count' | 'rating' | 'other';

export interface Figure {
  readonly line: number;
  /** The same for the numbers of one column. */
  readonly column: string;
  readonly value: number;
  readonly digits: string;
  readonly hint: Meaning | undefined;
}

export interface Heading {
  readonly template: string;
  readonly figures: readonly Figure[];
}

const HINTS: readonly (readonly [Meaning, RegExp])[] = [
  ['step', /^(?:min(?:ute)?s?|iter(?:ation)?s?|steps?|gen(?:eration)?s?|ticks?|rounds?|turns?|cycles?|enhancements?)$/],
  ['depth', /^(?:depth|level|layer|lvl)$/],
  ['count', /^(?:bugs?|lit|on|count|total|sum|alive|live|pixels?|population|pop)$/],
  ['rating', /^(?:bio(?:diversity)?|rating|score)$/],
  ['other', /^(?:part|day|size|width|height|mindepth|maxdepth|levels|layers|ms|s|us|ns|took|pid)$/],
];

const meaningOf = (word = ''): Meaning | undefined => HINTS.find(([, words]) => words.test(word))?.[0];

/** Sizes such as `18×18`, fractions, and the names of types. */
const NO_FIGURES = /\b\d{1,9} ?[×x] ?\d{1,9}|\b\d{1,30}\.\d+|\b(?:u?int|float)\d+/gi;
/** The numbers of columns, above a grid. */
const RULER = /^\W*(?:0123|(?:0\W+)?1\W+2\W+3\W+4\b)[\d\W]*$/;

function headingOf(text: string, line: number): Heading {
  // In a bare list the commas separate numbers; among words they group digits.
  const plain = (/[a-z:]/i.test(text) ? text.replace(/(?<=\d)[,_](?=\d{3}\b)/g, '') : text)
    .replace(NO_FIGURES, ' ')
    .replaceAll('−', '-')
    .toLowerCase();
  const tokens: string[] = plain.match(/(?<![\w-])-\d+|(?<=[a-z])-\d+|\d+|\p{L}+/gu) ?? [];
  const isNumber = (at: number): boolean => /\d/.test(tokens[at] ?? '');
  const template = tokens.map((token, at) => (isNumber(at) ? '0' : token.replace(/s$/, ''))).join(' ');
  if (!tokens.some((_, at) => isNumber(at))) {
    return {
      template,
      figures: tokens.includes('initial') ? [{ line, column: template, value: 0, digits: '0', hint: 'step' }] : [],
    };
  }

  // A word describes one number: the one after it, the one before it, or else the first that has no word of its own.
  const meanings = tokens.map((token) => meaningOf(token));
  const take = (at: number): Meaning | undefined => meanings.splice(at, 1, undefined)[0];
  const places = [...tokens.keys()].filter(isNumber);
  const hints = places.map((at) => {
    // In "bugs: 8" the word goes before; in "8 bugs" and "after 3 minutes" it comes after.
    return at > 0 && meanings[at - 1]
      ? take(at - 1)
      : meanings[at + 1] && (tokens[at - 1] === 'after' || !isNumber(at + 2) || (at > 0 && isNumber(at - 1)))
        ? take(at + 1)
        : undefined;
  });
  const measureAt = meanings.findIndex((meaning) => meaning === 'count' || meaning === 'rating');
  const unnamed = hints.lastIndexOf(undefined);
  if (measureAt >= 0 && unnamed >= 0) hints[unnamed] = take(measureAt);
  const column = template.slice(0, 200);
  return {
    template,
    figures: places.map((at, index) => ({
      line,
      column: `${column}@${index}`,
      value: Number(tokens[at]) + 0,
      digits: tokens[at],
      hint: hints[index],
    })),
  };
}

/** Each object of a line of JSON, and each entry of a dictionary, is a heading of its own. */
export function headingsOf({ text, line }: Remark): Heading[] {
  if (RULER.test(text)) return [];
  return text
    .split(/[{}]|[\])],/)
    .map((part) => headingOf(part, line))
    .filter(({ figures }) => figures.length > 0);
}

export function risesEvenly(values: readonly number[]): boolean {
  return (
    values.length > 1 &&
    values[1] > values[0] &&
    values.every((value, at) => at < 2 || value - values[at - 1] === values[1] - values[0])
  );
}

export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return groups;
}
