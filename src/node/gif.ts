import { setImmediate } from 'node:timers/promises';
import { GIFEncoder } from 'gifenc/dist/gifenc.esm.js';
import { checkedInteger, checkInteger, invalid, overLimit } from '../base/checks.js';
import { LIMITS } from '../index.js';
import { checkPicture, copyOfPalette, type Frame } from '../pictures/picture.js';
import { checkJob, type JobOptions } from './job.js';
import { writeWholeFile } from './whole-file.js';

/** The format has 16 bits for a side, and for a delay in hundredths of a second. */
const MAX_SIDE = 65_535;
const MAX_DELAY = 655_350;

/** Writes frames of one size as an animation that loops. An array is copied now; other frames are drawn as needed. */
export async function writeGif(
  path: string,
  frames: Iterable<Frame>,
  options?: Pick<JobOptions, 'signal'>,
): Promise<void> {
  checkJob(options);
  if (typeof frames?.[Symbol.iterator] !== 'function') throw invalid('frames', 'an iterable of frames', frames);
  await writeWholeFile(path, encodeGif(frames, options?.signal), options?.signal);
}

export function encodeGif(frames: Iterable<Frame>, signal?: AbortSignal): AsyncGenerator<Uint8Array> {
  const checked = checkedFrames(frames);
  return encodeFrames(Array.isArray(frames) ? Array.from(checked, copyOfFrame) : checked, signal);
}

/** Each frame with no other fields. */
function* checkedFrames(frames: Iterable<Frame>): Generator<Frame> {
  let first: Pick<Frame, 'width' | 'height'> | undefined;
  let count = 0;
  for (const frame of frames) {
    const name = `frames[${count}]`;
    if (++count > LIMITS.frames) throw overLimit('this animation', `${LIMITS.frames} frames`);
    checkPicture(frame, name);
    const { width, height, pixels, palette } = frame;
    first ??= { width, height };
    for (const side of ['width', 'height'] as const) {
      checkInteger(`${name}.${side}`, frame[side], 1, MAX_SIDE);
      if (frame[side] !== first[side]) throw invalid(`${name}.${side}`, `${first[side]} like the first`, frame[side]);
    }
    yield { width, height, pixels, palette, delay: checkedInteger(`${name}.delay`, frame.delay, 0, MAX_DELAY) };
  }
  if (!first) throw invalid('frames', 'at least one frame', frames);
}

function copyOfFrame(frame: Frame): Frame {
  return { ...frame, pixels: new Uint8Array(frame.pixels), palette: copyOfPalette(frame.palette) };
}

async function* encodeFrames(frames: Iterable<Frame>, signal?: AbortSignal): AsyncGenerator<Uint8Array> {
  const gif = GIFEncoder();
  for (const { pixels, width, height, palette, delay } of frames) {
    gif.writeFrame(pixels, width, height, { palette, delay });
    // Gives a signal its chance to arrive.
    await setImmediate();
    signal?.throwIfAborted();
  }
  gif.finish();
  yield gif.bytesView();
}
