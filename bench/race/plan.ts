// From the command line to the builds of a race, and from those to its jobs on one runtime.

import { dirname, resolve, sep } from 'node:path';
import { counted } from '../../src/base/wording.js';
import { EXIT, Failure, note } from '../../src/shell/failure.js';
import { aboutExports } from './advice.js';
import { assemblyScriptBuilds, type Variants } from './assemblyscript.js';
import { asGiven, type Build, isExtra, userFiles } from './build.js';
import { compileExpression, type RaceJob, type Script } from './entry.js';
import { type Field, type Loaded, loadBuilds, loadJobs, type Venue } from './loading.js';

export interface RaceFlags {
  readonly files: readonly string[];
  readonly as?: readonly string[];
  readonly call?: readonly string[];
  readonly jobs?: string;
  readonly sizes?: readonly number[];
  readonly tolerance?: number;
  readonly failIfSlower?: number;
}

/** What is the same on every runtime. */
export interface RacePlan {
  readonly flags: RaceFlags;
  readonly builds: readonly Build[];
  /** The module of jobs. */
  readonly module: Build | undefined;
  readonly calls: readonly RaceJob[];
}

export interface Race extends Field, Venue {
  readonly flags: RaceFlags;
  readonly module: Script | undefined;
  readonly jobs: readonly RaceJob[];
}

const VARIANTS: Variants = [
  ['as wasm', []],
  ['as wasm without bounds checks', ['unchecked']],
  ['as wasm collected between calls', ['minimal']],
  ['as wasm with both flags', ['unchecked', 'minimal']],
];

async function buildsOf({ files, as = [], failIfSlower }: RaceFlags): Promise<Build[]> {
  const isAssemblyScript = (path: string): boolean =>
    path.endsWith('.as.ts') ||
    (path.endsWith('.ts') && dirname(path).split(sep).includes('assembly')) ||
    as.some((given) => resolve(given) === path);
  const variants = failIfSlower === undefined ? VARIANTS : VARIANTS.slice(0, 1);
  const builds: Build[] = [];
  for (const file of userFiles([...files, ...as])) {
    if (isAssemblyScript(file.path)) builds.push(...(await assemblyScriptBuilds(file, variants, { usesConfig: true })));
    else builds.push(asGiven(file));
  }
  // A gate has one row for each file, in the order given.
  if (failIfSlower !== undefined) return builds.filter((build) => !isExtra(build));
  // Otherwise JavaScript comes first, as the row that the others are compared with.
  const scripts = builds.filter(({ kind }) => kind === 'script');
  if (scripts.length > 0) return [...scripts, ...builds.filter(({ kind }) => kind === 'binary' || kind === 'compiled')];
  return [...new Set([...builds.filter(({ kind }) => kind === 'portable').slice(0, 1), ...builds])];
}

function expressionJob(expression: string): RaceJob {
  try {
    compileExpression(expression);
  } catch (error) {
    throw new Failure(EXIT.badUsage, `--call ${expression}: this is no expression (${error})`);
  }
  return { name: expression.trim(), expression };
}

export async function planRace(flags: RaceFlags): Promise<RacePlan> {
  const calls = [...new Set(flags.call)].map(expressionJob);
  const [module] = userFiles(flags.jobs === undefined ? [] : [flags.jobs]).map(asGiven);
  const builds = await buildsOf(flags);
  if (flags.failIfSlower !== undefined && builds.length < 2)
    throw new Failure(EXIT.badUsage, '--fail-if-slower needs two files: the old version, and then the new');
  return { flags, builds, module, calls };
}

/** A module lists its exports by the alphabet, so their order is read from its text. */
function inWrittenOrder({ build: { source }, arities }: Loaded): [name: string, arity: number][] {
  const placeOf = (name: string): number => {
    const word = `${name.replace(/\W/g, '\\$&')}(?![\\w$])`;
    const declared = source.search(new RegExp(`\\b(?:function\\*?|const|let|var)\\s+${word}`));
    return declared >= 0 ? declared : source.search(new RegExp(`(?<![\\w$])${word}`));
  };
  return [...arities].sort(([a], [b]) => placeOf(a) - placeOf(b));
}

function howToCall(arities: readonly [string, number][]): string[] {
  if (arities.length === 0) return [];
  const [[first]] = arities;
  return [
    'To time a function that takes arguments, give them in a call:',
    ...arities.slice(0, 20).map(([name, arity]) => `  --call '${name}(…)'  with ${counted(arity, 'argument')}`),
    'To make them outside the timing, give --jobs jobs.mjs, with a function like this in it for each job:',
    `  export function ${first}(contender) { const input = …; return () => contender.${first}(input); }`,
  ];
}

/** A call for each exported function that takes no argument in any file, and how to time the others. */
function defaultJobs(loaded: readonly Loaded[]): { jobs: RaceJob[]; advice: string[] } {
  const arities = new Map<string, number>();
  const named = loaded.filter(({ build }) => !isExtra(build));
  // Glue also exports its tool's own functions, so its names count only where no other file has any.
  const written = named.filter(({ code }) => code.kind !== 'script' || !code.glue);
  for (const [name, arity] of (written.length > 0 ? written : named).flatMap(inWrittenOrder))
    arities.set(name, Math.max(arity, arities.get(name) ?? 0));
  const jobs = [...arities].flatMap(([name, arity]) => (arity > 0 ? [] : { name, expression: `${name}()` }));
  const lists = jobs.length > 0 ? [] : named.flatMap((each) => aboutExports(each.build, [...each.arities.keys()]));
  return { jobs, advice: [...lists, ...howToCall([...arities].filter(([, arity]) => arity > 0))] };
}

export async function raceOn(venue: Venue, { flags, builds, module, calls }: RacePlan): Promise<Race> {
  const loadedJobs = module && (await loadJobs(module, venue));
  const field = await loadBuilds(builds, venue, loadedJobs?.code);
  const asked = [...(loadedJobs ? inWrittenOrder(loadedJobs).map(([name]) => ({ name })) : []), ...calls];
  const { jobs, advice } = asked.length > 0 ? { jobs: asked, advice: [] } : defaultJobs(field.loaded);
  if (jobs.length === 0 || (flags.sizes && asked.length === 0)) {
    const cause = flags.sizes
      ? "--sizes needs a job that takes the size, such as --call 'f(size)'."
      : 'there is nothing to time: no exported function takes no argument, and neither --call nor --jobs gives a job.';
    throw new Failure(EXIT.badUsage, [cause, ...advice].join('\n'));
  }
  if (advice.length > 0) note(`deepgrid-bench: ${advice.join('\n')}`);
  return { ...venue, ...field, flags, module: loadedJobs?.code, jobs };
}
