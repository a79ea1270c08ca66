// Runs that share a file take turns. The lock is a folder beside the file, with a folder in it that is named for its
// owner. An owner writes its draft in there, so whoever takes over a stale lock also takes that draft away: a run that
// was paused and has lost its lock has nothing left to save.

import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, rm, rmdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { destinationOf } from './destination.js';
import { retryWhileBusy } from './retry.js';

export interface LockOptions {
  signal?: AbortSignal | undefined;
  /** Gets the path of the lock, when a run has to wait for it. */
  onLocked?: ((lock: string) => void) | undefined;
}

/** Another run's usual save. So short a wait is not reported, and an abort does not end it: the abort's save needs it. */
const BRIEF_MILLISECONDS = 500;
/** Many times what the largest save takes. One owner that stays so long was killed or paused. */
const STALE_MILLISECONDS = 10_000;

/** For errors that only mean that another run was quicker. */
function unless(...codes: string[]): (error: NodeJS.ErrnoException) => undefined {
  return (error) => {
    if (!codes.includes(error.code ?? '')) throw error;
  };
}

/** Removes these owners and no others, and then the lock if it is empty. */
async function evict(lock: string, owners: readonly string[]): Promise<void> {
  for (const owner of owners)
    await retryWhileBusy(() => rm(join(lock, owner), { recursive: true, force: true })).catch(unless('ENOTEMPTY'));
  await retryWhileBusy(() => rmdir(lock)).catch(unless('ENOENT', 'ENOTEMPTY', 'EEXIST'));
}

const ownersOf = async (lock: string): Promise<string[]> =>
  (await retryWhileBusy(() => readdir(lock)).catch(unless('ENOENT'))) ?? [];

/** A run owns the lock if it finds itself alone in there. Of two that enter at once, at least one sees the other. */
async function enter(lock: string, owner: string): Promise<boolean> {
  const made = (folder: string, ...codes: string[]): Promise<unknown> =>
    retryWhileBusy(() => mkdir(folder)).then(() => true, unless(...codes));
  if (!(await made(lock, 'EEXIST')) || !(await made(join(lock, owner), 'EEXIST', 'ENOENT'))) return false;
  if (String(await ownersOf(lock)) === owner) return true;
  await evict(lock, [owner]);
  return false;
}

async function acquire(lock: string, owner: string, { signal, onLocked }: LockOptions): Promise<void> {
  const start = performance.now();
  let seen = { owners: '', since: start };
  for (let isReported = false; !(await enter(lock, owner)); await setTimeout(1 + 4 * Math.random())) {
    const [owners, now] = [await ownersOf(lock), performance.now()];
    if (now - start > BRIEF_MILLISECONDS) {
      signal?.throwIfAborted();
      if (!isReported) onLocked?.(lock);
      isReported = true;
    }
    if (String(owners) !== seen.owners) seen = { owners: String(owners), since: now };
    else if (now - seen.since > STALE_MILLISECONDS) await evict(lock, owners);
  }
}

/** `work` gets the folder for its draft. If it fails because the lock was taken from it, it is run again. */
export async function withLock<Result>(
  name: string,
  options: LockOptions,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const { path } = await destinationOf(name);
  const lock = join(dirname(path), `.${basename(path).slice(0, 50)}.lock`);
  for (;;) {
    const owner = randomUUID();
    await acquire(lock, owner, options);
    try {
      return await work(join(lock, owner));
    } catch (error) {
      // Only the loss of the lock takes the draft or its folder away.
      const { code, path: missing = '' } = error as NodeJS.ErrnoException;
      if (code !== 'ENOENT' || !missing.startsWith(lock) || !existsSync(dirname(lock))) throw error;
    } finally {
      await evict(lock, [owner]);
    }
  }
}
