// Finds how a runtime can load each build. JavaScript that the runtime can load runs unchanged, and anything else is
// bundled.

import { readFileSync, realpathSync } from 'node:fs';
import { EXIT, Failure } from '../../src/shell/failure.js';
import { ScratchFailure } from '../hosts/clean-up.js';
import type { FileHost } from '../hosts/process.js';
import { NoResult, type Session, withSession } from '../hosts/session.js';
import { adviceOnLoad } from './advice.js';
import { type Build, isExtra, originOf } from './build.js';
import type { Bundling } from './bundle/imports.js';
import { BundleError, bundle } from './bundle/index.js';
import type { Arities, RaceMethods } from './child/methods.js';
import type { Code, Script } from './entry.js';
import { describeDropped } from './judge/wording.js';
import { glueOf, needsBundler } from './kinds.js';

/** Where users' code runs, and the seconds that one call of it may take. */
export interface RaceHost {
  readonly host: FileHost;
  readonly timeout: number;
}

export const inChild = <Result>(
  { host, timeout }: RaceHost,
  use: (call: Session<RaceMethods>) => Promise<Result>,
): Promise<Result> => withSession(host, { timeout }, use);

export interface LoadedBuild {
  readonly build: Build;
  readonly code: Code;
  readonly arities: Arities;
  readonly bundling: Bundling | undefined;
}

export class LoadFailure extends Failure {
  constructor(
    readonly build: Build,
    override readonly cause: NoResult | BundleError,
  ) {
    const why = cause instanceof NoResult && cause.reason !== 'threw' ? `it ${cause.message}` : cause.message;
    const lines = [
      `${build.id} could not be loaded: ${why.replace(/^fails with /, '')}`,
      ...adviceOnLoad(build, cause),
    ];
    super(EXIT.badInput, lines.join('\n'));
  }
}

async function codeOf(build: Build, bundling: Bundling | undefined, host: FileHost): Promise<Code> {
  if (build.kind === 'binary') return { kind: 'wasm', bytes: new Uint8Array(readFileSync(build.path)) };
  if (build.kind === 'compiled') {
    const { bytes, runtime, maximumPages, start } = build;
    return { kind: 'wasm', bytes, compiled: { runtime, maximumPages, start, bindings: host.urlOf(build.bindings) } };
  }
  const { path, files = [] } = bundling ? await bundle(build, bundling, host) : { path: build.path };
  // A browser is served a file only after `urlOf` has been called for that file.
  for (const file of files) host.urlOf(file);
  return {
    kind: 'script',
    url: host.urlOf(path),
    base: host.urlOf(realpathSync(build.path)),
    glue: glueOf(build),
    library: build.kind === 'portable' ? host.urlOf(build.library) : undefined,
  };
}

const isScript = ({ kind }: Build): boolean => kind === 'script' || kind === 'portable';

/** The ways to try, in order. Undefined stands for loading the file as it is. */
async function waysToLoad(build: Build, host: FileHost, mustBundle: boolean): Promise<(Bundling | undefined)[]> {
  if (!isScript(build)) return [undefined];
  if (host.isBrowser) return ['for a browser'];
  const bundlings: Bundling[] = ['own files', 'packages too'];
  if (mustBundle || needsBundler(build)) return bundlings;
  // Code that imports a `.wasm` file is written for a bundler. Bun would give it the file's path, and Deno would hide
  // that it runs wasm.
  const importsWasm = async (bundling: Bundling): Promise<boolean | undefined> =>
    (await bundle(build, bundling, host).catch(() => undefined))?.importsWasm;
  if (host.kind !== 'node' && (await importsWasm('packages too'))) return ['packages too', undefined];
  return [undefined, ...bundlings];
}

/** Tries one way after another, each in a fresh child. */
async function loadFirst(build: Build, raceHost: RaceHost, jobs?: Script, mustBundle = false): Promise<LoadedBuild> {
  const ways = await waysToLoad(build, raceHost.host, mustBundle);
  const errors = new Map<Bundling | undefined, NoResult | BundleError>();
  for (const bundling of ways) {
    try {
      const code = await codeOf(build, bundling, raceHost.host);
      const { arities, hasExports } = await inChild(raceHost, (call) => call('listExports', code, jobs));
      // A classic script loads, but only the bundler can export its top-level names.
      if (hasExports || bundling || bundling === ways.at(-1)) return { build, code, bundling, arities };
    } catch (error) {
      const unbundled = errors.get(undefined);
      // If the bundler is not installed, the runtime's own error comes first.
      if (error instanceof Failure && unbundled)
        error.message = `${new LoadFailure(build, unbundled).message}\n${error.message}`;
      if (!(error instanceof NoResult || error instanceof BundleError)) throw error;
      errors.set(bundling, error);
      if (error instanceof NoResult && error.reason === 'late') break;
    }
  }
  // Report the error from the first bundled attempt. The unbundled one usually says only that an import is unsupported.
  const [, cause] = [...errors].find(([bundling]) => bundling) ?? [...errors][0];
  throw new LoadFailure(build, cause);
}

export async function loadJobs(build: Build, raceHost: RaceHost): Promise<LoadedBuild & { readonly code: Script }> {
  return (await loadFirst(build, raceHost)) as LoadedBuild & { code: Script };
}

export interface LoadedBuilds {
  readonly loaded: readonly LoadedBuild[];
  /** The notes about builds that were dropped. */
  readonly notes: readonly string[];
  /** The file or runtime for whose sake the scripts are bundled. */
  readonly bundledFor: string | undefined;
}

export async function loadBuilds(builds: readonly Build[], raceHost: RaceHost, jobs?: Script): Promise<LoadedBuilds> {
  const found: LoadedBuild[] = [];
  const notes: string[] = [];
  for (const build of builds) {
    try {
      found.push(await loadFirst(build, raceHost, jobs));
    } catch (error) {
      if (!isExtra(build) || !(error instanceof Failure) || error instanceof ScratchFailure) throw error;
      const { message } = error instanceof LoadFailure ? error.cause : error;
      const cause = message.replace(/^(?!fails |gave |ran )/, 'fails with ').split('\n')[0];
      notes.push(describeDropped({ ...build, origin: originOf(build) }, cause));
    }
  }
  const needy = found.find(({ bundling }) => bundling);
  if (!needy) return { loaded: found, notes, bundledFor: undefined };

  // Bundling can change a time, so if one script needs it, all get it.
  const loaded: LoadedBuild[] = [];
  for (const each of found) {
    const isDone = each.bundling || !isScript(each.build);
    loaded.push(isDone ? each : await loadFirst(each.build, raceHost, jobs, true).catch(() => each));
  }
  return { loaded, notes, bundledFor: raceHost.host.isBrowser ? 'a browser' : needy.build.file };
}

/** The note for a job with these rows, if any of them is bundled. */
export function describeBundling(rows: readonly LoadedBuild[], bundledFor: string | undefined): string[] {
  if (!rows.some(({ bundling }) => bundling)) return [];
  const unbundled = rows.flatMap(({ build, bundling }) => (isScript(build) && !bundling ? build.id : []));
  const except =
    unbundled.length > 0 ? ` The exception is ${unbundled.join(' and ')}, which does not run bundled.` : '';
  return [`Every script is bundled, because ${bundledFor} needs a bundler.${except}`];
}
