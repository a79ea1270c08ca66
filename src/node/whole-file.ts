// A file appears whole or not at all.

import { chmod, open, realpath, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { invalid } from '../base/checks.js';

type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export function checkPath(path: string): void {
  if (typeof path !== 'string' || path === '' || path.includes('\0')) throw invalid('path', 'the name of a file', path);
}

/** Writes beside the path and renames at the end, so a failure or an abort leaves any earlier file untouched. */
export async function writeWholeFile(path: string, chunks: Chunks, signal?: AbortSignal): Promise<void> {
  checkPath(path);
  const earlier = await stat(path).catch(() => undefined);
  // A device or a pipe must be written to, not replaced. A folder fails here, before any work is done.
  if (earlier && !earlier.isFile()) return writeChunks(path, 'w', chunks, signal);

  const target = earlier ? await realpath(path) : path;
  const draft = join(dirname(target), `.${basename(target).slice(0, 50)}.${Math.random().toString(36).slice(2)}.part`);
  try {
    await writeChunks(draft, 'wx', chunks, signal);
    if (earlier) await chmod(draft, earlier.mode);
    signal?.throwIfAborted();
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
}

async function writeChunks(path: string, flags: string, chunks: Chunks, signal?: AbortSignal): Promise<void> {
  const file = await open(path, flags);
  try {
    for await (const chunk of chunks) {
      signal?.throwIfAborted();
      await file.writeFile(chunk);
    }
    // Or a power cut soon after the rename could leave an empty file in place of the earlier one.
    if (flags === 'wx') await file.sync();
  } finally {
    await file.close();
  }
}
