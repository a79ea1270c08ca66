// Getting to any minute of the recursive bugs: at once where that fits in a frame, and otherwise by way of a worker.
//
// The scene moves to a far minute only when the levels for it are there. So while a run is under way, and after it is
// cancelled, the page shows the last minute that it had, whole and under its own number.

import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { untilNextChoice } from '../state/choice.js';
import type { Scene, Update } from '../state/scene.js';
import { dropTask, forgetTask, startTask, taskOf } from '../work/store.js';
import type { Task } from '../work/tasks.js';
import { CHART_MINUTES, horizonFor, latestBefore, type Moment, momentAtOnce, shortOf, shownDepth } from './moments.js';

/** The minutes that the charts span, and that the slider spans at least. A step changes neither. */
export interface Spans {
  readonly charts: number;
  readonly slider: number;
}

/** A jump also fits the spans to its minute. */
interface Goal {
  readonly minute: number;
  readonly isJump: boolean;
}

interface State {
  /** What the workers have reached, the newest first. */
  readonly reached: readonly Moment[];
  readonly lastShown?: Moment;
  /** The far minute that was last asked for, unless it has been reached or overruled. */
  readonly goal?: Goal | undefined;
  readonly spans?: Spans | undefined;
}

export interface Timeline {
  readonly known: readonly Moment[];
  readonly farRun: (Goal & { readonly task: Task<unknown> }) | undefined;
  readonly spans: Spans;
  /** A run goes on from wherever an earlier one had got to. */
  goTo(minute: number, isJump?: boolean): void;
  setSpans(spans: Spans): void;
  dismissFarRun(): void;
}

const MOST_MOMENTS = 8;

/** It belongs to the page and not to the view, so that a run goes on across views. */
export function useTimeline({ layout, minute }: Scene, update: Update): Timeline {
  const [state, setState] = useState<State>({ reached: [] });
  const change = (fields: Partial<State>): void => setState((now) => ({ ...now, ...fields }));
  const { reached, lastShown, goal } = state;
  const known = useMemo(() => (lastShown ? [...reached, lastShown] : reached), [reached, lastShown]);
  const keyOf = (of: number): string => `${layout} ${of}`;
  const task = goal && taskOf('levels', keyOf(goal.minute));

  // While a jump is under way, the spans are those of its end. They are kept only if it arrives.
  const kept = state.spans ?? { charts: horizonFor(minute), slider: 0 };
  const underWay = task?.status === 'running' ? goal : undefined;
  const charts = underWay?.isJump ? horizonFor(underWay.minute) : kept.charts;
  const spans = { charts, slider: Math.max(charts, kept.slider, horizonFor(underWay?.minute ?? minute)) };

  function dismissFarRun(): void {
    dropTask('levels');
    change({ goal: undefined });
  }
  useLayoutEffect(() =>
    untilNextChoice(() => {
      dismissFarRun();
      change({ spans: undefined });
    }, 'layout'),
  );

  function goTo(to: number, isJump = false): void {
    // A depth beyond this minute's levels is shown at their edge. It must not come back when the levels grow.
    const shown = momentAtOnce(known, layout, minute)?.levels;
    if (shown) update((now) => ({ depth: shownDepth(shown, now.depth) }));
    const arrive = (): void => {
      dismissFarRun();
      if (isJump) change({ spans: { charts: horizonFor(to), slider: 0 } });
      update({ minute: to });
    };
    // Charts that were cancelled for this span are wanted again.
    const chartsKey = keyOf(Math.min(horizonFor(to), CHART_MINUTES));
    if (isJump && taskOf('charts', chartsKey)?.status === 'cancelled') forgetTask('charts', chartsKey);
    if (!isJump) setState((now) => ({ ...now, spans: now.spans ?? kept }));
    const moment = momentAtOnce(known, layout, to);
    if (moment) {
      change({ lastShown: moment });
      arrive();
      return;
    }
    const from = latestBefore(known, layout, to);
    const others = reached.slice(0, MOST_MOMENTS - 1);
    change({ goal: { minute: to, isJump } });
    startTask(
      'levels',
      keyOf(to),
      { start: from.levels, minutes: Math.max(0, shortOf(to) - from.minute) },
      ({ status, result }) => {
        if (result)
          change({ reached: [{ layout, minute: from.minute + result.minute, levels: result.levels }, ...others] });
        if (status === 'done') arrive();
      },
    );
  }

  const setSpans = (to: Spans): void => change({ spans: to });
  return { known, farRun: goal && task && { ...goal, task }, spans, goTo, setSpans, dismissFarRun };
}
