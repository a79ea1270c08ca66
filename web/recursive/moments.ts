// The levels at any minute: at once where that fits in a frame, and otherwise by way of a worker.
//
// The scene moves to a far minute only when the levels for it are there. So while a run is under way, and after it is
// cancelled, the page shows the last minute that it had, whole and under its own number.

import { defaultEngine, evolve, type Layout, type Levels } from '../../src/index.js';
import { kept } from '../state/kept.js';
import type { Update } from '../state/scene.js';
import { cancelTask, forgetTask, startTask, taskOf } from '../work/store.js';
import type { Task } from '../work/tasks.js';

interface Moment {
  readonly layout: Layout;
  readonly minute: number;
  readonly levels: Levels;
}

/** The level-steps that take a few milliseconds. */
const FRAME_WORK = { wasm: 3e7, reference: 1e5 };

const MOST_MOMENTS = 8;

export const PUZZLE_MINUTES = 200;

/** What the workers have reached, the newest first, and the last that was shown. */
let reached: readonly Moment[] = [];
let lastShown: Moment | undefined;

const workBetween = (from: number, to: number): number => (to - from) * ((to + from) / 2);

function latestBefore(layout: Layout, minute: number): Moment {
  const known = [...reached, ...(lastShown ? [lastShown] : [])].filter(
    (each) => each.layout === layout && each.minute <= minute,
  );
  return known.reduce((best, each) => (each.minute > best.minute ? each : best), {
    layout,
    minute: 0,
    levels: evolve(layout, 0),
  });
}

/** Undefined if they need a run first. */
export function levelsAtOnce(layout: Layout, minute: number): Levels | undefined {
  const from = latestBefore(layout, minute);
  if (from.minute === minute) return from.levels;
  // One step is always allowed, so that playing never stalls.
  if (minute - from.minute > 1 && workBetween(from.minute, minute) > FRAME_WORK[defaultEngine()]) return undefined;
  lastShown = { layout, minute, levels: evolve(from.levels, minute - from.minute) };
  return lastShown.levels;
}

const keyOf = (layout: Layout, minute: number): string => `${layout} ${minute}`;
const wantedMinute = (layout: Layout): [number | undefined, (minute: number) => void] =>
  kept<number | undefined>(`run of ${layout}`, undefined);

/** The run that was last asked for from this layout, unless it is done or dismissed. */
export function runOf(layout: Layout): { minute: number; task: Task<unknown> } | undefined {
  const [minute] = wantedMinute(layout);
  const task = minute === undefined ? undefined : taskOf('levels', keyOf(layout, minute));
  return task && minute !== undefined ? { minute, task } : undefined;
}

export function dismissRun(layout: Layout): void {
  const run = runOf(layout);
  if (!run) return;
  cancelTask('levels');
  forgetTask('levels', keyOf(layout, run.minute));
}

/** Moves the scene to a minute, now or after a run. A run goes on from wherever an earlier one had got to. */
export function goToMinute(layout: Layout, minute: number, update: Update): void {
  dismissRun(layout);
  if (levelsAtOnce(layout, minute)) {
    update({ minute });
    return;
  }
  const from = latestBefore(layout, minute);
  // The worker stops a little short, so that stepping back from there is instant too.
  const target = Math.max(from.minute, minute - Math.floor(FRAME_WORK[defaultEngine()] / minute / 2));
  let soFar: Moment | undefined;
  wantedMinute(layout)[1](minute);
  startTask(
    'levels',
    keyOf(layout, minute),
    { start: from.levels, minutes: target - from.minute },
    ({ status, result }) => {
      if (!result) return;
      const others = reached.filter((each) => each !== soFar);
      soFar = { layout, minute: from.minute + result.minute, levels: result.levels };
      reached = [soFar, ...others].slice(0, MOST_MOMENTS);
      if (status !== 'done') return;
      dismissRun(layout);
      update((scene) => (scene.layout === layout ? { minute } : {}));
    },
  );
}

/** The next of 200, 500, 1,000, 2,000 and so on. */
export function horizonFor(minute: number): number {
  const least = Math.max(PUZZLE_MINUTES, minute);
  const decade = 10 ** Math.floor(Math.log10(least));
  return decade * ([1, 2, 5].find((step) => step * decade >= least) ?? 10);
}

/** The minutes that the timeline and the charts span. Only a jump changes that: a step must not start the charts again. */
export function spanOf(layout: Layout, minute: number): [number, (span: number) => void] {
  return kept(`span of ${layout}`, horizonFor(minute));
}

export function showFarMinute(layout: Layout, minute: number, update: Update): void {
  spanOf(layout, minute)[1](horizonFor(minute));
  goToMinute(layout, minute, update);
}
