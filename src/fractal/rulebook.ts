// `Rulebook`, and the look-up tables that are kept for each one.

import { checkInteger, checkObject, invalid } from '../base/checks.js';
import { DeepgridError } from '../base/errors.js';
import { type BlockSize, NO_RULE, type RuleTable } from '../engines/engine.js';
import { orientationKeys, textOfKey } from './keys.js';
import { lineOf, type RuleList, readRules, ruleListOf } from './rule-text.js';
import {
  ARROW,
  fromKeyOf,
  type PackedRule,
  readStandardRules,
  ruleLength,
  sideLength,
  sizeOf,
  toKeyOf,
} from './standard-rules.js';

export interface Rule {
  /** The sides as in the puzzle: `../.#`. */
  readonly from: string;
  readonly to: string;
  /** Its line in the text, counted from 1. */
  readonly line: number;
}

export interface Rulebook {
  readonly rules: readonly Rule[];
}

export interface CompiledRules {
  readonly rules: readonly PackedRule[];
  readonly tables: Readonly<Record<BlockSize, RuleTable>>;
}

const EMPTY_TABLE = Array.from({ length: 512 }, () => NO_RULE);

/** Only for rulebooks that cannot change. Any other is checked and compiled anew at each call. */
const compiled = new WeakMap<Rulebook, CompiledRules>();

/** Reads a full or partial rulebook, frozen. docs/input.md lists the forms that it takes. */
export function parseRulebook(text: string): Rulebook {
  const list = readRules(text);
  const { rules, tables } = compile(list);
  const rulebook = Object.freeze({ rules: Object.freeze(publicRules(list)) });
  // Copies: if what `compile` makes lives long, V8 starts making it in the old heap, which slows `solveFractal`.
  compiled.set(rulebook, { rules: rules.slice(), tables: { 2: tables[2], 3: tables[3] } });
  return rulebook;
}

/** A rule on each line, with no line break at the end. */
export function formatRulebook(rulebook: Rulebook): string {
  compiledRules(rulebook);
  return rulebook.rules.map(({ from, to }) => `${from}${ARROW}${to}`).join('\n');
}

export function compiledRules(rulebook: Rulebook): CompiledRules {
  const known = compiled.get(rulebook);
  if (known) return known;
  checkObject('rulebook', rulebook, 'a Rulebook from parseRulebook');
  if (!Array.isArray(rulebook.rules)) throw invalid('rulebook.rules', 'an array', rulebook.rules);
  const texts = Array.from(rulebook.rules, standardForm);
  return compile(
    ruleListOf(
      texts,
      rulebook.rules.map(({ line }) => line),
    ),
  );
}

export function compile(list: RuleList): CompiledRules {
  const { rules } = list;
  const twos = EMPTY_TABLE.slice(0, 16);
  const threes = EMPTY_TABLE.slice();
  for (let index = 0; index < rules.length; index++) {
    const size = sizeOf(rules[index]);
    const fromKey = fromKeyOf(rules[index]);
    const toKey = toKeyOf(rules[index]);
    const table = size === 2 ? twos : threes;
    if (table[fromKey] !== NO_RULE && table[fromKey] !== toKey) throw conflict(list, index);
    const keys = orientationKeys(fromKey, size);
    for (let transform = 0; transform < 8; transform++) table[keys[transform]] = toKey;
  }
  return { rules, tables: { 2: twos, 3: threes } };
}

/** The index of the first rule that matches a block, or -1. */
export function findRule(rules: readonly PackedRule[], key: number, size: BlockSize): number {
  const keys = orientationKeys(key, size);
  return rules.findIndex((rule) => sizeOf(rule) === size && keys.includes(fromKeyOf(rule)));
}

export function missingRule(key: number, size: BlockSize, iteration?: number): DeepgridError {
  const block = textOfKey(key, size);
  const message = `no rule for the block ${block}`;
  if (iteration === undefined) return new DeepgridError('missing-rule', message, { block });
  return new DeepgridError('missing-rule', `${message}, which iteration ${iteration} needs`, { block, iteration });
}

function conflict(list: RuleList, index: number): DeepgridError {
  const [key, size, line] = [fromKeyOf(list.rules[index]), sizeOf(list.rules[index]), lineOf(list, index)];
  const earlier = lineOf(list, findRule(list.rules, key, size));
  const message = `the rules on line ${earlier} and line ${line} both match ${textOfKey(key, size)}, but disagree`;
  return new DeepgridError('conflicting-rules', message, { line, column: 1 });
}

function publicRules(list: RuleList): Rule[] {
  let offset = 0;
  return list.rules.map((rule, index) => {
    const arrow = offset + sideLength(sizeOf(rule));
    const end = offset + ruleLength(sizeOf(rule));
    const from = list.standardText.slice(offset, arrow);
    offset = end + 1;
    return Object.freeze({ from, to: list.standardText.slice(arrow + ARROW.length, end), line: lineOf(list, index) });
  });
}

function standardForm(rule: Rule, index: number): string {
  const name = `rulebook.rules[${index}]`;
  checkObject(name, rule, 'a rule');
  const { from, to, line } = rule;
  if (typeof from !== 'string') throw invalid(`${name}.from`, 'a string', from);
  if (typeof to !== 'string') throw invalid(`${name}.to`, 'a string', to);
  checkInteger(`${name}.line`, line, 0);
  const text = `${from}${ARROW}${to}`;
  if (text.includes('\n') || !readStandardRules(text)) {
    throw invalid(name, `a rule such as ../.#${ARROW}##./#../...`, text);
  }
  return text;
}
