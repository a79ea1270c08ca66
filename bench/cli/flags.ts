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

export const OPTIONS: readonly OptionSpec[] = [
  ['--as <file>', 'one more file to race, which is AssemblyScript whatever its name', { parse: repeated }],
  ['--call <expression>', 'a job of the race, with the exports in scope; may be repeated', { parse: repeated }],
  ['--jobs <module>', 'a job for each function that it exports: (exports, size) => () => the call to time'],
  ['--sizes <n,...>', 'race each job at each size, which --call gets as `size`', { parse: sizes }],
  ['--tolerance <n>', 'how far apart two numbers in the results may be', { parse: amount }],
  [
    '--fail-if-slower <percent>',
    'status 3 if a later file is slower than the first by more; 5 if undecided',
    { parse: amount },
  ],
  ['--base <revision>', 'race the file as it was at this git revision against the file as it is now'],
  ['--layout <file>', 'your own layout (default: the example of the puzzle)'],
  ['--rulebook <file>', 'your own rulebook (default: a generated one)'],
  ['--puzzle <name>', 'the puzzle that the solvers are for', { choices: ['bugs', 'fractal'] }],
  [
    '--solver <file>',
    'check and time a module that exports part1(text), part2(text) or both; FILE.as.ts runs as JavaScript and as wasm; may be repeated',
    { parse: repeated },
  ],
  [
    '--command <text>',
    'check and time a whole program, which gets the input on its standard input; may be repeated',
    { parse: repeated },
  ],
  ['--on <runtime,...>', 'run on each of node, bun, deno, chromium, firefox, or the path of one', { parse: runtimes }],
  ['--timeout <seconds>', 'how long one call of your code may take (default: 15)', { parse: count }],
  ['--max-time <seconds>', 'how long a job may go on sampling for a verdict (default: 15)', { parse: amount }],
  ['--quick', 'three rounds, which decide only a gap of over 2×'],
  ['--all', 'every job and sweep, as with --json or --baseline'],
  ['--filter <text,...>', 'of all jobs, only those whose [id] contains one of these'],
  ['--json', 'print JSON, which --baseline and --compare can read'],
  ['--markdown', 'print tables in Markdown'],
  ['--baseline <file>', 'show how each row has changed since a saved run'],
  ['--compare <files...>', 'time nothing: print a saved run, or several side by side'],
  ['--chart <out>', 'draw the sweeps, or a race at its --sizes, as an SVG'],
];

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

const GATE_AND_BASELINE = `--fail-if-slower does not go with --baseline, since two runs never meet a machine at the same speed.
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
      '--puzzle and --solver go together, as do --puzzle and --command. To race any other code, name its files: deepgrid-bench FILE...',
    );
  if (flags.timeout !== undefined) checkInteger('timeout', flags.timeout, 1, 86_400);
}
