// From the text of a rulebook, in any form, to its rules.

import { LIMITS } from '../base/limits.js';
import { counted } from '../base/wording.js';
import { checkText, errorAt, type Line, noCells, readLines } from '../text/lines.js';
import { NOT_A_PIXEL, rowsIn } from '../text/rows.js';
import { ARROW, type PackedRule, readStandardRules } from './standard-rules.js';

export interface RuleList {
  /** The rules in their standard form, one on each line. */
  readonly standardText: string;
  readonly rules: readonly PackedRule[];
  /** The line that each came from, if that is not its line in `standardText`. */
  readonly lines?: readonly number[];
}

export function lineOf({ lines }: RuleList, index: number): number {
  return lines ? lines[index] : index + 1;
}

export function readRules(text: string): RuleList {
  checkText(text, LIMITS.inputBytes);
  // A file as the puzzle gives it needs no tidying, which takes many times as long as reading it.
  const rules = readStandardRules(text);
  const list = rules ? { standardText: text, rules } : readAnyText(text);
  if (list.rules.length === 0) throw noCells(text, `rules such as ../.#${ARROW}##./#../...`);
  return list;
}

/** From rules that are known to be in the standard form. */
export function ruleListOf(texts: readonly string[], lines: readonly number[]): RuleList {
  const standardText = texts.join('\n');
  return { standardText, rules: readStandardRules(standardText) ?? [], lines };
}

function readAnyText(text: string): RuleList {
  const texts: string[] = [];
  const lines: number[] = [];
  for (const line of readLines(text)) {
    if (line.isNote) continue;
    if (texts.length === 0 && !line.text.includes('=>') && /^[#.?]{5}/.test(line.text.replace(/\s/g, ''))) {
      throw errorAt(line, 0, 'wrong-puzzle', 'this is a layout, not a rulebook; use `deepgrid bugs`');
    }
    texts.push(tidyRule(line));
    lines.push(line.number);
  }
  return ruleListOf(texts, lines);
}

function tidyRule(line: Line): string {
  const arrow = line.text.indexOf('=>');
  if (arrow < 0) throw errorAt(line, 0, 'wrong-shape', 'this rule has no arrow (=>), or is cut off before it');
  const from = readSide(line, 'left', 0, arrow);
  const to = readSide(line, 'right', arrow + 2, line.text.length);
  if ((from.length === 2 || from.length === 3) && to.length === from.length + 1) {
    return `${from.join('/')}${ARROW}${to.join('/')}`;
  }
  const sizes = `${from.length}×${from.length} to ${to.length}×${to.length}`;
  throw errorAt(line, 0, 'wrong-shape', `a rule takes 2×2 to 3×3 or 3×3 to 4×4, not ${sizes}`);
}

function readSide(line: Line, side: 'left' | 'right', start: number, end: number): string[] {
  const rows = rowsIn(line, NOT_A_PIXEL, start, end);
  const misfit = rows.find(({ cells }) => cells.length !== rows.length);
  if (rows.length > 0 && !misfit) return rows.map(({ cells }) => cells);
  const cause = misfit
    ? `is not square: it has ${counted(rows.length, 'row')}, one of them of ${counted(misfit.cells.length, 'cell')}`
    : 'is missing';
  const hint = side === 'right' ? '; is the rule cut off?' : '';
  throw errorAt(line, misfit?.index ?? start, 'wrong-shape', `the ${side} side ${cause}${hint}`);
}
