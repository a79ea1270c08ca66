import { describe, expect, it } from 'vitest';
import { evolve, levelAt, parseImage, ratings, render, split } from '../../src/index.js';
import {
  blockKinds,
  flatFrames,
  imagePicture,
  levelsPicture,
  overviewPicture,
  spacetime,
  spacetimePicture,
  toRgba,
} from '../../src/pictures/index.js';
import { LAYOUT, oneLine, REFERENCE, RULEBOOK, range } from '../support/samples.js';

it('magnifies an image, white on black', () => {
  const picture = imagePicture(parseImage('#.'), { scale: 2 });
  expect(picture).toMatchObject({ width: 4, height: 2, pixels: Uint8Array.of(1, 1, 0, 0, 1, 1, 0, 0) });
  expect([...toRgba(picture).slice(4, 12)]).toEqual([255, 255, 255, 255, 0, 0, 0, 255]);
});

it('turns shares into the nearest greys', () => {
  const { pixels, palette } = overviewPicture({ width: 3, height: 1, shares: Float64Array.of(0, 0.5, 1) });
  expect([...pixels].map((index) => palette[index][0])).toEqual([0, 128, 255]);
});

it('draws frames anew each time that they are gone through', () => {
  const frames = flatFrames(0);
  expect([[...frames].length, [...frames].length]).toEqual([2, 2]);
});

it('draws levels that have no bugs, and ones far from depth 0', () => {
  const far = { ...evolve(LAYOUT, 0), minDepth: -(10 ** 7), maxDepth: -(10 ** 7) };
  expect(levelsPicture(far).height).toBe(levelsPicture(evolve(0, 5)).height);
  expect(spacetimePicture(spacetime(0, 0)).width).toBeGreaterThan(0);
});

describe('a spacetime', () => {
  const history = range(0, 61).map((minute) => evolve(LAYOUT, minute, REFERENCE));
  const bugsAt = (minute, depth) => ratings(levelAt(history[minute], depth)).length;

  it.each([1024, 20, 7, 1])('of size %i holds the mean population of the levels under each entry', (size) => {
    const { width, height, means, depthsPerColumn, minutesPerRow, ...span } = spacetime(LAYOUT, 61, { size });
    expect(span).toMatchObject({ minDepth: -31, maxDepth: 31, minutes: 61 });
    expect(Math.max(width, height)).toBeLessThanOrEqual(size);
    for (const [index, mean] of means.entries()) {
      const depths = range(-31, 31).splice((index % width) * depthsPerColumn, depthsPerColumn);
      const minutes = range(0, 61).splice(Math.floor(index / width) * minutesPerRow, minutesPerRow);
      const counts = minutes.flatMap((minute) => depths.map((depth) => bugsAt(minute, depth)));
      expect(mean).toBe(counts.reduce((sum, bugs) => sum + bugs) / counts.length);
    }
  });

  it('reports its progress up to 1', () => {
    const shares = [];
    spacetime(LAYOUT, 20, { onProgress: (share) => shares.push(share) });
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);
  });
});

it('numbers equal blocks equally, and different ones differently', () => {
  const kinds = blockKinds(RULEBOOK, 3, { x: 0n, y: 0n, width: 27, height: 27 });
  const blocks = split(render(RULEBOOK, 9, REFERENCE)).map(oneLine);
  const sizes = [kinds, blocks, blocks.map((block, at) => block + kinds[at])].map((list) => new Set(list).size);
  expect([sizes[0] > 2, sizes[1], sizes[2]]).toEqual([true, sizes[0], sizes[0]]);
});
