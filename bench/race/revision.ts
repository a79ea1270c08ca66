// --base: a copy of the whole project as it was at a git revision, in the run's temporary folder. Git gets an index of
// its own there, so nothing in the repository changes.

import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, realpathSync, statSync, symlinkSync } from 'node:fs';
import { dirname, isAbsolute, join, parse, relative, sep } from 'node:path';
import { printable } from '../../src/base/wording.js';
import { EXIT, Failure } from '../../src/shell/failure.js';
import { inScratch, scratchFolder } from '../hosts/clean-up.js';
import type { UserFile } from './build.js';

function git(cwd: string, args: readonly string[], env = {}): { output: string; complaint: string | undefined } {
  const options = { cwd, env: { ...process.env, ...env }, encoding: 'utf8', maxBuffer: 2 ** 30 } as const;
  const { error, status, stdout, stderr } = spawnSync('git', ['-c', 'core.splitIndex=false', ...args], options);
  if (error) throw new Failure(EXIT.machineFailed, `--base needs git, which could not be run: ${error.message}`);
  return { output: stdout.replace(/\n$/, ''), complaint: status === 0 ? undefined : stderr.trim() };
}

function commitOf(revision: string, top: string): string {
  const { output, complaint } = git(top, [
    'rev-parse',
    '--verify',
    '--quiet',
    '--end-of-options',
    `${revision}^{commit}`,
  ]);
  if (complaint === undefined) return output;
  const why =
    git(top, ['rev-parse', '--is-shallow-repository']).output === 'true'
      ? 'this is a shallow clone, and it does not have that revision. Fetch it, as with git fetch --unshallow'
      : 'git knows no such revision';
  throw new Failure(EXIT.badInput, `--base ${revision}: ${why}`);
}

/**
 * Gives a folder of the copy the packages that are installed in the same folder of the working tree. A workspace
 * package is a link into the project, so its link leads into the copy.
 */
function linkPackages(modules: string, top: string, copyOf: (path: string) => string): void {
  if (!statSync(modules, { throwIfNoEntry: false })?.isDirectory()) return;
  mkdirSync(copyOf(modules), { recursive: true });
  for (const name of readdirSync(modules)) {
    const path = join(modules, name);
    if (name.startsWith('@')) linkPackages(path, top, copyOf);
    else if (existsSync(path) && !existsSync(copyOf(path))) {
      const real = realpathSync(path);
      const within = relative(top, real);
      const isWorkspace =
        !isAbsolute(within) && !within.split(sep).some((each) => ['..', 'node_modules'].includes(each));
      if (statSync(real).isDirectory()) symlinkSync(isWorkspace ? copyOf(real) : real, copyOf(path), 'junction');
    }
  }
}

const foldersAbove = (path: string): string[] =>
  dirname(path) === path ? [] : [dirname(path), ...foldersAbove(dirname(path))];

export function fileAtRevision({ file, path: given }: UserFile, revision: string): UserFile {
  const path = realpathSync(given);
  const found = git(dirname(path), ['rev-parse', '--show-toplevel']);
  if (found.complaint !== undefined)
    throw new Failure(
      EXIT.badInput,
      `--base: ${file} is not in a git repository that can be read (${found.complaint})`,
    );
  const top = realpathSync(found.output);
  const commit = commitOf(revision, top);

  const folder = inScratch(() => scratchFolder('base'));
  // The copy has the whole path, since packages may be installed above the repository too.
  const copyOf = (original: string): string => join(folder, 'files', original.slice(parse(original).root.length));
  const env = { GIT_INDEX_FILE: join(folder, 'index') };
  for (const args of [
    ['read-tree', commit],
    ['checkout-index', '--all', `--prefix=${copyOf(top)}/`],
  ]) {
    const { complaint } = git(top, args, env);
    if (complaint !== undefined) throw new Failure(EXIT.machineFailed, `--base ${revision}: ${complaint}`);
  }
  if (!existsSync(copyOf(path)))
    throw new Failure(EXIT.badInput, `--base ${revision}: ${relative(top, path)} did not exist at that revision`);

  const manifests = git(top, ['ls-files', '-z', '*package.json'], env).output.split('\0').filter(Boolean);
  const owners = new Set([...foldersAbove(path), ...manifests.map((each) => dirname(join(top, each)))]);
  for (const owner of owners) inScratch(() => linkPackages(join(owner, 'node_modules'), top, copyOf));
  return { file: `${file} at ${printable(revision)}`, path: copyOf(path) };
}
