// From the command line to the builds of a race, and from those to its jobs on one runtime.

import { dirname, resolve, sep } from 'node:path';
import { counted } from '../../src/base/wording.js';
import { EXIT, Failure, note } from '../../src/shell/failure.js';
import { NoResult } from '../hosts/session.js';
import { PARTS, type Part } from '../jobs/answers.js';
import { THREE_ROWS } from '../jobs/job.js';
import { adviceToUseCommand, describeExports } from './advice.js';
import { assemblyScriptBuilds, type Purpose } from './assemblyscript.js';
import { asGiven, type Build, isExtra, userFiles } from './build.js';
import { compileExpression, type RaceJob, type Script } from './entry.js';
import { type LoadedBuild, type LoadedBuilds, LoadFailure, loadBuilds, loadJobs, type RaceHost } from './loading.js';
import type { PuzzleInput } from './puzzles.js';
import { fileAtRevision } from './revision.js';

export interface RaceFlags {
  readonly files: readonly string[];
  readonly as?: readonly string[];
  readonly solver?: readonly string[];
  readonly call?: readonly string[];
  readonly jobs?: string;
  readonly sizes?: readonly number[];
  readonly tolerance?: number;
  readonly failIfSlower?: number;
  readonly base?: string;
}

/** What is the same on every runtime. */
export interface RacePlan {
  readonly flags: RaceFlags;
  readonly builds: readonly Build[];
  /** The module of jobs. */
  readonly module: Build | undefined;
  readonly calls: readonly RaceJob[];
  /** For solvers. */
  readonly given: PuzzleInput | undefined;
}

export interface PlannedJob {
  readonly job: RaceJob;
  readonly builds: readonly LoadedBuild[];
  readonly solves?: { readonly given: PuzzleInput; readonly part: Part };
  /** Why it cannot be timed. */
  readonly skipped?: string;
}

/** A race whose builds have been loaded on one runtime. */
export interface LoadedRace extends RaceHost, LoadedBuilds {
  readonly flags: RaceFlags;
  readonly module: Script | undefined;
  readonly jobs: readonly PlannedJob[];
}

async function buildsOf({ files, as = [], solver = [], base }: RaceFlags, purpose: Purpose): Promise<Build[]> {
  const isAssemblyScript = (path: string): boolean =>
    path.endsWith('.as.ts') ||
    (path.endsWith('.ts') && dirname(path).split(sep).includes('assembly')) ||
    as.some((given) => resolve(given) === path);
  const ownIds = purpose === 'solver' ? THREE_ROWS.map(({ contender }) => contender) : [];
  const builds: Build[] = [];
  for (const given of userFiles([...files, ...as, ...solver], ownIds))
    for (const file of base === undefined ? [given] : [fileAtRevision(given, base), given])
      builds.push(...(isAssemblyScript(given.path) ? await assemblyScriptBuilds(file, purpose) : [asGiven(file)]));
  if (purpose === 'solver') return builds;
  // Versions of one file get one row each, in the order given.
  if (purpose === 'versions') return builds.filter((build) => !isExtra(build));
  // Otherwise JavaScript comes first, as the row that the others are compared with.
  const scripts = builds.filter(({ kind }) => kind === 'script');
  if (scripts.length > 0) return [...scripts, ...builds.filter(({ kind }) => kind === 'binary' || kind === 'compiled')];
  return [...new Set([...builds.filter(({ kind }) => kind === 'portable').slice(0, 1), ...builds])];
}

function expressionJob(expression: string): RaceJob {
  // cmd.exe keeps single quotes, and ends the argument at the first space.
  if (/^'[^']*'?$/.test(expression)) {
    throw new Failure(
      EXIT.badUsage,
      `--call ${expression}: this is a string, and calls nothing. Use double quotes, as in --call "fib(30)"`,
    );
  }
  try {
    compileExpression(expression);
  } catch (error) {
    throw new Failure(EXIT.badUsage, `--call ${expression}: this is not a JavaScript expression (${error})`);
  }
  return { name: expression.trim(), expression };
}

export async function planRace(flags: RaceFlags, given?: PuzzleInput): Promise<RacePlan> {
  const calls = [...new Set(flags.call)].map(expressionJob);
  const [module] = userFiles(flags.jobs === undefined ? [] : [flags.jobs]).map(asGiven);
  const builds = await buildsOf(
    flags,
    given ? 'solver' : (flags.failIfSlower ?? flags.base) === undefined ? 'race' : 'versions',
  );
  if (flags.failIfSlower !== undefined && builds.length < 2)
    throw new Failure(
      EXIT.badUsage,
      '--fail-if-slower needs two files, the old version and then the new, or one file and --base REVISION',
    );
  return { flags, builds, module, calls, given };
}

/** A module lists its exports alphabetically, so their source order is read from the module's text. */
function inWrittenOrder({ build: { source }, arities }: LoadedBuild): [name: string, arity: number][] {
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
    ...arities.slice(0, 20).map(([name, arity]) => `  --call "${name}(…)"  with ${counted(arity, 'argument')}`),
    'To make them outside the timing, give --jobs jobs.mjs, with a function like this in it for each job:',
    `  export function ${first}(contender) { const input = …; return () => contender.${first}(input); }`,
  ];
}

/** A call for each exported function that takes no argument in any file, and how to time the others. */
function defaultJobs(loaded: readonly LoadedBuild[]): { jobs: RaceJob[]; advice: string[] } {
  const arities = new Map<string, number>();
  const named = loaded.filter(({ build }) => !isExtra(build));
  // Glue also exports its tool's own functions, so its names count only where no other file has any.
  const written = named.filter(({ code }) => code.kind !== 'script' || !code.glue);
  for (const [name, arity] of (written.length > 0 ? written : named).flatMap(inWrittenOrder))
    arities.set(name, Math.max(arity, arities.get(name) ?? 0));
  const jobs = [...arities].flatMap(([name, arity]) => (arity > 0 ? [] : { name, expression: `${name}()` }));
  const lists = jobs.length > 0 ? [] : named.flatMap((each) => describeExports(each.build, [...each.arities.keys()]));
  return { jobs, advice: [...lists, ...howToCall([...arities].filter(([, arity]) => arity > 0))] };
}

/** A job for each part, with the builds of the files that export that part. */
function solverJobs(loaded: readonly LoadedBuild[], given: PuzzleInput): PlannedJob[] {
  const named = loaded.filter(({ build }) => !isExtra(build));
  for (const { build, arities } of named) {
    if (PARTS.some((part) => arities.has(`part${part}`))) continue;
    const lack = `${build.file} exports no function part1(text) or part2(text).`;
    const advice = [...describeExports(build, [...arities.keys()]), ...adviceToUseCommand(build)];
    throw new Failure(EXIT.badInput, [lack, ...advice].join('\n'));
  }
  return PARTS.flatMap((part) => {
    const files = named.flatMap(({ build, arities }) => (arities.has(`part${part}`) ? build.file : []));
    const builds = loaded.filter(({ build }) => files.includes(build.file));
    return builds.length > 0 ? { job: { name: `part${part}` }, builds, solves: { given, part } } : [];
  });
}

/** A gate must not skip a function that takes no argument in one version and takes arguments in the other. */
function changedSignatures(loaded: readonly LoadedBuild[]): PlannedJob[] {
  const names = new Set(loaded.flatMap(({ arities }) => [...arities.keys()]));
  return [...names].flatMap((name) => {
    const [without, needy] = [false, true].map((takesArguments) =>
      loaded.find(({ arities }) => arities.has(name) && Boolean(arities.get(name)) === takesArguments),
    );
    if (!without || !needy) return [];
    const skipped = `${name} takes no arguments in ${without.build.file}, but does in ${needy.build.file}. Say how to call it with --call or --jobs.`;
    return { job: { name }, builds: [], skipped };
  });
}

function chooseJobs(
  loaded: readonly LoadedBuild[],
  asked: readonly RaceJob[],
  { sizes, failIfSlower }: RaceFlags,
): PlannedJob[] {
  const skipped = asked.length === 0 && failIfSlower !== undefined ? changedSignatures(loaded) : [];
  const { jobs, advice } = asked.length > 0 ? { jobs: asked, advice: [] } : defaultJobs(loaded);
  if (jobs.length + skipped.length === 0 || (sizes && asked.length === 0)) {
    const cause = sizes
      ? '--sizes needs a job that takes the size, such as --call "f(size)".'
      : 'there is nothing to time: no exported function can be called without arguments, and neither --call nor --jobs gives a job.';
    throw new Failure(EXIT.badUsage, [cause, ...advice].join('\n'));
  }
  if (advice.length > 0) note(`deepgrid-bench: ${advice.join('\n')}`);
  return [...jobs.map((job) => ({ job, builds: loaded })), ...skipped];
}

export async function loadRace(raceHost: RaceHost, plan: RacePlan): Promise<LoadedRace> {
  const { flags, builds, module, calls, given } = plan;
  const loadedJobs = module && (await loadJobs(module, raceHost));
  const all = await loadBuilds(builds, raceHost, loadedJobs?.code).catch((error) => {
    if (!given || !(error instanceof LoadFailure && error.cause instanceof NoResult)) throw error;
    // A solver that is a script may well throw, wait or exit for lack of its input.
    const status = error.cause.reason === 'threw' ? EXIT.badInput : EXIT.different;
    throw new Failure(status, [error.message, ...adviceToUseCommand(error.build)].join('\n'));
  });
  const asked = [...(loadedJobs ? inWrittenOrder(loadedJobs).map(([name]) => ({ name })) : []), ...calls];
  const jobs = given ? solverJobs(all.loaded, given) : chooseJobs(all.loaded, asked, flags);
  return { ...raceHost, ...all, flags, jobs, module: loadedJobs?.code };
}
