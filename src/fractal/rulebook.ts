// `Rulebook`, and the look-up tables that are kept for each one.

import { checkInteger, checkObject, invalid } from '../base/checks.js';
import { DeepgridError } from '../base/errors.js';
import { type BlockSize, NO_RULE, type RuleTable } from '../engines/engine.js';
import { orientationKeys, textOfKey } from './keys.js';
import { readRules } from './rule-text.js';
import { ARROW, type KeyedRule, sideLength, standardRule } from './standard-rules.js';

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
  readonly rules: readonly KeyedRule[];
  readonly tables: Readonly<Record<BlockSize, RuleTable>>;
}

const EMPTY_TABLE = Array.from({ length: 512 }, () => NO_RULE);

/** Only for rulebooks that cannot change. Any other is checked and compiled anew at each call. */
const compiled = new WeakMap<Rulebook, CompiledRules>();

/** Reads a full or partial rulebook, frozen. docs/input.md lists the forms that it takes. */
export function parseRulebook(text: string): Rulebook {
  const result = compile(readRules(text));
  const rulebook = Object.freeze({ rules: Object.freeze(result.rules.map(publicRule)) });
  compiled.set(rulebook, result);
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
  return compile(Array.from(rulebook.rules, keyedRule));
}

export function compile(rules: readonly KeyedRule[]): CompiledRules {
  const twos = EMPTY_TABLE.slice(0, 16);
  const threes = EMPTY_TABLE.slice();
  for (const rule of rules) {
    const table = rule.size === 2 ? twos : threes;
    if (table[rule.fromKey] !== NO_RULE && table[rule.fromKey] !== rule.toKey) throw conflict(rules, rule);
    const keys = orientationKeys(rule.fromKey, rule.size);
    for (let transform = 0; transform < keys.length; transform++) table[keys[transform]] = rule.toKey;
  }
  return { rules, tables: { 2: twos, 3: threes } };
}

/** The index of the first rule that matches a block, or -1. */
export function findRule(rules: readonly KeyedRule[], key: number, size: BlockSize): number {
  return rules.findIndex((rule) => rule.size === size && orientationKeys(rule.fromKey, size).includes(key));
}

export function missingRule(key: number, size: BlockSize, iteration?: number): DeepgridError {
  const block = textOfKey(key, size);
  const message = `no rule for the block ${block}`;
  if (iteration === undefined) return new DeepgridError('missing-rule', message, { block });
  return new DeepgridError('missing-rule', `${message}, which iteration ${iteration} needs`, { block, iteration });
}

function conflict(rules: readonly KeyedRule[], { size, fromKey, line }: KeyedRule): DeepgridError {
  const earlier = rules[findRule(rules, fromKey, size)];
  const message = `the rules on line ${earlier.line} and line ${line} both match ${textOfKey(fromKey, size)}, but disagree`;
  return new DeepgridError('conflicting-rules', message, { line, column: 1 });
}

function publicRule({ size, line, source, offset }: KeyedRule): Rule {
  const arrow = offset + sideLength(size);
  const to = arrow + ARROW.length;
  return Object.freeze({ from: source.slice(offset, arrow), to: source.slice(to, to + sideLength(size + 1)), line });
}

function keyedRule(rule: Rule, index: number): KeyedRule {
  const name = `rulebook.rules[${index}]`;
  checkObject(name, rule, 'a rule');
  const { from, to, line } = rule;
  if (typeof from !== 'string') throw invalid(`${name}.from`, 'a string', from);
  if (typeof to !== 'string') throw invalid(`${name}.to`, 'a string', to);
  checkInteger(`${name}.line`, line, 0);
  const keyed = standardRule(from, to, line);
  if (!keyed) throw invalid(name, `a rule such as ../.#${ARROW}##./#../...`, `${from}${ARROW}${to}`);
  return keyed;
}
