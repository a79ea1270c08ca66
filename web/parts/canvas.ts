// What drawing on a canvas needs from the page: its size, the screen's resolution and the colours of the theme.

import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { redraw } from '../state/redraw.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function useSize(ref: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const measure = (): void => {
      const [width, height] = [element.clientWidth, element.clientHeight];
      setSize((now) => (now.width === width && now.height === height ? now : { width, height }));
    };
    measure();
    // A frame later: drawing may change the layout, which an observer must not do.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref]);
  return size;
}

/** Screen pixels for each CSS pixel. The ratio changes when the window moves to another screen. */
export function usePixelRatio(): number {
  const ratio = devicePixelRatio;
  useEffect(() => {
    const resolution = matchMedia(`(resolution: ${ratio}dppx)`);
    resolution.addEventListener('change', redraw);
    return () => resolution.removeEventListener('change', redraw);
  }, [ratio]);
  return ratio;
}

const COLOURS = [
  'off',
  'on',
  'mid',
  'accent',
  'quiet',
  'line',
  'sunken',
  'kind-0',
  'kind-1',
  'kind-2',
  'kind-3',
  'kind-4',
  'kind-5',
] as const;

/** Each as `#rrggbb`. */
export type Theme = Readonly<Record<(typeof COLOURS)[number], string>>;

function readTheme(): Theme {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`).trim()])) as Theme;
}

export function useTheme(): Theme {
  const [theme, setTheme] = useState(readTheme);
  useEffect(() => {
    const dark = matchMedia('(prefers-color-scheme: dark)');
    const reread = (): void => setTheme(readTheme());
    dark.addEventListener('change', reread);
    return () => dark.removeEventListener('change', reread);
  }, []);
  return theme;
}

/** 256 shades from the first colour to the last, each as the four bytes of a pixel. */
export function ramp(colours: readonly string[]): Uint32Array {
  const stops = colours.map((colour) => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16)));
  const bytes = new Uint8ClampedArray(4 * 256).fill(255);
  for (let shade = 0; shade < 256; shade++) {
    const position = (shade / 255) * (stops.length - 1);
    const stop = Math.min(Math.floor(position), stops.length - 2);
    bytes.set(
      stops[stop].map((from, channel) => from + (position - stop) * (stops[stop + 1][channel] - from)),
      4 * shade,
    );
  }
  return new Uint32Array(bytes.buffer);
}

/** A source of memory that is kept from frame to frame: a fresh megapixel costs more than drawing it. */
export function reusedBuffer(): (bytes: number) => ArrayBuffer {
  let buffer = new ArrayBuffer(0);
  return (bytes) => {
    if (buffer.byteLength < bytes) buffer = new ArrayBuffer(2 * bytes);
    return buffer;
  };
}

/** Setting a canvas's size, even to the same, gives it fresh memory. */
export function resize(canvas: HTMLCanvasElement, { width, height }: Size): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

const pixelBuffer = reusedBuffer();

/** Makes the canvas as large as the data, and gives each value from 0 to `most` its shade. */
export function paintShades(
  canvas: HTMLCanvasElement,
  size: Size,
  values: ArrayLike<number>,
  shades: Uint32Array,
  most = 1,
): void {
  const area = size.width * size.height;
  const pixels = new Uint32Array(pixelBuffer(4 * area), 0, area);
  const scale = 255 / most;
  for (let index = 0; index < area; index++) pixels[index] = shades[(values[index] * scale + 0.5) | 0];
  resize(canvas, size);
  canvas
    .getContext('2d')
    ?.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer, 0, 4 * area), size.width), 0, 0);
}
