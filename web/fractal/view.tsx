import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { readable } from '../../bench/core/units.js';
import { countLit, DeepgridError, imageSize, type Rulebook } from '../../src/index.js';
import { Figure } from '../parts/pieces.js';
import { Player } from '../parts/player.js';
import type { ViewProps } from '../state/scene.js';
import { MAX_ITERATION } from './camera.js';
import { FractalMap } from './map.js';
import { LAST_ANIMATED_ITERATION, Steps } from './steps.js';

/** How far a rulebook goes, and for a partial one the reason. */
function reachOf(rulebook: Rulebook): { last: number; reason?: string } {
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
  if (digits.length <= 15) return <>{readable(value)}</>;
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
  const { rulebook, camera, stretch } = scene;
  const { last, reason } = useMemo(() => reachOf(rulebook), [rulebook]);
  const iteration = Math.min(scene.iteration, last);
  const lit = useMemo(() => countLit(rulebook, iteration), [rulebook, iteration]);
  const answer = (iterations: number): string =>
    iterations <= last ? String(countLit(rulebook, iterations)) : 'needs more rules';
  const isAnimated = iteration >= 1 && iteration <= LAST_ANIMATED_ITERATION;

  return (
    <>
      <div class="figures">
        <Figure label="Part 1: lit after 5" isAnswer>
          {answer(5)}
        </Figure>
        <Figure label="Part 2: lit after 18" isAnswer>
          {answer(18)}
        </Figure>
        <Figure label={`Size at iteration ${iteration}`}>
          <Huge value={imageSize(iteration)} />
        </Figure>
        <Figure label={`Lit at iteration ${iteration}`}>
          <Huge value={lit} />
        </Figure>
      </div>
      <Player
        unit="iteration"
        value={iteration}
        max={last}
        sliderMax={Math.min(last, iteration > 300 ? last : 300)}
        speeds={[0.25, 0.5, 2, 10]}
        onChange={(to) => update({ iteration: to })}
      />
      {reason && (
        <p class="notice" role="status">
          This rulebook stops at iteration {last}: there is {reason}.
        </p>
      )}
      <div class={isAnimated ? 'columns' : undefined}>
        {isAnimated && <Steps key={iteration} rulebook={rulebook} iteration={iteration} />}
        <FractalMap key="map" subject={{ rulebook, iteration, camera, stretch }} update={update} />
      </div>
    </>
  );
}
