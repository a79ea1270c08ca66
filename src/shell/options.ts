// A command as data, the options that the commands share, and numbers as people type them.

import { ENGINE_NAMES } from '../engines/engine.js';
import type { EngineName, Window } from '../index.js';

/** `parse` gets the option's earlier value too, and throws to refuse a text. `heading` groups options in the help. */
export type OptionSpec = readonly [
  flags: string,
  description: string,
  more?: {
    parse?(text: string, earlier: never): unknown;
    readonly choices?: readonly string[];
    readonly heading?: string;
  },
];

export interface CommandSpec {
  readonly name: string;
  readonly description: string;
  readonly argument?: readonly [name: string, description: string, byDefault?: string];
  readonly options?: readonly OptionSpec[];
  /** Sets of options of which only one may be given. */
  readonly exclusive?: readonly (readonly string[])[];
  readonly examples: readonly string[];
  /** Lines that end the help. */
  readonly seeAlso?: readonly string[];
  readonly subcommands?: readonly CommandSpec[];
  run?(flags: object, argument: unknown): Promise<void>;
}

export interface CommonFlags {
  engine?: EngineName;
  json?: boolean;
}

export const ENGINE_OPTION: OptionSpec = [
  '--engine <name>',
  'default: wasm, or wasm-wide for a long run on Node 24 or 26',
  { choices: ENGINE_NAMES },
];

export const CHECK_OPTIONS: readonly OptionSpec[] = [
  ['--against <file>', 'check what your own solver printed, and show the first difference'],
  ['--answer <n>', 'say whether your answer is right, or which mistakes give it', { parse: bigCount }],
];

/** `1000000`, `1_000_000`, `1,000,000`, `1e6` or `2.5e6`. */
export function bigCount(given: string): bigint {
  const text = given.trim();
  const plain = /^\d{1,3}(,\d{3})+$|^\d+(_\d+)+$/.test(text) ? text.replace(/[,_]/g, '') : text;
  const [, whole, fraction = '', exponent = '0'] = /^(\d+)(?:(?:\.(\d+))?e\+?(\d{1,5}))?$/i.exec(plain) ?? [];
  if (whole === undefined || fraction.length > Number(exponent)) {
    throw new Error(`"${text}" is not a whole number such as 200, 1e6 or 1_000_000.`);
  }
  return BigInt(whole + fraction) * 10n ** BigInt(Number(exponent) - fraction.length);
}

export const count = (text: string): number => Number(bigCount(text));

/** Spaces separate items too: PowerShell turns `5,18` into `5 18`. */
export const itemsOf = (list: string): string[] => list.trim().split(/\s*,\s*|\s+/);

function wholeNumbers(text: string): bigint[] {
  const items = itemsOf(text);
  if (items.some((item) => /^0\d/.test(item))) {
    throw new Error('Commas separate the items of this list; write a million as 1e6 or 1_000_000.');
  }
  return items.map(bigCount);
}

export const countList = (text: string): number[] => wholeNumbers(text).map(Number);

export function windowOf(text: string): Window {
  const numbers = wholeNumbers(text);
  if (numbers.length !== 4) throw new Error('A window is four numbers: X,Y,WIDTH,HEIGHT.');
  const [x, y, width, height] = numbers;
  return { x, y, width: Number(width), height: Number(height) };
}
