// Reading: every number outside the grids of a text, and what the words beside it say. This is the only reader of
// numbers.
//
// A remark is a line that is not part of a grid. Remarks that differ only in their numbers share a template, such as
// "minute N: N bugs". Each N of a template is a column of numbers down the file.

import type { Remark } from '../../text/loose/cell-runs.js';
import {
  digitsOf,
  GROUPED,
  isExample,
  type Puzzle,
  type Statement,
  simplifier,
  statementsOf,
  VALUE,
} from './values.js';
import { hasOnlyPlainWords, isValueLabel, LABELS, type Label, mayBeValue } from './words.js';

export interface Figure extends Remark {
  /** Its place among all the figures, from 0. */
  readonly index: number;
  /** As `digitsOf` gives it. */
  readonly digits: string;
  readonly value: number;
  readonly label: Label | undefined;
  /** The part that its statement names, and what follows that name. */
  readonly part: number | undefined;
  readonly afterName: string | undefined;
  /** If it stands as a part's answer: that part, and the line of its name. */
  readonly answerTo: Named | undefined;
  /**
   * Whether every word around the number is known. Only then is its label trusted: "Log level 2" does not name a depth.
   */
  readonly isPlain: boolean;
  /** Whether its line has no words. */
  readonly isBare: boolean;
  /** Whether its line names a depth, so that it is about one level. */
  readonly isOfLevel: boolean;
  readonly gridsAbove: number;
}

export interface Named {
  readonly part: number;
  readonly line: number;
}

/** A number in a statement, with the text since the number before. */
interface Token {
  readonly written: string;
  readonly lead: string;
  label: Label | undefined;
  /** Whether its label is a key of JSON. */
  readonly isKey: boolean;
}

/**
 * Numbers that are neither a step nor a count: sizes such as `18×18`, the totals in `1/5` and `134 of 324`, and a
 * test's expected value.
 */
const ASIDES = /\b\d{1,9} ?[×x] ?\d{1,9}(?<!\b0x\d+)|(?<=\d|^)(?:\/| (?:out )?of )\d[\d,]*|expected\W{0,3}\d[\d,]*/g;
/** Ways to say "lit" in several words. */
const LIT = /\b(?:pixel|light)s?[ _](?:are |stay |still )?on\b|\bon[ _](?:pixel|light)s?\b/g;
const WORD_BEFORE = /(?<![a-z])([a-z]{1,20})("?[\s:=#"[(]{0,20})$/;
const WORD_AFTER = / ?([a-z]{1,20})(\W{0,3}\d)?/y;

/** A word describes one number: the one after it or, as in "8 bugs" and "200 minutes: 1922", the one before it. */
function tokensOf(text: string, words: readonly string[]): Token[] {
  const tokens: Token[] = [];
  let [end, isTaken] = [0, false];
  for (const { 0: written, index } of text.matchAll(VALUE)) {
    const lead = text.slice(end, index);
    end = WORD_AFTER.lastIndex = index + written.length;
    const [, before = '', gap = ''] = WORD_BEFORE.exec(lead.slice(-42)) ?? [];
    const [, after = '', nextNumber] = WORD_AFTER.exec(text) ?? [];
    const own: Label | undefined = isTaken ? undefined : LABELS.get(before);
    const next = LABELS.get(after);
    isTaken = !own && (next === 'step' || next === 'unit' || (isValueLabel(next) && !nextNumber));
    tokens.push({ written, lead, label: isTaken ? next : own, isKey: own !== undefined && gap.startsWith('"') });
  }
  // In "bugs after 200 minutes: 1922", the word is far from its number.
  const last = tokens.findLast(({ label }) => label === undefined);
  const spare = words.map((word) => LABELS.get(word)).find(isValueLabel);
  if (last && !tokens.some(({ label }) => label === spare)) last.label = spare;
  return tokens;
}

/** What statements that differ only in their numbers have in common. */
function templateOf(opening: string, { part }: Statement, isOfExample: boolean): string {
  const shape = opening.replace(/-?\d[\d·]*/g, '0').replace(/\p{L}/u.test(opening) ? /s\b|[^\p{L}0]/gu : /[^0[:]/g, '');
  return `${isOfExample} ${part} ${shape}`;
}

/** Reads the remarks of one text, in order. */
export class FigureReader {
  /** The parts that the text has named so far. */
  readonly namedParts = new Set<number>();
  readonly figures: Figure[] = [];
  readonly columns = new Map<string, Figure[]>();
  private readonly simplify: (text: string) => string;
  /**
   * The templates of lines that had a space or comma between two numbers. In such a line, that mark does not group
   * digits.
   */
  private readonly tables = new Set<string>();
  /** A part that has been named, and whose answer may stand alone in the next statement. */
  private awaited: (Named & { readonly gridsAbove: number }) | undefined;

  constructor(private readonly puzzle: Puzzle) {
    this.simplify = simplifier(puzzle);
  }

  read(remark: Remark, gridsAbove: number): void {
    for (const statement of statementsOf(remark)) this.readStatement(statement, remark, gridsAbove);
  }

  /** `5 134` and `1 134` are a count after its iteration or its part, unless they spell a true answer. */
  private isNumbered(number: string, isNamed: boolean): boolean {
    const [, first, mark, second] = /^(\d+)([ ,])(\d+)$/.exec(number) ?? [];
    const { steps, isAnswer } = this.puzzle;
    const mayNumber = steps.includes(Number(first)) || (mark === ' ' && Number(first) <= steps.length);
    return mayNumber && !isAnswer(first + second) && (!isNamed || isAnswer(second));
  }

  private withGroupsJoined(text: string, isNamed: boolean): string {
    const words = text.slice(0, 200).replace(/\P{L}+/gu, '');
    const joined = text.replace(GROUPED, (number, mark = ',') =>
      (!isNamed && this.tables.has(mark + words)) || this.isNumbered(number, isNamed)
        ? number
        : number.replace(/\D/g, '·'),
    );
    if (!isNamed && /\d/.test(text)) {
      this.tables[/\d \d/.test(joined) ? 'add' : 'delete'](` ${words}`);
      this.tables[/\d,\d/.test(joined) ? 'add' : 'delete'](`,${words}`);
    }
    return joined;
  }

  /** A caller who chooses the steps numbers the parts anew, so then the step in a statement says which part it means. */
  private partOf({ part }: Statement, tokens: readonly Token[]): number | undefined {
    const step = part && this.puzzle.isRenumbered && tokens.find(({ label }) => label === 'step');
    return (step && this.puzzle.steps.indexOf(Number(step.written)) + 1) || part;
  }

  /** The first number after a part's name, if only plain words and the part's own step stand before it. */
  private findAnswer(
    text: string,
    tokens: readonly Token[],
    part: number | undefined,
    line: number,
    gridsAbove: number,
  ): [Token, Named] | undefined {
    const named = part ? { part, line, gridsAbove } : this.awaited;
    // An empty statement, as before a brace, changes nothing.
    if (part || /[\p{L}\d]/u.test(text)) this.awaited = undefined;
    if (named?.gridsAbove !== gridsAbove) return undefined;
    const isOwnStep = ({ written, label }: Token, at: number): boolean =>
      Number(written) === this.puzzle.steps[named.part - 1] && (label === 'step' || (!label && at < tokens.length - 1));
    const at = tokens.findIndex((token, index) => !isOwnStep(token, index));
    const isAlone = (): boolean => hasOnlyPlainWords(text.replace(VALUE, ''));
    if (at < 0 && part && isAlone()) this.awaited = named;
    if (at < 0 || !mayBeValue(tokens[at]) || (!part && (at < tokens.length - 1 || !isAlone()))) return undefined;
    return tokens.slice(0, at + 1).every(({ lead }) => hasOnlyPlainWords(lead)) ? [tokens[at], named] : undefined;
  }

  private readStatement(statement: Statement, remark: Remark, gridsAbove: number): void {
    const asides: string[] = [];
    const plain = this.simplify(statement.rest)
      .replace(LIT, 'lit')
      .replace(ASIDES, (aside) => {
        asides.push(...(aside.replaceAll(',', '').match(/\d+/g) ?? []));
        return '§';
      });
    const text = this.withGroupsJoined(plain, statement.part !== undefined || this.awaited !== undefined);
    const opening = text.slice(0, 200);
    const words = opening.replace(/\(.*?\)|\[.*?\]/g, '').match(/\p{L}+/gu) ?? [];
    const tokens = tokensOf(text, words);
    const part = this.partOf(statement, tokens);
    if (part) this.namedParts.add(part);
    const [answer, answerTo] = this.findAnswer(text, tokens, part, remark.line, gridsAbove) ?? [];
    if (tokens.length + asides.length === 0) return;

    const isOfExample = isExample(remark);
    const template = templateOf(opening, statement, isOfExample);
    const isBare = !part && !/\p{L}/u.test(opening.replace(VALUE, '0').replace(/\d[nl]\b/g, '0'));
    const isList = isBare && tokens.length > 3;
    const isKnown = !isOfExample && words.every((word) => LABELS.has(word));
    const isOfLevel = tokens.some(({ label }) => label === 'depth');
    const others = asides.map((written): Token => ({ written, lead: '', label: 'other', isKey: false }));
    for (const [at, token] of tokens.concat(others).entries()) {
      const digits = digitsOf(token.written);
      // One literal and no spread, so that a million figures share one compact shape.
      const figure: Figure = {
        index: this.figures.length,
        line: remark.line,
        text: remark.text,
        digits,
        value: Number(digits) + 0,
        label: token.label,
        part,
        afterName: part ? statement.rest : undefined,
        answerTo: token === answer ? answerTo : undefined,
        isPlain: token.isKey || isKnown,
        isBare,
        isOfLevel,
        gridsAbove,
      };
      const column = isList && at < tokens.length ? 'list' : `${template}@${at}`;
      if (!this.columns.get(column)?.push(figure)) this.columns.set(column, [figure]);
      this.figures.push(figure);
    }
  }
}
