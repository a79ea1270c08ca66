// `Rulebook`, and the look-up tables that are kept for each one.

import { checkedInteger, checkObject, invalid, type Whole } from '../base/checks.js';
import { DeepgridError } from '../base/errors.js';
import { type BlockSize, NO_RULE, type PackedRule, type RuleTable } from '../engines/engine.js';
import { type EngineOptions, selectEngine } from '../engines/select.js';
import { orientationKeys, textOfKey } from './keys.js';
import { fromKeyOf, packRule, sizeOf, toKeyOf } from './packed-rule.js';
import { ARROW, lineOf, type RuleList, readRules } from './rule-text.js';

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

/** A rulebook as an argument. One that is built by hand needs no lines: its rules are numbered from 1. */
export interface RulebookLike {
  readonly rules: readonly (Omit<Rule, 'line'> & { readonly line?: Whole | undefined })[];
}

export interface CompiledRules {
  /** Each a `PackedRule`. */
  readonly rules: Int32Array;
  readonly tables: Readonly<Record<BlockSize, RuleTable>>;
}

const STANDARD_RULE =
  /^(?:[#.]{2}\/[#.]{2} => (?:[#.]{3}\/){2}[#.]{3}|(?:[#.]{3}\/){2}[#.]{3} => (?:[#.]{4}\/){3}[#.]{4})$/;

/** Only for rulebooks that cannot change. Any other is checked and compiled anew at each call. */
const compiled = new WeakMap<RulebookLike, CompiledRules>();

/** Reads a full or partial rulebook, frozen. docs/input.md lists the forms that it takes. */
export function parseRulebook(text: string, options?: EngineOptions): Rulebook {
  // `texts.map(parseRulebook)` passes an index in place of options.
  const list = readRules(selectEngine(typeof options === 'number' ? undefined : options), text);
  const rulebook = Object.freeze({ rules: Object.freeze(publicRules(list)) });
  compiled.set(rulebook, compile(list));
  return rulebook;
}

/** A rule on each line, with no line break at the end. */
export function formatRulebook(rulebook: RulebookLike): string {
  compiledRules(rulebook);
  return rulebook.rules.map(({ from, to }) => `${from}${ARROW}${to}`).join('\n');
}

export function compiledRules(rulebook: RulebookLike): CompiledRules {
  return compiled.get(rulebook) ?? compiledRules(checkedRulebook(rulebook));
}

/** The rulebook itself if it was parsed, or else a copy that has its lines and its tables. */
export function checkedRulebook(rulebook: RulebookLike): Rulebook {
  if (compiled.has(rulebook)) return rulebook as Rulebook;
  checkObject('rulebook', rulebook, 'a Rulebook from parseRulebook');
  if (!Array.isArray(rulebook.rules)) throw invalid('rulebook.rules', 'an array', rulebook.rules);
  const packed = Int32Array.from(rulebook.rules, checkedRule);
  const rules = rulebook.rules.map((rule, index) =>
    typeof rule.line === 'number' ? rule : { ...rule, line: Number(rule.line ?? index + 1) },
  );
  const copy = { rules };
  compiled.set(copy, compile({ rules: packed, lines: rules.map(({ line }) => line) }));
  return copy;
}

export function compile(list: RuleList): CompiledRules {
  const { rules } = list;
  const twos = new Array<number>(16).fill(NO_RULE);
  const threes = new Array<number>(512).fill(NO_RULE);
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
export function findRule(rules: Int32Array, key: number, size: BlockSize): number {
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
  const rules: Rule[] = [];
  list.rules.forEach((rule, index) => {
    const [from, to] = [textOfKey(fromKeyOf(rule), sizeOf(rule)), textOfKey(toKeyOf(rule), sizeOf(rule) + 1)];
    rules.push(Object.freeze({ from, to, line: lineOf(list, index) }));
  });
  return rules;
}

function checkedRule(rule: RulebookLike['rules'][number], index: number): PackedRule {
  const name = `rulebook.rules[${index}]`;
  checkObject(name, rule, 'a rule');
  const { from, to, line } = rule;
  if (typeof from !== 'string') throw invalid(`${name}.from`, 'a string', from);
  if (typeof to !== 'string') throw invalid(`${name}.to`, 'a string', to);
  if (line !== undefined) checkedInteger(`${name}.line`, line, 0);
  const text = `${from}${ARROW}${to}`;
  if (!STANDARD_RULE.test(text)) {
    throw invalid(name, `a rule such as ../.#${ARROW}##./#../...`, text);
  }
  return packRule(from, to);
}
