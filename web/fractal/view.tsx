import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { grouped } from '../../src/common/numbers.js';
import { PUZZLE_ITERATIONS } from '../../src/common/puzzles.js';
import { countLit, DeepgridError, imageSize, type Rulebook } from '../../src/index.js';
import { useSize } from '../parts/canvas.js';
import { Card, download, partLabel, Readout } from '../parts/pieces.js';
import { Player } from '../parts/player.js';
import { isExample } from '../state/scene.js';
import type { ViewProps } from '../state/view-props.js';
import { type Aim, cameraAt, MAX_ITERATION } from './camera.js';
import { FractalMap } from './map.js';
import { Position } from './position.js';
import { LAST_ANIMATED_ITERATION, Steps } from './steps.js';

/** The timeline's notches: every iteration of the puzzle, and then ever longer strides. */
const NOTCHES = [
  ...new Array(19).keys(),
  21,
  24,
  27,
  30,
  36,
  45,
  60,
  75,
  99,
  150,
  210,
  300,
  450,
  600,
  999,
  1500,
  2100,
  MAX_ITERATION,
];

/** How far a rulebook goes, and for a partial one the reason. */
function lastIterationOf(rulebook: Rulebook): { last: number; reason?: string } {
  try {
    countLit(rulebook, MAX_ITERATION);
    return { last: MAX_ITERATION };
  } catch (error) {
    if (error instanceof DeepgridError && error.iteration) return { last: error.iteration - 1, reason: error.message };
    throw error;
  }
}

function Huge({ value }: { value: bigint }): JSX.Element {
  const digits = String(value);
  if (digits.length <= 15) return <>{grouped(value)}</>;
  return (
    <details>
      <summary>
        {digits.slice(0, 8)}… <small>{digits.length} digits</small>
      </summary>
      {digits}
    </details>
  );
}

export function FractalView({ scene, update }: ViewProps): JSX.Element {
  const { rulebook, stretch, byKind } = scene;
  const { last, reason } = useMemo(() => lastIterationOf(rulebook), [rulebook]);
  const iteration = Math.min(scene.iteration, last);
  const lit = useMemo(() => countLit(rulebook, iteration), [rulebook, iteration]);
  const camera = useMemo(() => cameraAt(scene.camera, iteration), [scene.camera, iteration]);
  const subject = { rulebook, iteration, camera, stretch, byKind };
  // The scene's camera may hold a deeper place of a later iteration. A control that moves nothing leaves that place alone.
  const aim: Aim = (move) =>
    update((now) => {
      const from = cameraAt(now.camera, iteration);
      const to = move(from);
      return to.zoom === from.zoom && to.x === from.x && to.y === from.y ? {} : { camera: to };
    });
  const frame = useRef<HTMLDivElement>(null);
  const view = useSize(frame);
  const save = (): void =>
    download(`deepgrid-iteration-${iteration}.png`, frame.current?.querySelector('canvas')?.toDataURL() ?? '');
  const notches = [...NOTCHES.filter((notch) => notch < last), last];
  const isAnimated = iteration >= 1 && iteration <= LAST_ANIMATED_ITERATION;
  const isOfExample = isExample(scene, 'rulebook');
  const playback = useState(false);

  return (
    <>
      <div class="readouts fixed">
        {PUZZLE_ITERATIONS.map((iterations, index) => (
          <Readout key={iterations} label={partLabel(index + 1, `lit after ${iterations}`, isOfExample)} isAnswer>
            {iterations <= last ? String(countLit(rulebook, iterations)) : 'needs more rules'}
          </Readout>
        ))}
        <Readout label={`Size at iteration ${iteration}`}>
          <Huge value={imageSize(iteration)} />
        </Readout>
        <Readout label={`Lit at iteration ${iteration}`}>
          <Huge value={lit} />
        </Readout>
      </div>
      <Player
        playback={playback}
        unit="iteration"
        value={iteration}
        max={last}
        slider={notches}
        speeds={[0.25, 0.5, 2, 10]}
        onChange={(to) => update({ iteration: to })}
      >
        {[...PUZZLE_ITERATIONS, MAX_ITERATION]
          .filter((step) => step <= last)
          .map((step) => (
            <span key={step} class="mark quiet" style={{ '--at': notches.indexOf(step) / (notches.length - 1) }}>
              {grouped(step)}
            </span>
          ))}
      </Player>
      {reason && (
        <p class="notice" role="status">
          This rulebook stops at iteration {last}: there is {reason}.
        </p>
      )}
      <div class="columns map-first">
        <Card title={`Iteration ${grouped(iteration)}`}>
          <FractalMap subject={subject} view={view} frame={frame} aim={aim} />
        </Card>
        <div class="stack">
          {isAnimated && <Steps key={iteration} rulebook={rulebook} iteration={iteration} />}
          <Position key="position" subject={subject} view={view} update={update} aim={aim} onSave={save} />
        </div>
      </div>
    </>
  );
}
