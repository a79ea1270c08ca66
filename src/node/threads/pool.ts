// The worker threads of one run.

import { Worker } from 'node:worker_threads';
import workerScript from 'script:worker';
import type { Stage } from '../../bugs/schedule.js';
import { DeepgridError, type EngineName } from '../../index.js';

/** What a worker is sent. The counters are shared memory. */
export interface Assignment {
  readonly stage: Stage;
  readonly thread: number;
  /** The number of the next tile to be taken. */
  readonly nextTile: Int32Array;
  /** For each thread, the number of the tile that it is at. */
  readonly currentTiles: Int32Array;
}

/** V8 would reserve hundreds of MB of address space for each worker's code, and end the process if it could not. */
const CODE_RANGE_MB = 16;

export class WorkerPool {
  /** Whether the pool failed because a worker never got as far as being ready. */
  couldNotStart = false;
  private readonly workers: Worker[] = [];
  private waitingFor = 0;
  private pending: { resolve(): void; reject(reason: unknown): void } | undefined;
  private failure: { reason: unknown } | undefined;

  /** Resolves when each worker has said that its engine is ready. */
  start(threads: number, engine: EngineName): Promise<void> {
    return this.replies(threads, () => {
      let isReady = false;
      const died = (cause: string): void => {
        this.couldNotStart ||= !isReady && !this.failure;
        this.fail(new DeepgridError('worker-failed', `a worker thread ${cause}`));
      };
      try {
        const worker = new Worker(workerScript, {
          eval: true,
          // A worker would inherit flags such as --input-type, and die of them.
          execArgv: [],
          workerData: engine,
          resourceLimits: { codeRangeSizeMb: CODE_RANGE_MB },
        });
        worker.on('message', () => {
          isReady = true;
          if (--this.waitingFor === 0) this.pending?.resolve();
        });
        worker.on('error', (error) => died(`failed: ${error.message}`));
        worker.on('exit', (code) => died(`stopped with exit code ${code}`));
        this.workers.push(worker);
      } catch (error) {
        died(`could not start: ${error instanceof Error ? error.message : error}`);
      }
    });
  }

  /** Resolves when every tile of the stage is stepped. */
  step(stage: Stage): Promise<void> {
    const [nextTile, currentTiles] = [1, stage.threads].map(
      (count) => new Int32Array(new SharedArrayBuffer(4 * count)),
    );
    // Until a thread has taken a tile, it holds up no other.
    currentTiles.fill(2 ** 31 - 1);
    return this.replies(stage.threads, (thread) =>
      this.workers[thread].postMessage({ stage, thread, nextTile, currentTiles } satisfies Assignment),
    );
  }

  /** Rejects the call in progress and every later one. */
  fail(reason: unknown): void {
    this.failure ??= { reason };
    this.pending?.reject(this.failure.reason);
  }

  async close(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }

  private replies(threads: number, ask: (thread: number) => void): Promise<void> {
    if (this.failure) return Promise.reject(this.failure.reason);
    return new Promise((resolve, reject) => {
      this.pending = { resolve, reject };
      this.waitingFor = threads;
      for (let thread = 0; thread < threads; thread++) ask(thread);
    });
  }
}
