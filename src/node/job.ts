import { checkCallback, checkOptions, invalid } from '../base/checks.js';

/** What every long job takes. */
export interface JobOptions {
  /** An abort rejects the job with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Gets the share of the work done, from 0 to 1. */
  onProgress?: ((share: number) => void) | undefined;
}

export function checkJob(options?: JobOptions): void {
  checkOptions(options);
  const { signal, onProgress } = options ?? {};
  checkCallback('onProgress', onProgress);
  if (signal !== undefined && !(signal instanceof AbortSignal)) throw invalid('signal', 'an AbortSignal', signal);
  signal?.throwIfAborted();
}
