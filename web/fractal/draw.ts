import { paintShades, ramp, resize, type Size, type Theme } from '../parts/canvas.js';
import { layersOf, type Subject } from './layers.js';

export const KIND_COLOURS = ['kind-0', 'kind-1', 'kind-2', 'kind-3', 'kind-4', 'kind-5'] as const;

/** A pixel for each cell of a layer, before it is scaled to the screen. */
const cells = document.createElement('canvas');

export function drawMap(
  canvas: HTMLCanvasElement,
  subject: Subject,
  view: Size,
  theme: Theme,
  pixelRatio: number,
): void {
  resize(canvas, {
    width: Math.round(view.width * pixelRatio),
    height: Math.round(view.height * pixelRatio),
  });
  const context = canvas.getContext('2d');
  if (!context) return;
  context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
  context.clearRect(0, 0, view.width, view.height);
  const [shades, kinds] = [[theme.off, theme.mid, theme.on], KIND_COLOURS.map((name) => theme[name])].map(ramp);
  for (const { window, values, isKinds, opacity, left, top, cellSize } of layersOf(subject, view)) {
    paintShades(cells, window, values, isKinds ? kinds : shades, isKinds ? KIND_COLOURS.length - 1 : 1);
    context.globalAlpha = opacity;
    // Small cells of uneven widths would shimmer; large ones should have sharp edges.
    context.imageSmoothingEnabled = cellSize * pixelRatio < 2;
    context.drawImage(cells, left, top, window.width * cellSize, window.height * cellSize);
  }
}
