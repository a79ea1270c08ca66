import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { evolution, evolve, render, renderWindow } from '../../src/index.js';
import { writeFractalPng, writeGif, writePng } from '../../src/node/index.js';
import { flatFrames, fractalFrames, imagePicture, levelFrames } from '../../src/pictures/index.js';
import { decodePng, imageOf } from '../support/decode.js';
import { expectSame, expectUntouched } from '../support/expect.js';
import { scratchFile } from '../support/process.js';
import { LAYOUT, REFERENCE, RULEBOOK, range, seededImage, TWO_RULES } from '../support/samples.js';

describe('a PNG of the fractal', () => {
  async function written(iterations, options) {
    const path = scratchFile('out.png');
    await writeFractalPng(path, RULEBOOK, iterations, options);
    const decoded = decodePng(path);
    expect([decoded.depth, decoded.isGreyscale]).toEqual([1, true]);
    return imageOf(decoded);
  }
  const scaled = (image, scale) => {
    const { palette: _, ...larger } = imagePicture(image, { scale });
    return larger;
  };

  it.each([0, 1, 5, 10, 18])('has the pixels of the reference at iteration %i', async (iterations) => {
    expectSame(await written(iterations), render(RULEBOOK, iterations, REFERENCE));
  });

  it('has them in windows of every width around a byte', async () => {
    for (const width of range(1, 17)) {
      const window = { x: 10n ** 30n, y: 5n, width, height: 3 };
      expectSame(await written(300, { window }), renderWindow(RULEBOOK, 300, window, REFERENCE), `width ${width}`);
    }
  });

  it.each([2, 3, 8, 95])('has them at scale %i, from another start', async (scale) => {
    const start = seededImage(10, 1);
    expectSame(await written(2, { scale, start }), scaled(render(RULEBOOK, 2, { ...REFERENCE, start }), scale));
  });
});

describe('a file appears whole or not at all', () => {
  async function expectCleanFailure(write, failure) {
    const path = scratchFile('out', 'earlier');
    await expect(write(path)).rejects.toThrow(failure);
    expectUntouched(path);
  }

  it('when a rule is missing', () => expectCleanFailure((path) => writeFractalPng(path, TWO_RULES, 3), 'no rule'));

  it('when it is aborted half way', () => {
    const controller = new AbortController();
    const onProgress = (share) => share > 0.5 && controller.abort(new Error('enough'));
    return expectCleanFailure(
      (path) => writeFractalPng(path, RULEBOOK, 21, { signal: controller.signal, onProgress }),
      'enough',
    );
  });

  it('when the frames fail half way', () => {
    function* frames() {
      yield* flatFrames(0);
      throw new Error('no more');
    }
    return expectCleanFailure((path) => writeGif(path, frames()), 'no more');
  });

  it('when the frames never end', () => {
    function* frames() {
      for (;;) yield { ...imagePicture(seededImage(2, 1)), delay: 10 };
    }
    return expectCleanFailure((path) => writeGif(path, frames()), '1000 frames');
  });
});

describe('what a caller changes after the call is not written', () => {
  async function bytesOf(write) {
    const path = scratchFile('out');
    await write(path);
    return readFileSync(path);
  }
  const newFrame = () => structuredClone({ ...imagePicture(seededImage(9, 1)), delay: 10 });
  const spoil = ({ pixels, palette }) => {
    pixels.fill(0);
    palette?.[0].fill(99);
  };

  it.each([
    [
      'a window and a start',
      () => ({ window: { x: 0, y: 0, width: 9, height: 9 }, start: seededImage(4, 1), scale: 1 }),
      (path, options) => writeFractalPng(path, RULEBOOK, 6, options),
      (options) => {
        options.window.x = options.scale = 5;
        spoil(options.start);
      },
    ],
    ['a picture', newFrame, writePng, spoil],
    ['frames', () => [newFrame(), newFrame()], writeGif, (frames) => spoil(frames.pop())],
  ])('for %s', async (_, make, write, change) => {
    const changed = await bytesOf((path) => {
      const argument = make();
      const written = write(path, argument);
      change(argument);
      return written;
    });
    expectSame(changed, await bytesOf((path) => write(path, make())));
  });

  it('and neither are the stray fields of a frame', async () => {
    const stray = { ...newFrame(), transparent: true, repeat: -1, dispose: 2, first: false };
    expectSame(await bytesOf((path) => writeGif(path, [stray])), await bytesOf((path) => writeGif(path, [newFrame()])));
  });
});

it.each([
  ['fractalFrames', () => seededImage(4, 1), (start) => fractalFrames(RULEBOOK, 2, { start }), 'pixels'],
  ['levelFrames', () => evolve(LAYOUT, 2), (start) => levelFrames(start, 2), 'layouts'],
  ['evolution', () => evolve(LAYOUT, 2), (start) => evolution(start, 2), 'layouts'],
])('%s has read its start before its first item is asked for', (_, make, call, field) => {
  const start = make();
  const items = call(start);
  start[field].fill(0);
  expectSame([...items], [...call(make())]);
});
