// A file appears whole or not at all.
//
// The libraries for this, write-file-atomic and atomically, take the whole content at once, and a PNG can be gigabytes.

import { createReadStream, write, writeSync } from 'node:fs';
import { chmod, chown, constants, type FileHandle, open, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { checkWritable, type Destination, destinationOf } from './destination.js';
import { retryWhile, retryWhileBusy } from './retry.js';

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** With these a file can be written, but not replaced: its folder is not ours, or it is mounted on its own. */
const CANNOT_REPLACE = ['EACCES', 'EPERM', 'EROFS', 'EBUSY', 'EXDEV'];

/** A pipe takes so many bytes whole or not at all. After a partial write, Deno reports only that the pipe is full. */
const PIPE_PIECE = 512;

/**
 * Writes a draft and renames it at the end, so a failure or an abort leaves any earlier file untouched. With a
 * `draftFolder`, the file is replaced by a rename from there or not at all.
 */
export async function writeWholeFile(
  name: string,
  chunks: Chunks,
  signal?: AbortSignal,
  draftFolder?: string,
): Promise<void> {
  const destination = await destinationOf(name);
  await checkWritable(destination);
  const { path, earlier, descriptor } = destination;
  if (earlier && (!earlier.isFile() || descriptor !== undefined)) return writeStream(destination, chunks, signal);

  const orIfIrreplaceable =
    <Result>(otherwise: () => Promise<Result>) =>
    (error: NodeJS.ErrnoException): Promise<Result> => {
      if (earlier && !draftFolder && CANNOT_REPLACE.includes(error.code ?? '')) return otherwise();
      throw error;
    };
  let draft = join(
    draftFolder ?? dirname(path),
    `.${basename(path).slice(0, 50)}.${Math.random().toString(36).slice(2)}.part`,
  );
  const file = await open(draft, 'wx', earlier ? 0o600 : 0o666).catch(
    orIfIrreplaceable(() => {
      draft = join(tmpdir(), basename(draft));
      return open(draft, 'wx', 0o600);
    }),
  );
  try {
    await fill(file, chunks, signal);
    signal?.throwIfAborted();
    if (earlier) {
      // Each may be refused on its own: only the superuser can give a file away, and some mounts have no modes.
      await chown(draft, -1, earlier.gid).catch(() => undefined);
      await chmod(draft, earlier.mode).catch(() => undefined);
      await chown(draft, earlier.uid, -1).catch(() => undefined);
    }
    await retryWhileBusy(() => rename(draft, path)).catch(
      orIfIrreplaceable(async () => fill(await open(path, 'r+'), createReadStream(draft))),
    );
  } finally {
    await rm(draft, { force: true });
  }
}

/** Gives a file this content, and closes it. */
async function fill(file: FileHandle, chunks: Chunks, signal?: AbortSignal): Promise<void> {
  try {
    await file.truncate(await writeChunks(file.fd, chunks, signal));
    // Or a power cut soon after the rename could leave an empty file in place of the earlier one.
    await file.sync();
  } finally {
    await file.close();
  }
}

/** A device, a pipe or an open descriptor is written to where it stands. */
async function writeStream(
  { path, earlier, descriptor }: Destination,
  chunks: Chunks,
  signal?: AbortSignal,
): Promise<void> {
  const isPipe = earlier?.isFIFO();
  if (descriptor !== undefined && !isPipe) {
    await writeChunks(descriptor, chunks, signal);
    return;
  }
  // A blocking call would wait for the pipe's reader where no abort can reach it.
  const file = isPipe
    ? await retryWhile(['ENXIO'], () => open(path, constants.O_WRONLY | constants.O_NONBLOCK), { signal })
    : await open(path, 'w');
  await writeChunks(file.fd, chunks, signal, isPipe).finally(() => file.close());
}

/** Returns the number of bytes. */
async function writeChunks(descriptor: number, chunks: Chunks, signal?: AbortSignal, isPipe = false): Promise<number> {
  const writeSome = async (rest: Uint8Array): Promise<number> =>
    isPipe
      ? writeSync(descriptor, rest.subarray(0, PIPE_PIECE))
      : (await promisify(write)(descriptor, rest)).bytesWritten;
  let bytes = 0;
  for await (const chunk of chunks) {
    for (let done = 0; done < chunk.length; )
      done += await retryWhile(['EAGAIN'], () => writeSome(chunk.subarray(done)), { signal });
    bytes += chunk.length;
  }
  return bytes;
}
