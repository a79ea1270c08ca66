// Finds how a runtime can load each build. JavaScript that it can load runs as it is, and anything else is bundled.

import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { EXIT, Failure } from '../../src/shell/failure.js';
import type { FileHost } from '../hosts/process.js';
import { NoResult, type Session, withSession } from '../hosts/session.js';
import { adviceOnError } from './advice.js';
import { type Build, isExtra, originOf } from './build.js';
import { BundleError, type Bundling, bundle } from './bundle.js';
import type { Arities, RaceMethods } from './child/methods.js';
import type { Code, Script } from './entry.js';
import { describeDropped } from './judge/wording.js';
import { glueOf, needsBundler } from './scripts.js';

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

const IF_UNDEFINED = 'Each file is loaded alone, so it must define or import all that it uses.';

export class LoadFailure extends Failure {
  constructor(
    readonly build: Build,
    override readonly cause: NoResult | BundleError,
  ) {
    const why = cause instanceof NoResult && cause.reason !== 'threw' ? `it ${cause.message}` : cause.message;
    const steps = adviceOnError(build, cause);
    const lacksName = steps.length === 0 && cause.message.includes('ReferenceError');
    const lines = [
      `${build.id} could not be loaded: ${why.replace(/^fails with /, '')}`,
      ...(lacksName ? [IF_UNDEFINED] : steps),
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
  const { path, assets = [] } = bundling ? await bundle(build, bundling) : { path: build.path };
  return {
    kind: 'script',
    url: host.urlOf(path),
    glue: glueOf(build),
    library: build.kind === 'portable' ? host.urlOf(build.library) : undefined,
    ...(host.isBrowser
      ? { assets: assets.map((asset) => [basename(asset), host.urlOf(asset)] as const) }
      : { base: host.urlOf(build.path) }),
  };
}

const isScript = ({ kind }: Build): boolean => kind === 'script' || kind === 'portable';

/** Tries one way after another in a fresh child, from the one that changes least. */
async function loadFirst(build: Build, raceHost: RaceHost, jobs?: Script, mustBundle = false): Promise<LoadedBuild> {
  const { host } = raceHost;
  const bundlings: Bundling[] = host.isBrowser ? ['for a browser'] : ['own files', 'packages too'];
  const isBundled = mustBundle || host.isBrowser || needsBundler(build);
  const errors: (NoResult | BundleError)[] = [];
  for (const bundling of !isScript(build) ? [undefined] : isBundled ? bundlings : [undefined, ...bundlings]) {
    try {
      const code = await codeOf(build, bundling, host);
      return { build, code, bundling, arities: await inChild(raceHost, (call) => call('arities', code, jobs)) };
    } catch (error) {
      // Without the bundler, the runtime's own complaint comes first.
      if (error instanceof Failure && errors.length > 0)
        error.message = `${new LoadFailure(build, errors[0]).message}\n${error.message}`;
      if (!(error instanceof NoResult || error instanceof BundleError)) throw error;
      errors.push(error);
      if (error instanceof NoResult && error.reason === 'late') break;
    }
  }
  // That the runtime lacks what a bundler has is no news, so the first bundle's error says most.
  throw new LoadFailure(build, errors[isBundled ? 0 : 1] ?? errors[0]);
}

export async function loadJobs(build: Build, raceHost: RaceHost): Promise<LoadedBuild & { readonly code: Script }> {
  return (await loadFirst(build, raceHost)) as LoadedBuild & { code: Script };
}

export interface LoadedBuilds {
  readonly loaded: readonly LoadedBuild[];
  /** What a reader of any job should know. */
  readonly notes: readonly string[];
}

export async function loadBuilds(builds: readonly Build[], raceHost: RaceHost, jobs?: Script): Promise<LoadedBuilds> {
  const found: LoadedBuild[] = [];
  const notes: string[] = [];
  for (const build of builds) {
    try {
      found.push(await loadFirst(build, raceHost, jobs));
    } catch (error) {
      if (!isExtra(build) || !(error instanceof Failure)) throw error;
      const { message } = error instanceof LoadFailure ? error.cause : error;
      notes.push(
        describeDropped(
          { ...build, origin: originOf(build) },
          message.replace(/^(?!fails |gave |ran )/, 'fails with ').split('\n')[0],
        ),
      );
    }
  }
  if (!found.some(({ bundling }) => bundling)) return { loaded: found, notes };

  // Bundling can change a time, so if one script needs it, all get it.
  const loaded: LoadedBuild[] = [];
  for (const each of found) {
    const isDone = each.bundling || !isScript(each.build);
    loaded.push(isDone ? each : await loadFirst(each.build, raceHost, jobs, true).catch(() => each));
  }
  const unbundled = loaded.flatMap(({ build, bundling }) => (isScript(build) && !bundling ? build.id : []));
  const needy = found.find(({ bundling }) => bundling)?.build.file;
  const except = unbundled.length > 0 ? ` except ${unbundled.join(' and ')}, which does not run bundled` : '';
  const why = raceHost.host.isBrowser ? 'a browser' : needy;
  return {
    loaded,
    notes: [...notes, `Every script row is bundled${except && `,${except}`}, since ${why} needs that.`],
  };
}
