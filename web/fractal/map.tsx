// The image as a map, to pan and zoom.

import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { paintShades, ramp, resize, type Size, type Theme, useSize, useTheme } from '../parts/canvas.js';
import { Card } from '../parts/pieces.js';
import { type Motion, useZoom } from '../parts/use-zoom.js';
import type { Update } from '../state/scene.js';
import { deepestZoom, moved, WHOLE_IMAGE, zoomedTo } from './camera.js';
import { type Sight, type Subject, sightOf } from './sight.js';

const PAN_STEP = 80;

/** A pixel for each cell in view, before it is scaled to the screen. */
const cells = document.createElement('canvas');

function draw(canvas: HTMLCanvasElement, sight: Sight, view: Size, theme: Theme): void {
  const { window, values, left, top, cellSize } = sight;
  paintShades(cells, window, values, ramp([theme.off, theme.mid, theme.on]));
  resize(canvas, {
    width: Math.round(view.width * devicePixelRatio),
    height: Math.round(view.height * devicePixelRatio),
  });
  const context = canvas.getContext('2d');
  if (!context) return;
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.fillStyle = theme.sunken;
  context.fillRect(0, 0, view.width, view.height);
  // Small cells of uneven widths would shimmer; large ones should have sharp edges.
  context.imageSmoothingEnabled = cellSize * devicePixelRatio < 2;
  context.drawImage(cells, left, top, window.width * cellSize, window.height * cellSize);
}

function save(canvas: HTMLCanvasElement, iteration: number): void {
  const link = document.createElement('a');
  link.href = canvas.toDataURL('image/png');
  link.download = `deepgrid-iteration-${iteration}.png`;
  link.click();
}

export function FractalMap({ subject, update }: { subject: Subject; update: Update }): JSX.Element {
  const { rulebook, iteration, stretch } = subject;
  const camera = useMemo(() => zoomedTo(subject.camera, subject.camera.zoom, iteration), [subject.camera, iteration]);
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const view = useSize(frame);
  const theme = useTheme();
  const [drawn, setDrawn] = useState<Omit<Sight, 'values'> & { milliseconds: number }>();

  useEffect(() => {
    const request = requestAnimationFrame(() => {
      if (!canvas.current || view.width === 0 || view.height === 0) return;
      const start = performance.now();
      const sight = sightOf({ rulebook, iteration, camera, stretch }, view);
      draw(canvas.current, sight, view, theme);
      setDrawn({ ...sight, milliseconds: performance.now() - start });
    });
    return () => cancelAnimationFrame(request);
  }, [rulebook, iteration, camera, stretch, view, theme]);

  const move = (motion: Motion): void =>
    update((now) => ({ camera: moved(zoomedTo(now.camera, now.camera.zoom, iteration), motion, view, iteration) }));
  const zoomTo = (zoom: number): void => update({ camera: zoomedTo(camera, zoom, iteration) });
  useZoom(frame, move);

  const onKeyDown = (event: KeyboardEvent): void => {
    const pan = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
    const zoom = { '+': 0.5, '=': 0.5, '-': -0.5 }[event.key];
    if (event.ctrlKey || event.metaKey) return;
    if (pan && event.shiftKey) move({ factor: 1, x: pan[0] * PAN_STEP, y: pan[1] * PAN_STEP });
    else if (zoom) zoomTo(camera.zoom + zoom);
    else return;
    event.preventDefault();
  };

  const tools = (
    <div class="buttons">
      <button type="button" onClick={() => update({ camera: WHOLE_IMAGE })}>
        Whole image
      </button>
      <button type="button" onClick={() => zoomTo(deepestZoom(iteration) - 1.5)}>
        Single pixels
      </button>
      <button type="button" onClick={() => canvas.current && save(canvas.current, iteration)}>
        Save as PNG
      </button>
    </div>
  );
  return (
    <Card title="Map" tools={tools}>
      <div class="map" ref={frame}>
        <canvas
          ref={canvas}
          tabIndex={0}
          aria-label="The image. Plus and minus zoom; Shift with an arrow pans."
          onKeyDown={onKeyDown}
        />
      </div>
      <div class="map-tools">
        <label class="field grow">
          Zoom
          <input
            type="range"
            min={0}
            max={deepestZoom(iteration)}
            step="any"
            value={camera.zoom}
            onInput={(event) => zoomTo(event.currentTarget.valueAsNumber)}
          />
          <b>
            3<sup>{camera.zoom.toFixed(1)}</sup>
          </b>
        </label>
        <label class="field">
          <input
            type="checkbox"
            checked={stretch}
            onChange={(event) => update({ stretch: event.currentTarget.checked })}
          />
          Stretch contrast
        </label>
      </div>
      {drawn && (
        <p class="hint position">
          {drawn.isPixels
            ? `Single pixels, from x ${drawn.window.x}, y ${drawn.window.y}.`
            : `Shaded by density, from ${stretch ? 'the emptiest kind of block to the fullest' : 'no pixel lit to all'}.`}{' '}
          Drawn in {drawn.milliseconds.toFixed(1)} ms. Drag to pan and scroll to zoom, or use <kbd>+</kbd> <kbd>−</kbd>{' '}
          and <kbd>Shift</kbd> with the arrows.
        </p>
      )}
    </Card>
  );
}
