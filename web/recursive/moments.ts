// The levels at any minute: at once where that fits in a frame, and otherwise by way of a worker.
//
// The scene moves to a far minute only when the levels for it are there. So while a run is under way, and after it is
// cancelled, the page shows the last minute that it had, whole and under its own number.

import { defaultEngine, evolve, type Layout, type Levels } from '../../src/index.js';
import { untilNextChoice } from '../state/choice.js';
import { redraw } from '../state/redraw.js';
import type { Update } from '../state/scene.js';
import { dropTask, forgetTask, startTask, taskOf } from '../work/store.js';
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

/** The charts look at every level at every minute, so they cover only the start of a longer run. */
export const CHART_MINUTES = 20_000;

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

/** The far minute that was last asked for, unless it has been reached or overruled. */
let wanted: { readonly layout: Layout; readonly minute: number; readonly isJump: boolean } | undefined;

export function farRunOf(layout: Layout): { minute: number; isJump: boolean; task: Task<unknown> } | undefined {
  const task = wanted?.layout === layout ? taskOf('levels', keyOf(layout, wanted.minute)) : undefined;
  return wanted && task && { ...wanted, task };
}

export function dismissFarRun(): void {
  dropTask('levels');
  if (wanted) forgetTask('levels', keyOf(wanted.layout, wanted.minute));
  wanted = undefined;
}

/** Moves the scene to a minute, now or after a run. A run goes on from wherever an earlier one had got to. */
export function goToMinute(layout: Layout, minute: number, update: Update, isJump = false): void {
  const arrive = (): void => {
    if (isJump) rescale(layout, { span: horizonFor(minute), timeline: 0 });
    update({ minute });
  };
  dismissFarRun();
  if (levelsAtOnce(layout, minute)) {
    arrive();
    return;
  }
  const from = latestBefore(layout, minute);
  // The worker stops a little short, so that stepping back from there is instant too.
  const target = Math.max(from.minute, minute - Math.floor(FRAME_WORK[defaultEngine()] / minute / 2));
  let soFar: Moment | undefined;
  wanted = { layout, minute, isJump };
  untilNextChoice(dismissFarRun, 'layout');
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
      dismissFarRun();
      arrive();
    },
  );
}

/** The next of 200, 500, 1,000, 2,000 and so on. */
export function horizonFor(minute: number): number {
  const least = Math.max(PUZZLE_MINUTES, minute);
  const decade = 10 ** Math.floor(Math.log10(least));
  return decade * ([1, 2, 5].find((step) => step * decade >= least) ?? 10);
}

/** The minutes that the charts span, and that the timeline spans at least. A step changes neither. */
interface Scale {
  readonly span: number;
  readonly timeline: number;
}

let scale: (Scale & { readonly layout: Layout }) | undefined;

function forgetScale(): void {
  scale = undefined;
}

/** While a jump is under way, the scale is that of its end. It is kept only if the jump arrives. */
export function scaleOf(layout: Layout, minute: number): Scale {
  if (scale?.layout !== layout) scale = { layout, span: horizonFor(minute), timeline: 0 };
  untilNextChoice(forgetScale, 'layout');
  const run = farRunOf(layout);
  const isUnderWay = run?.task.status === 'running';
  const span = isUnderWay && run.isJump ? horizonFor(run.minute) : scale.span;
  return { span, timeline: Math.max(span, scale.timeline, horizonFor(isUnderWay ? run.minute : minute)) };
}

export function rescale(layout: Layout, to: Scale): void {
  scale = { layout, ...to };
  redraw();
}

/** Goes to a minute and fits the scale to it. Charts that were cancelled for that scale are wanted again. */
export function jumpToMinute(layout: Layout, minute: number, update: Update): void {
  const charts = keyOf(layout, Math.min(horizonFor(minute), CHART_MINUTES));
  if (taskOf('charts', charts)?.status === 'cancelled') forgetTask('charts', charts);
  goToMinute(layout, minute, update, true);
}
