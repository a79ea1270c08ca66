import { lstatSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { render, renderWindow } from '../../src/index.js';
import { writeFractalPng, writeGif, writePng } from '../../src/node/index.js';
import { flatFrames, imagePicture } from '../../src/pictures/index.js';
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

  it('and replaces what a link points to, not the link', async () => {
    const [target, link] = [scratchFile('target.png', 'earlier'), scratchFile('link.png')];
    symlinkSync(target, link);
    const [frame] = flatFrames(LAYOUT);
    await writePng(link, frame);
    expect([lstatSync(link).isSymbolicLink(), decodePng(target).width]).toEqual([true, frame.width]);
  });
});
