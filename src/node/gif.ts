import { setImmediate } from 'node:timers/promises';
import { GIFEncoder } from 'gifenc/dist/gifenc.esm.js';
import { checkedInteger, checkInteger, invalid, overLimit } from '../base/checks.js';
import { LIMITS } from '../index.js';
import { checkPicture, copyOfPicture, type Frame } from '../pictures/picture.js';
import { checkJob, type JobOptions } from './job.js';
import { writeWholeFile } from './whole-file.js';

/** The format has 16 bits for a side, and for a delay in hundredths of a second. */
const MAX_SIDE = 65_535;
const MAX_DELAY = 655_350;

const SIDES = ['width', 'height'] as const;

/** Writes frames of one size as an animation that loops. An array is copied now; other frames are drawn as needed. */
export async function writeGif(
  path: string,
  frames: Iterable<Frame>,
  options?: Pick<JobOptions, 'signal'>,
): Promise<void> {
  checkJob(options);
  if (typeof frames?.[Symbol.iterator] !== 'function') throw invalid('frames', 'an iterable of frames', frames);
  const own = Array.isArray(frames) ? Array.from(frames, checkedFrame) : frames;
  await writeWholeFile(path, encodeGif(own, options?.signal), options?.signal);
}

/** A copy, with no other fields. */
function checkedFrame(frame: Frame, index: number): Frame {
  const name = `frames[${index}]`;
  if (index >= LIMITS.frames) throw overLimit('this animation', `${LIMITS.frames} frames`);
  checkPicture(frame, name);
  for (const side of SIDES) checkInteger(`${name}.${side}`, frame[side], 1, MAX_SIDE);
  return { ...copyOfPicture(frame), delay: checkedInteger(`${name}.delay`, frame.delay, 0, MAX_DELAY) };
}

export async function* encodeGif(frames: Iterable<Frame>, signal?: AbortSignal): AsyncGenerator<Uint8Array> {
  const gif = GIFEncoder();
  let first: Frame | undefined;
  let index = 0;
  for (const given of frames) {
    const frame = checkedFrame(given, index);
    first ??= frame;
    for (const side of SIDES) {
      if (frame[side] !== first[side])
        throw invalid(`frames[${index}].${side}`, `${first[side]} like the first`, frame[side]);
    }
    gif.writeFrame(frame.pixels, frame.width, frame.height, { palette: frame.palette, delay: frame.delay });
    index++;
    // Gives a signal its chance to arrive.
    await setImmediate();
    signal?.throwIfAborted();
  }
  if (!first) throw invalid('frames', 'at least one frame', frames);
  gif.finish();
  yield gif.bytesView();
}
