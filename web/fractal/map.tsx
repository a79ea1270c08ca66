// The image as a map, to pan and zoom.

import type { JSX, RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type Size, usePixelRatio, useTheme } from '../parts/canvas.js';
import { useKeys } from '../parts/keys.js';
import { type Motion, useZoom } from '../parts/use-zoom.js';
import { type Aim, deepestZoom, moved } from './camera.js';
import { drawMap } from './draw.js';
import type { Subject } from './layers.js';

const PAN_STEP = 80;
const ZOOM_FACTOR = Math.sqrt(3);

/** Draws at the next frame, and only the last of what is asked for before it. */
export function useMapDrawing(
  canvas: RefObject<HTMLCanvasElement | null>,
  { rulebook, iteration, camera, stretch, byKind }: Subject,
  view: Size,
): void {
  const theme = useTheme();
  const pixelRatio = usePixelRatio();
  useEffect(() => {
    const request = requestAnimationFrame(() => {
      if (canvas.current && view.width > 0 && view.height > 0)
        drawMap(canvas.current, { rulebook, iteration, camera, stretch, byKind }, view, theme, pixelRatio);
    });
    return () => cancelAnimationFrame(request);
  }, [canvas, rulebook, iteration, camera, stretch, byKind, view, theme, pixelRatio]);
}

interface Props {
  readonly subject: Subject;
  readonly view: Size;
  readonly frame: RefObject<HTMLDivElement | null>;
  readonly aim: Aim;
}

export function FractalMap({ subject, view, frame, aim }: Props): JSX.Element {
  const { iteration, camera } = subject;
  const canvas = useRef<HTMLCanvasElement>(null);
  useMapDrawing(canvas, subject, view);

  const move = (motion: Motion): void => aim((shown) => moved(shown, motion, view, iteration));
  const zoomBy = (factor: number, x = view.width / 2, y = view.height / 2): void =>
    move({ factor, x: x * (1 - factor), y: y * (1 - factor) });
  const pan = (x: number, y: number) => (): void => move({ factor: 1, x: x * PAN_STEP, y: y * PAN_STEP });
  const [zoomIn, zoomOut] = [ZOOM_FACTOR, 1 / ZOOM_FACTOR].map((factor) => (): void => zoomBy(factor));
  const [canZoomIn, canZoomOut] = [camera.zoom < deepestZoom(iteration), camera.zoom > 0];
  useZoom(canvas, move, { canZoomIn, canZoomOut, canDrag: canZoomOut });
  useKeys({
    '+': zoomIn,
    '=': zoomIn,
    '-': zoomOut,
    'Shift+ArrowLeft': pan(1, 0),
    'Shift+ArrowRight': pan(-1, 0),
    'Shift+ArrowUp': pan(0, 1),
    'Shift+ArrowDown': pan(0, -1),
  });

  return (
    <div class={canZoomOut ? 'map zoomed' : 'map'} ref={frame}>
      <canvas
        ref={canvas}
        tabIndex={0}
        aria-label="The image. Plus and minus zoom; Shift with an arrow pans."
        onDblClick={(event) => zoomBy(event.shiftKey ? 1 / 3 : 3, event.offsetX, event.offsetY)}
      />
      <div class="zoom-buttons">
        <button type="button" class="icon" aria-label="Zoom in" aria-disabled={!canZoomIn} onClick={zoomIn}>
          +
        </button>
        <button type="button" class="icon" aria-label="Zoom out" aria-disabled={!canZoomOut} onClick={zoomOut}>
          −
        </button>
      </div>
    </div>
  );
}
