import { describe, expect, it } from 'vitest';
import { enhance, imageSize, parseRulebook, render, renderWindow } from '../../src/index.js';
import { errorOf, expectSame } from '../support/expect.js';
import {
  canSplit,
  ENGINES,
  REFERENCE,
  RULEBOOK,
  range,
  seededImage,
  seededRulebook,
  WASM,
} from '../support/samples.js';

describe('the wasm gives the image of the reference', () => {
  it('for one iteration at every size up to 100', () => {
    for (const size of range(2, 100).filter(canSplit)) {
      const [rulebook, image] = [seededRulebook(size), seededImage(size, size)];
      expectSame(enhance(rulebook, image, WASM), enhance(rulebook, image, REFERENCE), `size ${size}`);
    }
  });

  it('for one iteration where an image starts to need two bands, and many', () => {
    for (const size of [...range(118, 142), 510, 512, 514, 729, 1023].filter(canSplit)) {
      const image = seededImage(size, size);
      expectSame(enhance(RULEBOOK, image, WASM), enhance(RULEBOOK, image, REFERENCE), `size ${size}`);
    }
  });

  it('for pixels that start in the middle of their buffer', () => {
    const image = { width: 33, height: 33, pixels: seededImage(40, 1).pixels.subarray(7, 7 + 33 * 33) };
    expectSame(enhance(RULEBOOK, image, WASM), enhance(RULEBOOK, image, REFERENCE));
  });

  const windows = (iterations, list) => {
    for (const window of list) {
      const [wasm, reference] = ENGINES.map((engine) => renderWindow(RULEBOOK, iterations, window, { engine }));
      expectSame(wasm, reference, `${window.width}×${window.height} at ${window.x}, ${window.y}`);
    }
  };

  it.each([6, 7, 8, 9, 10, 11, 12, 13, 14])('for every offset within a patch at iteration %i', (iterations) => {
    const size = Number(imageSize(iterations));
    const offsets = range(0, Math.min(110, size - 3));
    windows(
      iterations,
      offsets.map((at) => ({ x: BigInt(at), y: BigInt(at), width: Math.min(size - at, 3 + 2 * at), height: 3 })),
    );
  });

  it.each([39, 40, 41])('for every width that a patch can be cut to at iteration %i', (iterations) => {
    // Sixteen rows of an odd width start at every alignment.
    const cutTo = (width) => [0n, 1n].map((x) => ({ x: 324n + x, y: 5n, width: width + Number(x), height: 16 }));
    windows(iterations, range(1, 110).flatMap(cutTo));
  });

  const band = 256 * 1024;

  it.each([
    [39, 81],
    [40, 108],
    [41, 54],
  ])('for bands drawn over one another at iteration %i, in patches of %i', (iterations, patch) => {
    // On both sides of the widths where a band holds two rows of patches, and one; and tall enough for a second lap.
    const widths = [2, 1].flatMap((rows) => [0, 1].map((more) => Math.floor(band / patch / rows) + more));
    windows(
      iterations,
      widths.map((width) => ({ x: 1001n, y: 80n, width, height: Math.ceil((10.5 * band) / width) })),
    );
  });

  it.each([0, 1, 2, 3, 6, 7, 8])(
    'for many bands of small patches, from a large start, at iteration %i',
    (iterations) => {
      const start = seededImage(iterations < 6 ? 999 : 111, iterations);
      const [wasm, reference] = ENGINES.map((engine) => render(RULEBOOK, iterations, { start, engine }));
      expectSame(wasm, reference);
    },
  );

  it('for other patches in the same places as the call before', () => {
    for (const seed of range(1, 6)) {
      const rulebook = seededRulebook(seed);
      expectSame(render(rulebook, 9, WASM), render(rulebook, 9, REFERENCE), `seed ${seed}`);
    }
  });

  it.each([39, 40, 41])('for windows around the size of a band at iteration %i', (iterations) => {
    const sizes = [
      ...range(band - 1, band + 1).map((width) => [width, 2]),
      [2 * band + 5, 1],
      [1, band + 1],
      [512, 513],
    ];
    windows(
      iterations,
      sizes.map(([width, height]) => ({ x: 1001n, y: 80n, width, height })),
    );
  });
});

describe.each(ENGINES)('the %s engine checks its input as it reads', (engine) => {
  it.each([2, 3, 15, 34])('and finds a pixel that is neither 0 nor 1 anywhere in an image of size %i', (size) => {
    for (const index of range(0, size * size - 1)) {
      const image = seededImage(size, 1);
      image.pixels[index] = 1 << (1 + (index % 7));
      expect(errorOf(() => enhance(RULEBOOK, image, { engine })).message).toContain(`pixels[${index}]`);
    }
  });

  const onlyLit = parseRulebook('##/## => ###/###/###\n###/###/### => ####/####/####/####');
  const allLit = (size) => ({ width: size, height: size, pixels: new Uint8Array(size * size).fill(1) });

  it.each([2, 3, 15, 34])('and finds a block without a rule anywhere in an image of size %i', (size) => {
    for (const index of range(0, size * size - 1)) {
      const image = allLit(size);
      image.pixels[index] = 0;
      expect(errorOf(() => enhance(onlyLit, image, { engine })).code).toBe('missing-rule');
    }
  });

  it('but takes nothing beyond the end of a row for a block', () => {
    for (const size of range(2, 70).filter(canSplit)) {
      expect(enhance(onlyLit, allLit(size), { engine }).pixels).not.toContain(0);
    }
  });

  it('and writes nothing outside `into`', () => {
    const buffer = new Uint8Array(81 * 81 + 400).fill(9);
    render(RULEBOOK, 9, { engine, into: buffer.subarray(200, -200) });
    expect([buffer.lastIndexOf(9, 6000), buffer.indexOf(9, 200)]).toEqual([199, 200 + 81 * 81]);
  });
});

describe.each(ENGINES)('enhance with `into` on the %s engine', (engine) => {
  it('fills that array, and nothing beside it', () => {
    for (const size of [2, 3, 15, 32, 34, 140, 141]) {
      const image = seededImage(size, size);
      const expected = enhance(RULEBOOK, image, REFERENCE);
      const buffer = new Uint8Array(expected.pixels.length + 100).fill(9);
      const into = buffer.subarray(51, -49);
      const result = enhance(RULEBOOK, image, { engine, into });
      expectSame(result, expected, `size ${size}`);
      expect(result.pixels).toBe(into);
      expect(buffer.filter((byte) => byte === 9)).toHaveLength(100);
    }
  });

  it.each([new Uint8Array(15), new Uint8Array(17), new Uint16Array(16), Array(16), null])('refuses %o', (into) => {
    expect(errorOf(() => enhance(RULEBOOK, seededImage(3, 1), { engine, into })).code).toBe('invalid-argument');
  });

  it('refuses an array that shares even one byte with the image, and takes one that only touches it', () => {
    const buffer = new Uint8Array(41);
    const image = { width: 3, height: 3, pixels: buffer.subarray(16, 25) };
    const from = (first) => () => enhance(RULEBOOK, image, { engine, into: buffer.subarray(first, first + 16) });
    for (const first of range(1, 24)) expect(errorOf(from(first)).code).toBe('invalid-argument');
    for (const first of [0, 25]) expectSame(from(first)(), enhance(RULEBOOK, image, REFERENCE));
  });
});
