// The levels at any minute: at once where that fits in a frame, and otherwise by way of a worker.

import { useMemo, useRef } from 'preact/hooks';
import { defaultEngine, evolve, type Layout, type Levels } from '../../src/index.js';
import { type Task, useTask } from '../work/use-task.js';

export interface Moment {
  readonly layout: Layout;
  readonly minute: number;
  readonly levels: Levels;
}

/** The level-steps that take a few milliseconds. */
const FRAME_WORK = { wasm: 3e7, reference: 1e5 };

/** About a quarter of a second's work; a link to more opens paused. */
const LONG_WORK_MINUTES = 50_000;

const workBetween = (from: number, to: number): number => ((to - from) * (to + from)) / 2;

/** While the task runs, `moment` is the last one that was ready. */
export function useLevels(layout: Layout, minute: number): { moment: Moment; task: Task<Levels> } {
  const budget = FRAME_WORK[defaultEngine()];
  const origin = useMemo((): Moment => ({ layout, minute: 0, levels: evolve(layout, 0) }), [layout]);
  const checkpoint = useRef(origin);
  const lastReady = useRef(origin);

  const plan = useMemo(() => {
    const from =
      checkpoint.current.layout === origin.layout && checkpoint.current.minute <= minute ? checkpoint.current : origin;
    if (workBetween(from.minute, minute) <= budget) return { from, target: minute, input: undefined };
    // The worker stops a little short, so that stepping back from there is instant too.
    const target = minute - Math.floor(budget / minute / 2);
    return { from, target, input: { start: from.levels, minutes: target - from.minute } };
  }, [origin, minute, budget]);
  const task = useTask('levels', plan.input, minute >= LONG_WORK_MINUTES);

  const moment = useMemo(() => {
    if (task.result) checkpoint.current = { layout, minute: plan.target, levels: task.result };
    else if (plan.input) return lastReady.current;
    const from = task.result ? checkpoint.current : plan.from;
    lastReady.current = { layout, minute, levels: evolve(from.levels, minute - from.minute) };
    return lastReady.current;
  }, [layout, minute, plan, task.result]);
  return { moment, task };
}
