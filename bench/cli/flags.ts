// The options of `deepgrid-bench`, and which of them go together.

import { checkInteger } from '../../src/base/checks.js';
import { EXIT, Failure } from '../../src/shell/failure.js';
import { count, countList, itemsOf, type OptionSpec } from '../../src/shell/options.js';
import type { Puzzle } from '../jobs/answers.js';
import type { RaceFlags } from '../race/plan.js';

export interface Flags extends RaceFlags {
  readonly layout?: string;
  readonly rulebook?: string;
  readonly puzzle?: Puzzle;
  readonly command?: string[];
  readonly on?: string[];
  readonly timeout?: number;
  readonly maxTime?: number;
  readonly quick?: boolean;
  readonly all?: boolean;
  readonly filter?: string;
  readonly json?: boolean;
  readonly markdown?: boolean;
  readonly baseline?: string;
  readonly compare?: string[];
  readonly chart?: string;
}

const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

function amount(text: string): number {
  const value = /^\s*[\d.]/.test(text) ? Number(text) : Number.NaN;
  if (!Number.isFinite(value)) throw new Error(`"${text}" is not a number such as 5 or 0.5.`);
  return value;
}

function sizes(text: string, earlier: number[] = []): number[] {
  const all = [...new Set([...earlier, ...countList(text)])];
  if (!all.every(Number.isSafeInteger)) throw new Error('A size must be below 2^53.');
  return all.sort((a, b) => a - b);
}

/** A path may have spaces in it. */
function runtimes(text: string, earlier: string[] = []): string[] {
  const names = /[/\\]/.test(text) ? text.split(',').map((name) => name.trim()) : itemsOf(text);
  return [...new Set([...earlier, ...names])];
}

const GROUPS: Readonly<Record<string, readonly OptionSpec[]>> = {
  'Race your own files:': [
    ['--call <expression>', 'a call to time, such as "fib(30)"; may be repeated', { parse: repeated }],
    ['--jobs <module>', 'a module of calls that need set-up; each export is (exports, size) => () => the call'],
    ['--sizes <n,...>', 'repeat the race at each size; --call sees the variable `size`', { parse: sizes }],
    ['--tolerance <n>', 'the largest difference allowed between two numbers in the results', { parse: amount }],
    ['--as <file>', 'race this file as AssemblyScript, whatever its name; may be repeated', { parse: repeated }],
  ],
  'Guard against slowdowns:': [
    ['--base <revision>', 'race the file as it was at this git revision against the file as it is now'],
    [
      '--fail-if-slower <percent>',
      'exit with 3 if the new version is slower by more than this, or with 5 if that is undecided',
      { parse: amount },
    ],
  ],
  'Race your puzzle solver against deepgrid:': [
    ['--puzzle <name>', 'the puzzle that your solver is for', { choices: ['bugs', 'fractal'] }],
    ['--solver <file>', 'a module that exports part1(text), part2(text) or both; may be repeated', { parse: repeated }],
    [
      '--command <text>',
      'a whole program that reads the input from standard input; may be repeated',
      { parse: repeated },
    ],
  ],
  'Time deepgrid itself:': [
    ['--all', 'run every job, including the sweeps, which repeat a job at many sizes'],
    ['--layout <file>', 'use your own input for the bugs, also with --puzzle'],
    ['--rulebook <file>', 'use your own input for the fractal, also with --puzzle'],
  ],
  'Choose where and how long to run:': [
    ['--on <runtime,...>', 'any of node, bun, deno, chromium and firefox, or a path to one', { parse: runtimes }],
    ['--filter <text,...>', 'run only the jobs whose [id] contains one of these texts'],
    ['--quick', 'run three rounds, and name a winner only if it is over twice as fast'],
    ['--max-time <seconds>', 'how long a job may keep sampling to reach a verdict (default: 15)', { parse: amount }],
    ['--timeout <seconds>', 'how long one call of your code may take (default: 15)', { parse: count }],
  ],
  'Save and compare results:': [
    ['--json', 'print JSON, which --baseline and --compare can read'],
    ['--markdown', 'print the tables in Markdown'],
    ['--chart <out>', 'draw time against size, as an SVG file'],
    ['--baseline <file>', 'show how each time has changed since a saved run'],
    ['--compare <files...>', 'print saved runs side by side, without timing anything'],
  ],
};

export const OPTIONS = Object.entries(GROUPS).flatMap(([heading, options]) =>
  options.map(([flags, description, more]): OptionSpec => [flags, description, { ...more, heading }]),
);

const MEASURING = [
  'layout',
  'rulebook',
  'puzzle',
  'solver',
  'command',
  'on',
  'maxTime',
  'all',
  'filter',
  'quick',
  'baseline',
  'json',
];

export const EXCLUSIVE = [
  ['puzzle', 'chart'],
  ['markdown', 'json'],
  ['quick', 'maxTime'],
  ['command', 'on'],
  ...MEASURING.map((name) => ['compare', name]),
];

export const isRaceAsked = ({ files, as }: Flags): boolean => files.length > 0 || as !== undefined;

export const isUsersCode = (flags: Flags): boolean => isRaceAsked(flags) || flags.puzzle !== undefined;

/** Whether no option chooses the jobs, so that the run shows one screen of deepgrid's own. */
export const isFirstScreen = (flags: Flags): boolean =>
  !isUsersCode(flags) &&
  [flags.all, flags.json, flags.filter, flags.chart, flags.baseline].every((flag) => flag === undefined);

const NOT_IN_A_RACE = ['puzzle', 'solver', 'command', 'layout', 'rulebook', 'compare'] as const;
const ONLY_IN_A_RACE = ['call', 'jobs', 'sizes', 'tolerance', 'failIfSlower', 'base'] as const;

const GATE_AND_BASELINE = `--fail-if-slower does not go with --baseline, because the machine’s speed differs between two runs.
Race the old version in the same run:
  deepgrid-bench FILE --base HEAD --fail-if-slower 5`;

export function checkUsage(flags: Flags): void {
  const refuse = (message: string): never => {
    throw new Failure(EXIT.badUsage, message);
  };
  const [other, needy] = [NOT_IN_A_RACE, ONLY_IN_A_RACE].map((names) =>
    names.find((name) => flags[name] !== undefined),
  );
  if (flags.failIfSlower !== undefined && flags.baseline !== undefined) refuse(GATE_AND_BASELINE);
  if (isRaceAsked(flags) && other)
    refuse(`--${other} does not go with files to race, such as ${flags.files[0] ?? flags.as}`);
  if (isRaceAsked(flags) && flags.chart !== undefined && !flags.sizes)
    refuse('--chart draws a race across sizes: give --sizes');
  if (!isRaceAsked(flags) && needy) refuse(`--${needy.replace(/[A-Z]/g, '-$&').toLowerCase()} needs a file to race`);
  if (flags.base !== undefined && flags.files.length + (flags.as?.length ?? 0) > 1)
    refuse('--base takes one file, and races it against its own earlier version');
  if (!flags.puzzle !== !(flags.solver ?? flags.command))
    refuse(
      '--solver and --command need --puzzle, and --puzzle needs one of them. To race any other code, name its files: deepgrid-bench FILE...',
    );
  if (flags.timeout !== undefined) checkInteger('timeout', flags.timeout, 1, 86_400);
}
