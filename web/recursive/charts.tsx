// The two charts of a run. Their captions come from the data that they show, never from what is being waited for.

import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { grouped } from '../../src/common/numbers.js';
import type { Layout } from '../../src/index.js';
import { Card } from '../parts/pieces.js';
import { TaskBar } from '../parts/task-bar.js';
import { cancelTask, dropTask, startTask, taskOf } from '../work/store.js';
import { CHART_MINUTES, horizonFor } from './moments.js';
import { PopulationChart } from './population-chart.js';
import { SpacetimePicture } from './spacetime-picture.js';
import type { Timeline } from './use-timeline.js';

const SPANS = [CHART_MINUTES, 10_000, 5000, 2000, 1000, 500, 200];

interface Props {
  readonly layout: Layout;
  readonly minute: number;
  readonly timeline: Timeline;
  onPick(minute: number, depth?: number): void;
}

export function Charts({ layout, minute, timeline: { spans, setSpans }, onPick }: Props): JSX.Element {
  const minutes = Math.min(spans.charts, SPANS[0]);
  const taskFor = (each: number): ReturnType<typeof taskOf<'charts'>> => taskOf('charts', `${layout} ${each}`);
  const start = (): void => startTask('charts', `${layout} ${minutes}`, { layout, minutes });
  const task = taskFor(minutes);
  useEffect(() => {
    if (!task) start();
    else dropTask('charts', (key) => key === `${layout} ${minutes}`);
  });

  const data = [minutes, ...SPANS].map((each) => taskFor(each)?.result).find(Boolean);
  const shown = data?.spacetime.minutes;
  const tools = shown !== undefined && (
    <span class="hint extendable">
      minutes 0 to {grouped(shown)} {/* It keeps its room while it is hidden, so that nothing moves when it appears. */}
      <button
        type="button"
        style={{ visibility: minute > minutes && minutes < SPANS[0] ? 'visible' : 'hidden' }}
        onClick={() => setSpans({ ...spans, charts: horizonFor(minute) })}
      >
        Extend
      </button>
    </span>
  );
  return (
    <div class="stack">
      <Card title="Depth × time" tools={tools}>
        {task && (
          <TaskBar task={task} label={`Drawing ${grouped(minutes)} minutes`} onCancel={() => cancelTask('charts')}>
            <button type="button" onClick={start}>
              Start again
            </button>
          </TaskBar>
        )}
        <SpacetimePicture data={data?.spacetime} minute={minute} onPick={onPick} />
      </Card>
      <Card title="Population" tools={shown !== undefined && <span class="hint">minutes 0 to {grouped(shown)}</span>}>
        <PopulationChart populations={data?.populations} minute={minute} onPick={onPick} />
      </Card>
    </div>
  );
}
