import { createRequire } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import { checkInteger, invalid, overLimit } from '../base/checks.js';
import { LIMITS } from '../index.js';
import { checkPicture, type Frame } from '../pictures/picture.js';
import { checkJob, type JobOptions } from './job.js';
import { writeWholeFile } from './whole-file.js';

/** The format has 16 bits for a side, and for a delay in hundredths of a second. */
const MAX_SIDE = 65_535;
const MAX_DELAY = 655_350;

/** Writes frames of one size as an animation that loops. */
export async function writeGif(
  path: string,
  frames: Iterable<Frame>,
  options?: Pick<JobOptions, 'signal'>,
): Promise<void> {
  checkJob(options);
  if (typeof frames?.[Symbol.iterator] !== 'function') throw invalid('frames', 'an iterable of frames', frames);
  await writeWholeFile(path, encodeGif(frames, options?.signal), options?.signal);
}

async function* encodeGif(frames: Iterable<Frame>, signal?: AbortSignal): AsyncGenerator<Uint8Array> {
  // gifenc is CommonJS with exports that `import` cannot see.
  const gif = (createRequire(import.meta.url)('gifenc') as typeof import('gifenc')).GIFEncoder();
  let first: Frame | undefined;
  let count = 0;
  for (const frame of frames) {
    const name = `frames[${count}]`;
    if (++count > LIMITS.frames) throw overLimit('this animation', `${LIMITS.frames} frames`);
    checkPicture(frame, name);
    first ??= frame;
    for (const side of ['width', 'height'] as const) {
      checkInteger(`${name}.${side}`, frame[side], 1, MAX_SIDE);
      if (frame[side] !== first[side]) throw invalid(`${name}.${side}`, `${first[side]} like the first`, frame[side]);
    }
    checkInteger(`${name}.delay`, frame.delay, 0, MAX_DELAY);
    gif.writeFrame(frame.pixels, frame.width, frame.height, frame);
    // Gives a signal its chance to arrive.
    await setImmediate();
    signal?.throwIfAborted();
  }
  if (!first) throw invalid('frames', 'at least one frame', frames);
  gif.finish();
  yield gif.bytesView();
}
