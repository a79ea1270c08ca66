import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { grouped } from '../../src/common/numbers.js';
import { PUZZLE_MINUTES } from '../../src/common/puzzles.js';
import { type Levels, LIMITS } from '../../src/index.js';
import { BugsAnswers } from '../parts/bugs-answers.js';
import { Card, NumberField, Readout } from '../parts/pieces.js';
import { Player } from '../parts/player.js';
import { TaskBar } from '../parts/task-bar.js';
import type { Update } from '../state/scene.js';
import type { ViewProps } from '../state/view-props.js';
import { cancelTask } from '../work/store.js';
import { Charts } from './charts.js';
import { momentAtOnce, shownDepth } from './moments.js';
import { CENTRE, Nest } from './nest.js';
import { Strip } from './strip.js';

/** About a quarter of a second's work. A link to more waits to be started. */
const LONG_WORK_MINUTES = 50_000;

interface LevelProps {
  readonly levels: Levels;
  readonly minute: number;
  readonly depth: number;
  readonly update: Update;
  readonly children: JSX.Element;
}

function LevelCards({ levels, minute, depth: wanted, update, children }: LevelProps): JSX.Element {
  const [least, most] = [levels.minDepth - 1, levels.maxDepth + 1];
  const within = (depth: number): number => shownDepth(levels, depth);
  const depth = within(wanted);
  const tools = (
    <div class="field grow">
      <input
        type="range"
        aria-label="Depth in focus"
        min={least}
        max={most}
        value={depth}
        onInput={(event) => update({ depth: event.currentTarget.valueAsNumber })}
      />
      <NumberField
        label="Depth"
        value={Math.round(depth)}
        min={least}
        max={most}
        onCommit={(to) => update({ depth: to })}
      />
    </div>
  );
  return (
    <>
      <div class="columns">
        <Card title={`Minute ${grouped(minute)}`} tools={tools}>
          <Nest
            levels={levels}
            depth={depth}
            onZoom={(inward) => update((now) => ({ depth: within(within(now.depth) + inward) }))}
          />
        </Card>
        {children}
      </div>
      <Card title="Levels by depth" tools={<span class="hint">outer to the left, inner to the right</span>}>
        <Strip levels={levels} focus={Math.round(depth)} onPick={(to) => update({ depth: within(to) })} />
      </Card>
    </>
  );
}

export function RecursiveView({ scene: { layout, minute, depth }, update, timeline }: ViewProps): JSX.Element {
  // Only an opened link can name a minute whose levels are not there yet.
  const levels = useMemo(() => momentAtOnce(timeline.known, layout, minute)?.levels, [timeline.known, layout, minute]);
  const { farRun: run, spans } = timeline;
  const isRunning = run?.task.status === 'running';
  const goTo = (to: number): void => timeline.goTo(to);
  const jump = (to: number): void => timeline.goTo(to, true);
  const playback = useState(false);
  const [, setPlaying] = playback;
  // Playing would otherwise go on from the minute before the run.
  const hasRunStopped = run !== undefined && !isRunning;
  useLayoutEffect(() => {
    if (hasRunStopped) setPlaying(false);
  }, [hasRunStopped]);
  useEffect(() => {
    if (!levels && !run && minute < LONG_WORK_MINUTES) goTo(minute);
  });

  const value = isRunning ? run.minute : minute;
  const charts = (
    <Charts
      layout={layout}
      minute={minute}
      timeline={timeline}
      onPick={(to, pickedDepth) => {
        setPlaying(false);
        goTo(to);
        if (pickedDepth !== undefined) update({ depth: pickedDepth });
      }}
    />
  );

  return (
    <>
      <div class="readouts brief">
        <BugsAnswers layout={layout} />
        <Readout label={`Bugs at minute ${grouped(minute)}`}>{levels ? grouped(levels.bugs) : '…'}</Readout>
        <Readout label="Depths">
          {!levels ? '…' : levels.bugs === 0 ? 'none' : `${grouped(levels.minDepth)} to ${grouped(levels.maxDepth)}`}
        </Readout>
      </div>
      <Player
        playback={playback}
        unit="minute"
        value={value}
        max={LIMITS.minutes}
        slider={spans.slider}
        speeds={[1, 2, 5, 10, 30]}
        isBusy={isRunning}
        onChange={goTo}
        onJump={jump}
        onScrub={(to) => {
          // The slider must hold still under the pointer.
          timeline.setSpans(spans);
          goTo(to);
        }}
      />
      {run && (
        <TaskBar
          task={run.task}
          label={`The run to minute ${grouped(run.minute)}`}
          onCancel={() => cancelTask('levels')}
        >
          <button type="button" onClick={() => timeline.goTo(run.minute, run.isJump)}>
            Resume
          </button>
          {levels && (
            <button type="button" onClick={timeline.dismissFarRun}>
              Dismiss
            </button>
          )}
        </TaskBar>
      )}
      {((layout >> CENTRE) & 1) === 1 && (
        <p class="notice">
          The bug in the centre of your layout is left out here: the centre is not a cell, but holds the next level.
        </p>
      )}
      {levels?.bugs === 0 && <p class="notice">No bugs are left on any level, and none will come back.</p>}
      {levels ? (
        <LevelCards key={layout} levels={levels} minute={minute} depth={depth} update={update}>
          {charts}
        </LevelCards>
      ) : (
        <div class="columns">
          <Card title={`Minute ${grouped(minute)}`}>
            <div class="nest waiting">
              <p>
                {isRunning ? 'On its way.' : 'This minute takes a while to reach, and has not been worked out yet.'}
              </p>
              <div class="buttons">
                {!run && (
                  <button type="button" class="primary" onClick={() => goTo(minute)}>
                    Start
                  </button>
                )}
                <button type="button" onClick={() => jump(PUZZLE_MINUTES)}>
                  Show minute {PUZZLE_MINUTES}
                </button>
              </div>
            </div>
          </Card>
          {charts}
        </div>
      )}
    </>
  );
}
