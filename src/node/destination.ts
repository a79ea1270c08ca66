// What a path leads to, and whether it can be written.

import type { Stats } from 'node:fs';
import { access, constants, readlink, realpath, stat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { invalid } from '../base/checks.js';

export interface Destination {
  /** With every link followed, even one to a file that does not exist yet. */
  readonly path: string;
  /** What is there now, if anything. */
  readonly earlier: Stats | undefined;
  /** For a name such as /dev/stdout, which stands for something that the process has open. */
  readonly descriptor?: number;
}

export function checkPath(path: string): void {
  if (typeof path !== 'string' || path === '' || path.includes('\0')) throw invalid('path', 'the name of a file', path);
}

/** An error like those of `node:fs`. */
function refusal(code: string, cause: string, path: string): Error {
  return Object.assign(new Error(`${code}: ${cause}, open '${path}'`), { code, syscall: 'open', path });
}

export async function destinationOf(name: string): Promise<Destination> {
  checkPath(name);
  // This also refuses a loop of links, so the loop below ends.
  const earlier = await stat(name).catch((error) => {
    if (error.code !== 'ENOENT' || name.endsWith('/')) throw error;
    return undefined;
  });
  for (let next = name; ; ) {
    const folder = await realpath(dirname(next));
    const path = join(folder, basename(next));
    if (folder === '/dev/fd' || folder === `/proc/${process.pid}/fd`)
      return { path, earlier, descriptor: Number(basename(path)) };
    const link = await readlink(path).catch(() => undefined);
    if (link === undefined) return { path, earlier };
    next = isAbsolute(link) ? link : `${folder}/${link}`;
  }
}

/** Fails now where writing would fail later. A read-only file is refused even to the superuser. */
export async function checkWritable({ path, earlier, descriptor }: Destination): Promise<void> {
  if (earlier?.isDirectory()) throw refusal('EISDIR', 'illegal operation on a directory', path);
  if (earlier && descriptor !== undefined) return;
  if (earlier && (earlier.mode & 0o222) === 0) throw refusal('EACCES', 'permission denied', path);
  await access(earlier ? path : dirname(path), constants.W_OK);
}
