// A user's files, and the ways to run each: its builds. Every build is one row of a race.

import { readFileSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { printable } from '../../src/base/wording.js';
import { causeOf, EXIT, Failure } from '../../src/shell/failure.js';
import type { Row } from '../timing/result.js';
import type { CompilerSettings } from './entry.js';
import type { Origin } from './judge/sample.js';

export interface UserFile {
  /** As the reports show it. */
  readonly file: string;
  readonly path: string;
}

interface BuildOfFile extends UserFile {
  readonly id: string;
  /** Its text, with that of the files that it imports if it is AssemblyScript. */
  readonly source: string;
}

/** JavaScript or TypeScript, or a `.wasm` file. */
interface GivenBuild extends BuildOfFile {
  readonly kind: 'script' | 'binary';
}

/** AssemblyScript, to run as JavaScript. */
export interface PortableBuild extends BuildOfFile {
  readonly kind: 'portable';
  /** The path of the compiler's portable library. */
  readonly library: string;
}

export type FasterFlag = 'unchecked' | 'minimal';

export interface CompiledBuild extends BuildOfFile, CompilerSettings {
  readonly kind: 'compiled';
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** The path of the compiler's bindings. */
  readonly bindings: string;
  /** Makes the same bytes, in the working folder. */
  readonly command: string;
  /** What we added to the flags that its project has. */
  readonly fasterFlags: readonly FasterFlag[];
  readonly hasBoundsChecks: boolean;
  /** The labels of the later builds that came out as the same bytes, and so share this row. */
  readonly copies: string[];
}

export type Build = GivenBuild | PortableBuild | CompiledBuild;

export const isCompiled = (build: Build): build is CompiledBuild => build.kind === 'compiled';
export const hasFasterFlags = (build: Build): boolean => isCompiled(build) && build.fasterFlags.length > 0;

export const originOf = (build: Build): Origin =>
  build.kind === 'portable' ? 'as JavaScript' : hasFasterFlags(build) ? 'faster flags' : 'named';

/** A build that the user did not ask for. */
export const isExtra = (build: Build): boolean => originOf(build) !== 'named';

/** A file goes by its name, or by its path where that name is taken. One that is given twice counts once. */
export function userFiles(givenPaths: readonly string[], reservedNames: readonly string[] = []): UserFile[] {
  const paths = [...new Set(givenPaths.map((given) => resolve(given)))];
  const taken = [...reservedNames, ...paths.map((path) => basename(path))];
  return paths.map((path) => {
    const given = givenPaths.find((each) => resolve(each) === path) ?? path;
    try {
      if (statSync(path).isDirectory()) throw Object.assign(new Error(), { code: 'EISDIR' });
    } catch (error) {
      throw new Failure(EXIT.badInput, `${given}: ${causeOf(error)}`);
    }
    const name = basename(path);
    const isUnique = taken.indexOf(name) === taken.lastIndexOf(name);
    return { file: printable(isUnique ? name : given === name ? `./${given}` : given), path };
  });
}

export function asGiven({ file, path }: UserFile): Build {
  if (path.endsWith('.wasm')) return { kind: 'binary', id: file, file, path, source: '' };
  const source = readFileSync(path, 'utf8');
  if (/\.x?html?$/i.test(path))
    throw new Failure(EXIT.badInput, `${file} is an HTML page. Copy its functions into a .js file, and race that.`);
  return { kind: 'script', id: file, file, path, source };
}

/** A build is a step from the plainer build of its source. The first of a source is a step from `first`. */
export function rowOf(build: Build, builds: readonly Build[], first: string): Row {
  const earlier = builds.slice(0, builds.indexOf(build));
  const plainer = earlier.findLast((each) => each.file === build.file && !hasFasterFlags(each));
  return {
    contender: build.id,
    label: isCompiled(build) && build.copies.length > 0 ? [build.id, ...build.copies].join(' = ') : undefined,
    file: build.file,
    buildsOn: plainer?.id ?? (first === build.id ? undefined : first),
  };
}
