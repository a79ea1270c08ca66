import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { countLit, enhance, imageSize, overview, render, renderWindow } from '../../src/index.js';
import { errorOf, expectSame } from '../support/expect.js';
import { cropOf, ENGINES, litIn, REFERENCE, RULEBOOK, range, seededImage, seededRulebook } from '../support/samples.js';

/** Any window within a square. */
const windowIn = (size) =>
  fc.array(fc.nat(size - 1), { minLength: 4, maxLength: 4 }).map(([x, y, width, height]) => ({
    x: BigInt(x),
    y: BigInt(y),
    width: 1 + (width % (size - x)),
    height: 1 + (height % (size - y)),
  }));

describe('a window', () => {
  it.each([
    [0, undefined],
    [4, undefined],
    [11, undefined],
    [15, undefined],
    [1, seededImage(8, 1)],
    [10, seededImage(10, 2)],
  ])('is that part of the whole image at iteration %i', (iterations, start) => {
    const whole = render(RULEBOOK, iterations, { ...REFERENCE, start });
    const property = fc.property(windowIn(whole.width), fc.constantFrom(...ENGINES), (window, engine) =>
      expectSame(renderWindow(RULEBOOK, iterations, window, { engine, start }), cropOf(whole, window)),
    );
    fc.assert(property, { numRuns: 50 });
  });

  it.each([30, 31, 32, 2999, 3000, 3001, 99_999])('enhances to the window below it at iteration %i', (iterations) => {
    const size = imageSize(iterations);
    const block = size % 2n === 0n ? 2n : 3n;
    const blocks = size / block;
    const at = (later, [column, row]) => {
      const [step, side] = [block + BigInt(later), 15 * (Number(block) + later)];
      return renderWindow(RULEBOOK, iterations + later, { x: column * step, y: row * step, width: side, height: side });
    };
    for (const place of [
      [0n, 0n],
      [blocks / 7n, blocks / 5n],
      [blocks / 3n - 7n, blocks - 15n],
    ]) {
      expectSame(enhance(RULEBOOK, at(0, place), REFERENCE), at(1, place));
    }
  });

  it('is drawn into the array that is given', () => {
    const into = new Uint8Array(6).fill(7);
    const window = { x: 1n, y: 2n, width: 3, height: 2 };
    expect(renderWindow(RULEBOOK, 5, window, { into }).pixels).toBe(into);
    expect(into).toEqual(cropOf(render(RULEBOOK, 5), window).pixels);
  });

  it.each([
    [-1n, 0n],
    [15n, 0n],
    [0n, 15n],
  ])('that leaves the image at %s, %s is refused with the size', (x, y) => {
    const error = errorOf(() => renderWindow(RULEBOOK, 5, { x, y, width: 4, height: 4 }));
    expect(error).toMatchObject({ code: 'window-outside', message: expect.stringContaining('size is 18') });
  });
});

describe('an overview', () => {
  /** By brute force: each pixel of the image gives to each pixel of the overview by the area that they share. */
  function sharesOf({ width, pixels }, size) {
    const shares = new Float64Array(size * size);
    const overlaps = range(0, width - 1).map((at) =>
      range(Math.floor((at * size) / width), Math.ceil(((at + 1) * size) / width) - 1).map((cell) => [
        cell,
        (Math.min((at + 1) * size, (cell + 1) * width) - Math.max(at * size, cell * width)) / width,
      ]),
    );
    for (const [index, pixel] of pixels.entries()) {
      for (const [y, down] of overlaps[Math.floor(index / width)]) {
        for (const [x, across] of overlaps[index % width]) shares[y * size + x] += pixel * down * across;
      }
    }
    return shares;
  }
  /** The same, faster, where the size divides the image's. */
  function sharesByStrips({ width, pixels }, size) {
    const side = width / size;
    const shares = new Float64Array(size * size);
    for (let strip = 0; strip < width * size; strip++) {
      const lit = litIn({ pixels: pixels.subarray(strip * side, (strip + 1) * side) });
      shares[Math.floor(strip / size / side) * size + (strip % size)] += lit;
    }
    return shares.map((lit) => lit / side ** 2);
  }
  const largestGap = (a, b) => a.reduce((gap, share, index) => Math.max(gap, Math.abs(share - b[index])), 0);

  it.each([3, 4, 10, 15])('has the exact share under each pixel, from a start of size %i', (startSize) => {
    const [rulebook, start] = [seededRulebook(startSize), seededImage(startSize, 1)];
    for (const iterations of range(0, 8)) {
      const image = render(rulebook, iterations, { ...REFERENCE, start });
      for (const size of [1, 3, 9, 27, 81]) {
        const { shares } = overview(rulebook, iterations, size, { start });
        expect(largestGap(sharesOf(image, size), shares), `size ${size} at ${iterations}`).toBeLessThan(1e-10);
      }
    }
  });

  it.each([
    [39, 13, 9],
    [14, 15, 3],
    [4, 16, 1],
  ])('has it where a pixel covers many patches: from size %i, at iteration %i', (startSize, iterations, size) => {
    const [rulebook, start] = [seededRulebook(startSize), seededImage(startSize, 1)];
    const { shares } = overview(rulebook, iterations, size, { start });
    expect(largestGap(sharesByStrips(render(rulebook, iterations, { start }), size), shares)).toBeLessThan(1e-10);
  });

  it('has it across the bands of a large overview', () => {
    const start = seededImage(39, 1);
    const { shares } = overview(RULEBOOK, 60, 2187, { start });
    const column = overview(RULEBOOK, 60, 2187, { start, window: { x: 1000, y: 0, width: 1, height: 2187 } }).shares;
    expect(
      largestGap(
        column,
        column.map((_, y) => shares[2187 * y + 1000]),
      ),
    ).toBeLessThan(1e-12);
  });

  it.each([7, 20, 100])('has windows that are parts of the whole, at iteration %i', (iterations) => {
    const { shares } = overview(RULEBOOK, iterations, 81);
    const property = fc.property(windowIn(81), (window) => {
      const { x, y, width, height } = window;
      const expected = range(0, width * height - 1).map(
        (index) => shares[(Number(y) + Math.floor(index / width)) * 81 + Number(x) + (index % width)],
      );
      expectSame([...overview(RULEBOOK, iterations, 81, { window }).shares], expected);
    });
    fc.assert(property, { numRuns: 30 });
  });

  it('averages to the exact count at any depth', () => {
    const { shares } = overview(RULEBOOK, 30_000, 27);
    const lit = Number((countLit(RULEBOOK, 30_000) << 60n) / imageSize(30_000) ** 2n) / 2 ** 60;
    expect(shares.reduce((sum, share) => sum + share) / shares.length).toBeCloseTo(lit, 12);
  });

  it('shows the pixels under it at a zoom far beyond a double', () => {
    const size = imageSize(300) / 9n;
    const [x, y] = [size / 7n, size / 5n];
    const { shares } = overview(RULEBOOK, 300, size, { window: { x, y, width: 9, height: 9 } });
    const image = renderWindow(RULEBOOK, 300, { x: 9n * x, y: 9n * y, width: 81, height: 81 }, REFERENCE);
    expect(largestGap(sharesOf(image, 9), shares)).toBeLessThan(1e-12);
  });

  it('is written into the array that is given', () => {
    const into = new Float64Array(81).fill(7);
    expect(overview(RULEBOOK, 4, 9, { into }).shares).toBe(into);
    expect(into).toEqual(overview(RULEBOOK, 4, 9).shares);
  });

  it('can be stretched to run from 0 to 1', () => {
    const [exact, stretched] = [false, true].map((stretch) => overview(RULEBOOK, 18, 81, { stretch }).shares);
    const [least, most] = [Math.min(...exact), Math.max(...exact)];
    const expected = exact.map((share) => (share - least) / (most - least));
    expect(largestGap(expected, stretched)).toBeLessThan(1e-10);
  });
});
