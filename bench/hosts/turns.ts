// A child's side of a round: it warms contenders up, and gives each a turn when it is asked to.

import type { Runner } from '../timing/rounds.js';
import { type Call, warmedUp } from '../timing/sampler.js';
import { heartbeat } from './serve.js';

/** A contender that is loaded and set up, and has not been called. */
export interface Prepared<Finding = never> {
  readonly run: Call;
  /** The time that it took to load. */
  readonly loadTime?: number;
  /**
   * Makes the first call, for a contender whose first result is checked. The returned function is called after the last
   * turn.
   */
  watch?(timed: Call): Promise<() => Promise<Finding | undefined>>;
}

export type TurnMethods<Load, Finding> = {
  /** Returns the times of the loading and of the first call. With `isBrief` it makes no other call. */
  warmUp(id: string, load: Load, isBrief?: boolean): Promise<Pick<Runner, 'load' | 'firstCall'>>;
  takeTurn(id: string): Promise<number[]>;
  finish(id: string): Promise<Finding | undefined>;
};

const now = (): number => performance.now();

function cpuTime(): number {
  const usage = globalThis.process?.cpuUsage?.();
  return usage ? (usage.user + usage.system) / 1000 : 0;
}

export function turnMethods<Load, Finding = never>(
  prepare: (load: Load) => Promise<Prepared<Finding>> | Prepared<Finding>,
): TurnMethods<Load, Finding> {
  const turns = new Map<string, () => Promise<number[]>>();
  const finishes = new Map<string, (() => Promise<Finding | undefined>) | undefined>();
  // Contenders that share a heap must not pay for each other's garbage. Browsers offer no `gc`.
  const onTurn = (): void =>
    void (turns.size > 1 && (globalThis as { gc?(options: object): void }).gc?.({ type: 'minor' }));
  return {
    async warmUp(id, load, isBrief) {
      const { run, watch, loadTime } = await prepare(load);
      await heartbeat();
      let firstCall = 0;
      const timed = async (): Promise<unknown> => {
        const start = now();
        const result = await run();
        firstCall = now() - start;
        return result;
      };
      if (watch) finishes.set(id, await watch(timed));
      else await timed();
      if (!isBrief) turns.set(id, await warmedUp(run, firstCall, { now, cpuTime, onSample: heartbeat, onTurn }));
      return { load: loadTime, firstCall };
    },
    takeTurn: async (id) => (await turns.get(id)?.()) ?? [],
    finish: async (id) => finishes.get(id)?.(),
  };
}
