// The worker threads of one run.

import { Worker } from 'node:worker_threads';
import { DeepgridError } from '../../index.js';
import { packageFile } from '../package-files.js';
import { IDLE, type Shift } from './shift.js';

export class Crew {
  private readonly workers: Worker[] = [];
  private waitingFor = 0;
  private current: { resolve(rounds: number): void; reject(reason: unknown): void } | undefined;
  private failure: { reason: unknown } | undefined;

  hire(count: number): void {
    while (this.workers.length < count) {
      // A worker would inherit flags such as --input-type, and die of them.
      const worker = new Worker(packageFile('dist', 'bugs-worker.js'), { execArgv: [] });
      const died = (cause: string): void => this.fail(new DeepgridError('worker-failed', `a worker thread ${cause}`));
      worker.on('message', (rounds: number) => --this.waitingFor === 0 && this.current?.resolve(rounds));
      worker.on('error', (error) => died(`failed: ${error.message}`));
      worker.on('exit', (code) => died(`stopped with exit code ${code}`));
      this.workers.push(worker);
    }
  }

  /** Resolves with the number of rounds when every thread is done, or rejects at the first failure. */
  work(job: Omit<Shift, 'nextTile' | 'inHand'>, threads: number): Promise<number> {
    if (this.failure) return Promise.reject(this.failure.reason);
    const counters = (count: number): Int32Array => new Int32Array(new SharedArrayBuffer(4 * count));
    const shift: Shift = { ...job, nextTile: counters(1), inHand: counters(threads).fill(IDLE) };
    return new Promise((resolve, reject) => {
      this.current = { resolve, reject };
      this.waitingFor = threads;
      for (let thread = 0; thread < threads; thread++) this.workers[thread].postMessage({ shift, thread });
    });
  }

  /** Rejects the shift in hand and every later one. */
  fail(reason: unknown): void {
    this.failure ??= { reason };
    this.current?.reject(this.failure.reason);
  }

  async dismiss(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }
}
