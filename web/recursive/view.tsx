import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { readable } from '../../bench/core/units.js';
import { evolve, LIMITS } from '../../src/index.js';
import { Card, clamp, Figure } from '../parts/pieces.js';
import { Player } from '../parts/player.js';
import { TaskBar } from '../parts/task-bar.js';
import type { ViewProps } from '../state/scene.js';
import { useTask } from '../work/use-task.js';
import { Nest } from './nest.js';
import { PopulationChart } from './population-chart.js';
import { SpacetimePicture } from './spacetime-picture.js';
import { Strip } from './strip.js';
import { useLevels } from './use-levels.js';

const PUZZLE_MINUTES = 200;

/** The charts look at every level at every minute, so they cover only the start of a longer run. */
const MAX_CHART_MINUTES = 20_000;
/** Charts that take over a second; a link to these opens paused. */
const LONG_CHART_MINUTES = 10_000;

/** The end of the timeline: the next of 200, 500, 1,000, 2,000 and so on. */
function horizonFor(minute: number): number {
  const least = Math.max(PUZZLE_MINUTES, minute);
  const decade = 10 ** Math.floor(Math.log10(least));
  return decade * ([1, 2, 5].find((step) => step * decade >= least) ?? 10);
}

export function RecursiveView({ scene: { layout, minute, depth: wantedDepth }, update }: ViewProps): JSX.Element {
  const answer = useMemo(() => evolve(layout, PUZZLE_MINUTES).bugs, [layout]);
  const { moment, task } = useLevels(layout, minute);
  const { levels } = moment;

  // Only a jump shortens the timeline; scrubbing back must not move it under the pointer.
  const [horizon, setHorizon] = useState(horizonFor(minute));
  if (minute > horizon) setHorizon(horizonFor(minute));
  const chartMinutes = Math.min(horizon, MAX_CHART_MINUTES);
  const chartInput = useMemo(() => ({ layout, minutes: chartMinutes }), [layout, chartMinutes]);
  const charts = useTask('history', chartInput, chartMinutes >= LONG_CHART_MINUTES);

  const within = (depth: number): number => clamp(depth, levels.minDepth - 1, levels.maxDepth + 1);
  const depth = within(wantedDepth);
  const goTo = (to: number): void => update({ minute: to });
  const jump = (to: number): void => {
    setHorizon(horizonFor(to));
    goTo(to);
  };
  const span = <span class="hint">minutes 0 to {readable(chartMinutes)}</span>;

  return (
    <>
      <div class="figures">
        <Figure label="Part 2: bugs after 200 minutes" isAnswer>
          {answer}
        </Figure>
        <Figure label={`Bugs at minute ${readable(moment.minute)}`}>{readable(levels.bugs)}</Figure>
        <Figure label="Depths">
          {readable(levels.minDepth)} to {readable(levels.maxDepth)}
        </Figure>
      </div>
      <Player
        unit="minute"
        value={minute}
        max={LIMITS.minutes}
        sliderMax={horizon}
        speeds={[1, 2, 5, 10, 30]}
        isBusy={moment.minute !== minute}
        onChange={goTo}
        onJump={jump}
      />
      <TaskBar task={task} label={`The run to minute ${readable(minute)}`} />
      <div class="columns">
        <Card
          title="Level in level"
          tools={
            <label class="field grow">
              Depth
              <input
                type="range"
                min={levels.minDepth - 1}
                max={levels.maxDepth + 1}
                value={depth}
                onInput={(event) => update({ depth: event.currentTarget.valueAsNumber })}
              />
              <b>{Math.round(depth)}</b>
            </label>
          }
        >
          <Nest
            levels={levels}
            depth={depth}
            onZoom={(inward) => update((now) => ({ depth: within(within(now.depth) + inward) }))}
          />
        </Card>
        <div class="stack">
          <Card title="Population" tools={span}>
            <PopulationChart populations={charts.result?.populations} minute={minute} onPick={goTo} />
          </Card>
          <Card title="Depth × time" tools={span}>
            <TaskBar task={charts} label="Drawing the charts" />
            <SpacetimePicture
              data={charts.result?.spacetime}
              minute={minute}
              onPick={(to, at) => update({ minute: to, depth: at })}
            />
          </Card>
        </div>
      </div>
      <Card title="Levels by depth" tools={<span class="hint">outer to the left, inner to the right</span>}>
        <Strip levels={levels} focus={Math.round(depth)} onPick={(to) => update({ depth: within(to) })} />
      </Card>
    </>
  );
}
