// Each kind of picture, made by the command, decoded and held against the reference engine.

import { describe, expect, it } from 'vitest';
import { evolve, formatImage, formatLayout, history, levelAt, ratings, render, renderWindow } from '../../src/index.js';
import { colourAt, decodeGif, decodePng, drawnRows, imageOf, redsOf } from '../support/decode.js';
import { expectSame } from '../support/expect.js';
import { BUGS, deepgrid, FRACTAL, scratchFile } from '../support/process.js';
import { cropOf, LAYOUT, litIn, REFERENCE, RULEBOOK, range } from '../support/samples.js';

function drawn(args, flag, decode) {
  const path = scratchFile('out');
  expect(deepgrid(`${args} ${flag} ${path}`)).toMatchObject({ status: 0, stderr: '' });
  return decode(path);
}
const png = (args) => drawn(args, '--png', decodePng);
const gif = (args) => drawn(args, '--gif', decodeGif);

/** The rows of cells of panels that stand side by side, `columns` to a row. A panel has no centre. */
function panelRows(levels, depths, columns) {
  const rowsAt = (depth) =>
    formatLayout(levelAt(levels, depth))
      .replace(/(?<=^.{14})./s, '')
      .split('\n');
  return range(0, Math.ceil(depths.length / columns) - 1).flatMap((line) => {
    const panels = depths.slice(line * columns, (line + 1) * columns).map(rowsAt);
    return range(0, 4).map((row) => panels.map((rows) => rows[row]).join(''));
  });
}

describe('deepgrid fractal draws', () => {
  it('iteration 5 unless told otherwise', () => {
    expectSame(imageOf(png(FRACTAL)), render(RULEBOOK, 5, REFERENCE));
  });

  it('a scaled window', () => {
    const { pixels } = renderWindow(RULEBOOK, 90, { x: 1000n, y: 10n ** 9n, width: 11, height: 5 }, REFERENCE);
    const expected = new Uint8Array(33 * 15).map(
      (_, at) => pixels[11 * Math.floor(at / 99) + Math.floor((at % 33) / 3)],
    );
    const image = imageOf(png(`${FRACTAL} --iterations 90 --window 1000,1e9,11,5 --scale 3`));
    expectSame(image, { width: 33, height: 15, pixels: expected });
  });

  it('an overview, each grey the share of lit pixels under it', () => {
    const image = render(RULEBOOK, 13, REFERENCE);
    const under = (at) => cropOf(image, { x: 12 * (at % 27), y: 12 * Math.floor(at / 27), width: 12, height: 12 });
    const decoded = png(`${FRACTAL} --iterations 13 --overview 27`);
    expect(decoded).toMatchObject({ width: 27, height: 27, isGreyscale: true });
    expectSame(
      redsOf(decoded),
      new Uint8Array(27 * 27).map((_, at) => Math.round(255 * (litIn(under(at)) / 144))),
    );
  });

  it('the split, match and merge of each iteration', () => {
    const rowsAt = (iteration) => formatImage(render(RULEBOOK, iteration, REFERENCE)).split('\n');
    expect(gif(`${FRACTAL} --iterations 3`).map(drawnRows)).toEqual([0, 0, 1, 1, 1, 2, 2, 2, 3, 3].map(rowsAt));
  });
});

describe('deepgrid bugs draws', () => {
  it('the levels as panels', () => {
    expect(drawnRows(png(`${BUGS} --minutes 10`))).toEqual(panelRows(evolve(LAYOUT, 10, REFERENCE), range(-5, 5), 6));
  });

  it('the flat minutes up to the first repeat, and lingers on both its sightings', () => {
    const frames = gif(BUGS);
    expect(frames.map(drawnRows)).toEqual(history(LAYOUT, REFERENCE).map((layout) => formatLayout(layout).split('\n')));
    expect(range(0, 86).filter((minute) => frames[minute].delay > frames[0].delay)).toEqual([74, 86]);
  });

  it('the levels as they spread', () => {
    const expected = range(0, 6).map((minute) => panelRows(evolve(LAYOUT, minute, REFERENCE), range(-3, 3), 4));
    expect(gif(`${BUGS} --recursive --minutes 6`).map(drawnRows)).toEqual(expected);
  });

  it('a spacetime, brighter where a level has more bugs', () => {
    const picture = png(`${BUGS} --minutes 58 --spacetime`);
    const [left, top, scale] = [76, 75, 11];
    const greenOf = new Map();
    for (const minute of range(0, 58)) {
      const levels = evolve(LAYOUT, minute, REFERENCE);
      for (const depth of range(-29, 29)) {
        const green = (colourAt(picture, left + (depth + 29) * scale, top + minute * scale) >> 8) & 255;
        const bugs = ratings(levelAt(levels, depth)).length;
        expect(greenOf.get(bugs) ?? green).toBe(green);
        greenOf.set(bugs, green);
      }
    }
    const greens = range(0, 12).flatMap((bugs) => greenOf.get(bugs) ?? []);
    expect(greens).toEqual(greens.toSorted((a, b) => a - b));
    expect(new Set(greens).size).toBeGreaterThan(8);
  });
});

describe('a warning is given', () => {
  const warningOf = (args) => deepgrid(`${FRACTAL} ${args} --png ${scratchFile('out.png')}`).stderr;

  it('for a PNG that viewers will not open', () => {
    expect(warningOf('--iterations 60 --window 0,0,32768,1')).toMatch(/32,768×1 is larger than many viewers open/);
    expect(warningOf('--iterations 60 --window 0,0,32767,1')).toBe('');
  });

  it('for an overview in one shade', () => {
    expect(warningOf('--iterations 900 --overview 27')).toMatch(/one shade.*--stretch/);
    expect(warningOf('--iterations 900 --overview 27 --stretch')).toBe('');
  });
});
