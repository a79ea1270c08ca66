// Where the map is looking, and the controls that go with that. Its height never depends on the place.

import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { grouped } from '../../src/common/numbers.js';
import type { Size } from '../parts/canvas.js';
import { Card, CopyButton } from '../parts/pieces.js';
import type { Update } from '../state/scene.js';
import { type Aim, deepestZoom, ONE, sizeExponent, WHOLE_IMAGE, zoomedTo } from './camera.js';
import { KindKey } from './kind-key.js';
import { finestPlacement, pixelOpacity, type Subject } from './layers.js';
import { useMapDrawing } from './map.js';

const INSET: Size = { width: 128, height: 128 };

/** 3^exponent, which may be far beyond a double. */
function PowerOfThree({ exponent }: { exponent: number }): JSX.Element {
  const digits = exponent * Math.log10(3);
  if (digits < 7) return <>{grouped(Number((3 ** exponent).toFixed(digits < 1 ? 1 : 0)))}</>;
  return (
    <>
      {(10 ** (digits % 1)).toFixed(1)} × 10<sup>{Math.floor(digits)}</sup>
    </>
  );
}

/** A position in percent, down to the digits that a small pan changes. Of many digits, the middle ones are left out. */
function percentOf(position: bigint, zoom: number): string {
  const decimals = 2 + Math.floor(zoom * Math.log10(3));
  const digits = String((position * 10n ** BigInt(decimals + 2) + ONE / 2n) / ONE).padStart(decimals + 1, '0');
  const [whole, fraction] = [digits.slice(0, -decimals), digits.slice(-decimals)];
  return `${whole}.${decimals > 6 ? `${fraction[0]}…${fraction.slice(-4)}` : fraction}%`;
}

/** The options that make the command draw the finest layer in view. The screen blends that with coarser ones. */
function optionsFor(subject: Subject, view: Size): string {
  const { cells, window } = finestPlacement(subject, view);
  const overview =
    pixelOpacity(subject, view) > 0 ? '' : ` --overview ${cells}${subject.stretch ? ' --stretch' : ''} --png view.png`;
  return `--iterations ${subject.iteration} --window ${window.x},${window.y},${window.width},${window.height}${overview}`;
}

/** `opacity` is that of the pixels, which fade in over the view from afar. */
function showingOf(opacity: number, byKind: boolean): string {
  if (opacity >= 0.5) return opacity === 1 ? 'single pixels' : 'mostly pixels';
  if (opacity > 0) return `${byKind ? 'kinds' : 'lit share'}, and faint pixels`;
  return byKind ? 'kinds of block' : 'the share of lit pixels';
}

interface Props {
  readonly subject: Subject;
  readonly view: Size;
  readonly update: Update;
  readonly aim: Aim;
  onSave(): void;
}

export function Position({ subject, view, update, aim, onSave }: Props): JSX.Element {
  const { camera, iteration, stretch, byKind } = subject;
  const inset = useRef<HTMLCanvasElement>(null);
  useMapDrawing(inset, { ...subject, camera: WHOLE_IMAGE }, INSET);
  const [x, y] = [camera.x, camera.y].map((position) => Number((position * 10n ** 6n) / ONE) / 10 ** 4);
  const zoomTo = (zoom: number): void => aim((shown) => zoomedTo(shown, zoom, iteration));
  // The browser's own step is a hundredth of the slider, which deep down is a zoom by tens of thousands.
  const stepZoom = (event: KeyboardEvent): void => {
    const step = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 }[event.key];
    if (!step || event.shiftKey || event.altKey) return;
    event.preventDefault();
    zoomTo(camera.zoom + step / 4);
  };
  const opacity = view.width > 0 ? pixelOpacity(subject, view) : 0;
  const isPixels = opacity === 1;
  const gives = isPixels ? '' : opacity > 0 ? ': the pixels alone' : ': lit share, finest grid only';
  const shading = byKind ? 'kinds' : stretch ? 'stretched' : 'density';

  return (
    <Card title="In view">
      <div class="whereabouts">
        <div
          class="inset"
          style={{ '--x': `${x}%`, '--y': `${y}%`, '--size': `${100 / 3 ** Math.min(9, camera.zoom)}%` }}
        >
          <canvas ref={inset} role="img" aria-label="The whole image, with the part in view marked" />
        </div>
        <dl class="position">
          <dt>Centre</dt>
          <dd>
            {percentOf(camera.x, camera.zoom)} across, <br />
            {percentOf(camera.y, camera.zoom)} down
          </dd>
          <dt>Zoom</dt>
          <dd>
            × <PowerOfThree exponent={camera.zoom} />
          </dd>
          <dt>Across</dt>
          <dd>
            <PowerOfThree exponent={sizeExponent(iteration) - camera.zoom} /> pixels
          </dd>
          <dt>Showing</dt>
          <dd>{showingOf(opacity, byKind)}</dd>
        </dl>
      </div>
      <label class="field">
        Zoom
        <input
          type="range"
          min={0}
          max={deepestZoom(iteration)}
          step="any"
          value={camera.zoom}
          onInput={(event) => zoomTo(event.currentTarget.valueAsNumber)}
          onKeyDown={stepZoom}
        />
      </label>
      <label class="field">
        From afar
        <select
          value={shading}
          onChange={({ currentTarget: { value } }) =>
            update({ byKind: value === 'kinds', stretch: value !== 'density' })
          }
        >
          <option value="kinds">a colour for each kind of block</option>
          <option value="stretched">lit share, at full contrast</option>
          <option value="density">lit share, at true contrast</option>
        </select>
      </label>
      <div class="buttons">
        <button type="button" onClick={() => zoomTo(0)}>
          Whole image
        </button>
        <button type="button" onClick={() => zoomTo(deepestZoom(iteration) - 1.5)}>
          Single pixels
        </button>
        <button type="button" onClick={onSave}>
          Save as PNG
        </button>
      </div>
      <CopyButton label={`Copy --window${gives}`} text={() => optionsFor(subject, view)} />
      <p class="hint">
        Drag to pan; scroll or double-click to zoom. Or use <kbd>+</kbd> <kbd>−</kbd>, and <kbd>Shift</kbd> with the
        arrows.
      </p>
      <KindKey rulebook={subject.rulebook} iteration={iteration} isInUse={byKind && !isPixels} />
    </Card>
  );
}
