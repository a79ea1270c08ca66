// File operations that fail only for a moment.

import { setTimeout } from 'node:timers/promises';

const RETRY_MILLISECONDS = 2;
const BUSY_MILLISECONDS = process.platform === 'win32' ? 3000 : 500;

export async function retryWhile<Result>(
  codes: readonly string[],
  attempt: () => Promise<Result>,
  { signal, milliseconds = Number.POSITIVE_INFINITY }: { signal?: AbortSignal | undefined; milliseconds?: number } = {},
): Promise<Result> {
  const deadline = performance.now() + milliseconds;
  while (true) {
    signal?.throwIfAborted();
    try {
      return await attempt();
    } catch (error) {
      if (performance.now() >= deadline || !codes.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    }
    await setTimeout(RETRY_MILLISECONDS);
  }
}

/** Windows gives these errors while a virus scanner holds a file, or while a folder is being deleted. */
export const retryWhileBusy = <Result>(attempt: () => Promise<Result>): Promise<Result> =>
  retryWhile(['EPERM', 'EBUSY', 'EACCES'], attempt, { milliseconds: BUSY_MILLISECONDS });
