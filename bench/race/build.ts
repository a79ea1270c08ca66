// A user's files, and the ways to run each: its builds. Every build is one row of a race.

import { readFileSync, statSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { printable } from '../../src/base/wording.js';
import { causeOf, EXIT, Failure } from '../../src/shell/failure.js';
import type { Row } from '../timing/result.js';
import type { CompilerSettings } from './entry.js';
import type { Origin } from './judge/sample.js';

export interface UserFile {
  /** The file's name in reports. */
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
  /** The compiler's arguments that make the same bytes in the working folder, apart from `--bindings`. */
  readonly args: readonly string[];
  /** Where those arguments put the wasm and its bindings, without an extension. */
  readonly output: string;
  /** The flags that deepgrid added to the project's own. */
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

/** The shortest end of a path that no other path ends in. */
function distinctEnd(path: string, others: readonly string[]): string {
  const endOf = (each: string, parts: number): string => each.split(sep).slice(-parts).join('/');
  let parts = 1;
  while (others.some((other) => other !== path && endOf(other, parts) === endOf(path, parts))) parts++;
  return endOf(path, parts);
}

/** A file is named by as much of its path as tells it from the other files. A file that is given twice counts once. */
export function userFiles(givenPaths: readonly string[], reservedNames: readonly string[] = []): UserFile[] {
  const paths = new Map(givenPaths.map((given) => [resolve(given), given]));
  return Array.from(paths, ([path, given]) => {
    try {
      if (statSync(path).isDirectory()) throw Object.assign(new Error(), { code: 'EISDIR' });
    } catch (error) {
      throw new Failure(EXIT.badInput, `${given}: ${causeOf(error)}`);
    }
    return { file: printable(distinctEnd(path, [...paths.keys(), ...reservedNames])), path };
  });
}

export function asGiven({ file, path }: UserFile): Build {
  if (path.endsWith('.wasm')) return { kind: 'binary', id: file, file, path, source: '' };
  const source = readFileSync(path, 'utf8');
  if (/\.x?html?$/i.test(path))
    throw new Failure(EXIT.badInput, `${file} is an HTML page. Copy its functions into a .js file, and race that.`);
  return { kind: 'script', id: file, file, path, source };
}

/** A build is compared with the plainer build of the same source. A source's first build is compared with `first`. */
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
