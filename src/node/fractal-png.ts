// A 1-bit PNG of an image far larger than memory: draw a band, pack it, hand it to zlib, and reuse the band.

import { overLimit } from '../base/checks.js';
import { checkedView, fractalPainter, type Painter, wholeWindow } from '../fractal/render.js';
import { type FractalOptions, LIMITS, type RulebookLike, type Whole, type Window, type WindowLike } from '../index.js';
import { scaleOf } from '../pictures/picture.js';
import { checkJob, type JobOptions } from './job.js';
import { encodePng } from './png.js';
import { writeWholeFile } from './whole-file.js';

export interface FractalPngOptions extends FractalOptions, JobOptions {
  /** A part of the image; the default is all of it. */
  window?: WindowLike | undefined;
  /** The width of a pixel in the file. */
  scale?: Whole | undefined;
}

const BAND_PIXELS = 2 ** 21;

/** Lit pixels white on black. */
export async function writeFractalPng(
  path: string,
  rulebook: RulebookLike,
  iterations: Whole,
  options?: FractalPngOptions,
): Promise<void> {
  checkJob(options);
  await writeWholeFile(path, encodeFractal(rulebook, iterations, options), options?.signal);
}

/** It has read all of its arguments by the time that it returns. */
export function encodeFractal(
  rulebook: RulebookLike,
  iterations: Whole,
  options?: FractalPngOptions,
): AsyncGenerator<Uint8Array> {
  const scale = scaleOf(options);
  const window =
    options?.window === undefined ? wholeWindow(iterations, options) : checkedView(iterations, options.window, options);
  const [width, height] = [window.width * scale, window.height * scale];
  const instead = 'take a window of it (--window), an overview (--overview) or a smaller scale';
  if (width * height > LIMITS.pngPixels) {
    throw overLimit(`a PNG of iteration ${iterations} this large`, '2^35 pixels', instead);
  }
  if (Math.max(width, height) > LIMITS.pngSide) {
    throw overLimit(`a PNG of ${width}×${height}`, '2^24 pixels on a side', instead);
  }
  const lines = scanlines(fractalPainter(rulebook, iterations, options), window, {
    signal: options?.signal,
    onProgress: options?.onProgress,
    scale,
  });
  return encodePng({ width, height, bitDepth: 1, effort: 1 }, lines);
}

function* scanlines(
  paint: Painter,
  window: Window,
  { scale, signal, onProgress }: JobOptions & { scale: number },
): Generator<Uint8Array> {
  const { width, height } = window;
  const lineBytes = 1 + Math.ceil((width * scale) / 8);
  const bandRows = Math.min(height, Math.ceil(BAND_PIXELS / (width * scale * scale)));
  // Packing reads whole bytes' worth of pixels, so a little past the last row.
  const band = new Uint8Array(bandRows * width + 8);
  const view = new DataView(band.buffer);

  for (let top = 0; top < height; top += bandRows) {
    signal?.throwIfAborted();
    const rows = Math.min(bandRows, height - top);
    paint({ ...window, y: window.y + BigInt(top), height: rows }, band.subarray(0, rows * width));
    const lines = new Uint8Array(rows * lineBytes);
    for (let row = 0; row < rows; row++) {
      const line = lines.subarray(row * lineBytes + 1, (row + 1) * lineBytes);
      if (scale === 1) pack(view, row * width, line);
      else packScaled(band.subarray(row * width, (row + 1) * width), scale, line);
      line[line.length - 1] &= 0xff00 >> ((width * scale) % 8 || 8);
    }
    if (scale === 1) yield lines;
    else yield* repeated(lines, lineBytes, scale);
    onProgress?.((top + rows) / height);
  }
}

/** One multiplication gathers four bytes' low bits, the first byte's highest. */
function pack(pixels: DataView, start: number, line: Uint8Array): void {
  for (let byte = 0, at = start; byte < line.length; byte++, at += 8) {
    const eight = (pixels.getInt32(at, true) << 4) | pixels.getInt32(at + 4, true);
    line[byte] = Math.imul(eight, 0x08040201) >>> 24;
  }
}

function packScaled(pixels: Uint8Array, scale: number, line: Uint8Array): void {
  for (let x = 0, bit = 0; x < pixels.length; x++) {
    for (const end = bit + scale; bit < end; bit++) line[bit >> 3] |= pixels[x] << (7 - (bit & 7));
  }
}

/** Each line some times over, in pieces of about a band. */
function* repeated(lines: Uint8Array, lineBytes: number, times: number): Generator<Uint8Array> {
  const total = (lines.length / lineBytes) * times;
  const pieceLines = Math.ceil(BAND_PIXELS / 8 / lineBytes);
  for (let first = 0; first < total; first += pieceLines) {
    const piece = new Uint8Array(Math.min(pieceLines, total - first) * lineBytes);
    for (let at = 0, line = first; at < piece.length; at += lineBytes, line++) {
      const from = Math.floor(line / times) * lineBytes;
      piece.set(lines.subarray(from, from + lineBytes), at);
    }
    yield piece;
  }
}
