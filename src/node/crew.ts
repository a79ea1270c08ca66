// The worker threads of one run.

import { Worker } from 'node:worker_threads';
import { DeepgridError, type EngineName } from '../index.js';
import { packageFile } from './package-files.js';

/** One thread's part of a round. Both arrays are views of shared memory. */
export interface Share {
  /** The levels to advance, halos included. */
  readonly source: Uint32Array;
  /** Receives the levels from `source[skip]` on. `skip` is negative where new levels appear before the first. */
  readonly target: Uint32Array;
  readonly skip: number;
  readonly minutes: number;
  readonly engine: EngineName;
}

export class Crew {
  private readonly workers: Worker[] = [];
  private waitingFor = 0;
  private round: { resolve(): void; reject(reason: unknown): void } | undefined;
  private failure: { reason: unknown } | undefined;

  hire(count: number): void {
    while (this.workers.length < count) {
      // A worker would inherit flags such as --input-type, and die of them.
      const worker = new Worker(packageFile('dist', 'bugs-worker.js'), { execArgv: [] });
      const died = (cause: string): void => this.fail(new DeepgridError('worker-failed', `a worker thread ${cause}`));
      worker.on('message', () => --this.waitingFor === 0 && this.round?.resolve());
      worker.on('error', (error) => died(`failed: ${error.message}`));
      worker.on('exit', (code) => died(`stopped with exit code ${code}`));
      this.workers.push(worker);
    }
  }

  /** Settles when every share is done, or at the first failure. */
  work(shares: readonly Share[]): Promise<void> {
    if (this.failure) return Promise.reject(this.failure.reason);
    return new Promise((resolve, reject) => {
      this.round = { resolve, reject };
      this.waitingFor = shares.length;
      for (const [index, share] of shares.entries()) this.workers[index].postMessage(share);
    });
  }

  /** Rejects the round in hand and every later one. */
  fail(reason: unknown): void {
    this.failure ??= { reason };
    this.round?.reject(this.failure.reason);
  }

  async dismiss(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }
}
