// Every export, called wrongly from plain JavaScript.

import { describe, expect, it } from 'vitest';
import * as check from '../src/check/index.js';
import * as library from '../src/index.js';
import * as node from '../src/node/index.js';
import * as pictures from '../src/pictures/index.js';
import { errorOf, expectSame } from './support/expect.js';
import { scratchFile } from './support/process.js';
import { LAYOUT, LAYOUT_TEXT, ROOT, RULEBOOK, RULEBOOK_TEXT, seededImage, TWO_RULES } from './support/samples.js';

const { countLit, DeepgridError, enhance, evolve, LIMITS, overview, render, renderWindow, startImage } = library;

const NEVER_RIGHT = [null, true, Symbol('x'), () => 1];
const NO_NUMBER = [-1, 1.5, Number.NaN, Number.POSITIVE_INFINITY, 2 ** 53, '3', {}, ...NEVER_RIGHT];
const NO_OBJECT = [7, 'text', ...NEVER_RIGHT];

const changed = (right, ...changes) => changes.map((change) => ({ ...right, ...change }));

/** An argument: a right value, and wrong ones. */
const required = (right, wrong) => ({ right, wrong: [undefined, ...wrong] });
const record = (right, ...changes) => required(right, [...NO_OBJECT.slice(1), {}, ...changed(right, ...changes)]);
const options = (...wrong) => ({ right: undefined, wrong: [...NO_OBJECT, ...wrong] });

const text = (right) => required(right, [7, {}, Buffer.from(right), ...NEVER_RIGHT]);
const count = required(2, [-2n, ...NO_NUMBER]);
const layout = required(LAYOUT, [2 ** 25, ...NO_NUMBER]);
const layouts = required(Uint32Array.of(1), [
  [1, 2 ** 25],
  [-1],
  [1.5],
  ['1'],
  new Array(2),
  Uint32Array.of(1, 2 ** 25),
  Int32Array.of(1),
  ...NO_OBJECT,
]);
const levels = record(
  evolve(LAYOUT, 0),
  { layouts: [LAYOUT] },
  { layouts: new Uint32Array(0) },
  { minDepth: 0.5, maxDepth: 0.5 },
  { maxDepth: 1 },
);
const wholeLevels = required(levels.right, [
  ...levels.wrong,
  ...changed(
    levels.right,
    { bugs: 7 },
    ...[2 ** 25, 2 ** 12].map((bit) => ({ bugs: 1, layouts: Uint32Array.of(bit) })),
  ),
]);
const start = required(LAYOUT, [...layout.wrong, ...wholeLevels.wrong]);
const image = record(
  startImage(),
  { width: -3, height: -3 },
  { width: '3' },
  { pixels: new Uint8Array(8) },
  { pixels: [...startImage().pixels] },
  { pixels: new Uint8Array(9).fill(2) },
);
const [rule] = TWO_RULES.rules;
const rulebook = record(
  TWO_RULES,
  { rules: 'none' },
  ...[null, ...changed(rule, { from: 1 }, { from: '../.x' }, { to: '../..' }, { line: -1 })].map((bad) => ({
    rules: [bad],
  })),
  { rules: [rule, { ...rule, to: '.../.../...' }] },
);
const window = record({ x: 0n, y: 0n, width: 2, height: 2 }, { x: 2 ** 53 }, { y: 99n }, { width: 0 }, { height: 1.5 });
const picture = record(
  pictures.imagePicture(startImage()),
  { width: 2 },
  { palette: [[0, 0, 0]] },
  { palette: [1, 2] },
);
const [frame] = pictures.flatFrames(0);
const path = { wrong: [undefined, '', 7, 'a\0b', ...NEVER_RIGHT] };

const ENGINE = [{ engine: 'fast' }, { engine: null }];
const START = [...ENGINE, ...[...image.wrong.slice(1), seededImage(5, 1)].map((start) => ({ start }))];
const INTO = [new Uint8Array(5), new Uint16Array(36), [], null].map((into) => ({ into }));
const SCALE = [0, ...NO_NUMBER].map((scale) => ({ scale }));
const JOB = [{ signal: {} }, { onProgress: 1 }];
const WINDOW = window.wrong.slice(1).map((window) => ({ window }));
const [engine, fractal, format] = [options(...ENGINE), options(...START), options({ separator: ',' })];

const bugsCheck = options(...ENGINE, { recursive: 1 }, { minutes: -1 });
const fractalCheck = options(...START, ...[[], 5, [-1]].map((iterations) => ({ iterations })));

const SIGNATURES = {
  solveBugs: [text(LAYOUT_TEXT), engine],
  solveFractal: [text(RULEBOOK_TEXT), fractal],
  parseLayout: [text(LAYOUT_TEXT)],
  formatLayout: [layout, format],
  step: [layout, engine],
  firstRepeat: [layout, engine],
  firstRepeats: [layouts, engine],
  history: [layout, engine],
  ratings: [layout],
  neighbours: [required(0, [25, ...NO_NUMBER]), options({ recursive: 'yes' })],
  evolve: [start, count, engine],
  countBugs: [layouts, count, engine],
  evolution: [start, count, engine],
  populations: [start, count, engine],
  levelAt: [levels, required(0, NO_NUMBER.slice(1))],
  formatLevels: [wholeLevels],
  parseLevels: [text(`Depth 0:\n${LAYOUT_TEXT}`)],
  census: [engine],
  recursiveCensus: [required(0, [-1, 1001, ...NO_NUMBER]), options(...ENGINE, { onProgress: 1 })],
  parseRulebook: [text(RULEBOOK_TEXT), { wrong: [...ENGINE, ...NO_OBJECT.slice(1)] }],
  formatRulebook: [rulebook],
  enhance: [rulebook, image, engine],
  countLit: [rulebook, count, fractal],
  imageSize: [count, options(...START.slice(ENGINE.length))],
  render: [rulebook, count, options(...START, ...INTO)],
  renderWindow: [rulebook, count, window, options(...START, ...INTO)],
  overview: [
    rulebook,
    count,
    required(3, [0, 6, -3n, ...NO_NUMBER]),
    options(...START, ...WINDOW, { stretch: 1 }, ...INTO),
  ],
  parseImage: [text('#.')],
  formatImage: [image, format],
  flipHorizontal: [image],
  flipVertical: [image],
  rotateClockwise: [image],
  rotateCounterClockwise: [image],
  variants: [image],
  describeTransform: [record({ flipped: true, turns: 1 }, { turns: 4 }, { flipped: 'no' })],
  split: [image],
  match: [rulebook, required(image.right, [...image.wrong, seededImage(4, 1)])],
  merge: [
    required([image.right], [[], [image.right, seededImage(2, 1)], ...image.wrong.map((bad) => [bad]), ...NO_OBJECT]),
    { right: 1, wrong: [0, 2, ...NO_NUMBER] },
  ],

  checkBugsOutput: [layout, text('Part 1: 7\nPart 2: 7'), bugsCheck],
  checkBugsAnswer: [layout, required(1922, NO_NUMBER), bugsCheck],
  checkFractalOutput: [rulebook, text('Part 1: 7'), fractalCheck],
  checkFractalAnswer: [required(RULEBOOK, rulebook.wrong), required(134, NO_NUMBER), fractalCheck],
  describeVerdict: [record(check.checkBugsAnswer(LAYOUT, 1922), { notes: 1 })],

  toRgba: [picture],
  imagePicture: [image, options(...SCALE)],
  overviewPicture: [
    record(overview(RULEBOOK, 2, 3), { width: 2 }, { width: -3, height: -3 }, { shares: new Float64Array(9).fill(2) }),
    options(...SCALE),
  ],
  blockKinds: [required(RULEBOOK, rulebook.wrong), count, window, engine],
  levelsPicture: [wholeLevels],
  spacetime: [start, count, options(...ENGINE, { size: 0 }, { onProgress: 1 })],
  spacetimePicture: [record(pictures.spacetime(LAYOUT, 2), { width: 9 }, { low: 99 }, { low: 1n }, { minDepth: 'x' })],
  flatFrames: [layout, engine],
  levelFrames: [start, count, engine],
  fractalFrames: [rulebook, count, fractal],

  evolveParallel: [
    start,
    count,
    options(
      ...ENGINE,
      ...JOB,
      { checkpoint: 7 },
      { onLocked: 7 },
      ...[0, 257, ...NO_NUMBER].map((threads) => ({ threads })),
    ),
  ],
  readCheckpoint: [required(`${ROOT}test/fixtures/checkpoint-v1.bin`, path.wrong)],
  writePng: [path, picture, options(JOB[0])],
  writeFractalPng: [path, rulebook, count, options(...START, ...JOB, ...SCALE, ...WINDOW)],
  writeGif: [
    path,
    required([frame], [[], 7, null, ...changed(frame, { delay: -1 }, { width: 1 }).map((bad) => [frame, bad])]),
    options(JOB[0]),
  ],
};

const EXPORTS = { ...library, ...pictures, ...node, ...check };

it('has a signature here for every function that takes arguments', () => {
  const others = ['DeepgridError', 'LIMITS', 'defaultEngine', 'startImage'];
  expect([...Object.keys(SIGNATURES), ...others].sort()).toEqual(Object.keys(EXPORTS).sort());
});

it.each(Object.entries(SIGNATURES))('%s refuses each wrong argument, and then works', async (name, signature) => {
  const right = signature.map((argument) => (argument === path ? scratchFile('out') : argument.right));
  for (const [position, { wrong }] of signature.entries()) {
    for (const [index, value] of wrong.entries()) {
      const call = async () => EXPORTS[name](...right.with(position, value));
      await expect(call(), `argument ${position}, wrong value ${index}`).rejects.toBeInstanceOf(DeepgridError);
    }
  }
  await EXPORTS[name](...right);
  expect(evolve(LAYOUT, 10).bugs).toBe(99);
});

describe('a whole number may be a number or a bigint', () => {
  const drawn = (result) => (result?.[Symbol.iterator] ? [...result] : result);
  const withNumbers = Object.entries(SIGNATURES).filter(
    ([, signature]) => !signature.includes(path) && signature.some(({ right }) => typeof right === 'number'),
  );

  it.each(withNumbers)('as an argument of %s', async (name, signature) => {
    const right = signature.map((argument) => argument.right);
    const big = right.map((value) => (typeof value === 'number' ? BigInt(value) : value));
    expectSame(drawn(await EXPORTS[name](...big)), drawn(await EXPORTS[name](...right)));
  });

  const windowOf = (whole) => ({ x: whole(0), y: whole(1), width: whole(2), height: whole(2) });

  it.each([
    ['a window', (whole) => renderWindow(RULEBOOK, 4, windowOf(whole))],
    ['a window of an overview', (whole) => overview(RULEBOOK, 4, 3, { window: windowOf(whole) })],
    ['a scale', (whole) => pictures.imagePicture(startImage(), { scale: whole(3) })],
    ['the size of a spacetime', (whole) => pictures.spacetime(LAYOUT, 20, { size: whole(5) })],
    ['threads', (whole) => node.evolveParallel(LAYOUT, 20, { threads: whole(1) })],
    ['the minutes of a check', (whole) => check.checkBugsAnswer(LAYOUT, 99, { minutes: whole(10) })],
    ['the iterations of a check', (whole) => check.checkFractalAnswer(RULEBOOK, 5, { iterations: [whole(0)] })],
  ])('in %s', async (_, call) => expect(await call(BigInt)).toEqual(await call(Number)));
});

it('takes layouts in a plain array', () => {
  const typed = Uint32Array.of(LAYOUT, 0, 7);
  expect(library.countBugs([LAYOUT, 0, 7n], 20)).toEqual(library.countBugs(typed, 20));
  expect(library.firstRepeats([LAYOUT, 0, 7n])).toEqual(library.firstRepeats(typed));
});

it.each([
  ['imagePicture', render(RULEBOOK, 2)],
  ['overviewPicture', overview(RULEBOOK, 9, 9)],
])('points to %s for what is no picture yet', async (name, value) => {
  await expect(node.writePng(scratchFile('out'), value)).rejects.toThrow(name);
});

it('takes rules that have no line', () => {
  const rules = RULEBOOK.rules.map(({ from, to }) => ({ from, to }));
  expect(countLit({ rules }, 5)).toBe(134n);
  expect(library.match({ rules }, startImage())).toEqual(library.match(RULEBOOK, startImage()));
});

it.each([
  [() => overview(RULEBOOK, 9, 1000n), /not 1000$/],
  [() => evolve(LAYOUT, -1.5), 'minutes must be a whole number of at least 0, not -1.5'],
  [() => evolve(LAYOUT, '200'), 'not "200"'],
  [() => evolve(LAYOUT, 1, { engine: 'gpu' }), 'engine must be "wasm", "wasm-wide" or "reference", not "gpu"'],
  [() => render(RULEBOOK, 0, { into: new Uint8Array(8) }), 'of length 9, not a Uint8Array of length 8'],
  [
    () => enhance(RULEBOOK, { width: 2, height: 2, pixels: Uint8Array.of(0, 1, 255, 0) }),
    /\[2] must be 0 or 1, not 255/,
  ],
])('names the value: %#', (call, message) => {
  expect(errorOf(call)).toMatchObject({ code: 'invalid-argument', message: expect.stringMatching(message) });
});

describe('work past a limit is refused at once', () => {
  const corner = (side) => ({ x: 0n, y: 0n, width: side, height: side });

  it.each([
    ['minutes', () => evolve(LAYOUT, LIMITS.minutes + 1), /10,000,000/],
    ['iterations of a count', () => countLit(RULEBOOK, LIMITS.iterations + 1), /10,000,000/],
    ['iterations of a window', () => renderWindow(RULEBOOK, 100_001, corner(1)), /100,000/],
    ['an image', () => render(RULEBOOK, 26), /2\^30 pixels.*window/],
    ['a far deeper image', () => render(RULEBOOK, 10_000_000), /2\^30 pixels.*window/],
    ['a window', () => renderWindow(RULEBOOK, 60, corner(2 ** 15 + 1)), /2\^30 pixels/],
    ['the lead-in of a start', () => countLit(RULEBOOK, 50, { start: seededImage(1024, 1) }), /2\^30 pixels/],
    ['an overview', () => overview(RULEBOOK, 60, 3 ** 8), /2\^24 pixels/],
    ['a picture of levels', () => pictures.levelsPicture(evolve(LAYOUT, 4100)), /4,000.*spacetime/],
    ['a spacetime', () => pictures.spacetime(LAYOUT, 100_001), /100,000/],
    ['an animation of levels', () => pictures.levelFrames(LAYOUT, 201), /200/],
    ['an animation of the fractal', () => pictures.fractalFrames(RULEBOOK, 11), /108×108/],
    ['a PNG', () => node.writeFractalPng(scratchFile('out'), RULEBOOK, 31), /2\^35 pixels.*window/],
    ['threads', () => node.evolveParallel(LAYOUT, 1, { threads: 257 }), /256/],
    ['blocks', () => library.split({ width: 2050, height: 2050, pixels: new Uint8Array(2050 ** 2) }), /1,048,576/],
    [
      'the side of a PNG',
      () => node.writeFractalPng(scratchFile('out'), RULEBOOK, 60, { window: { ...corner(1), width: 2 ** 24 + 1 } }),
      /2\^24 pixels on a side/,
    ],
    ['magnification', () => overview(RULEBOOK, 0, 3 ** 14, { window: corner(1) }), /3\^12 times/],
  ])('for %s', async (_, call, message) => {
    await expect(async () => call()).rejects.toMatchObject({
      code: 'limit-exceeded',
      message: expect.stringMatching(message),
    });
  });
});

describe('work at a limit is done', () => {
  it('for magnification', () => {
    const window = { x: 3 ** 12 - 1, y: 0, width: 2, height: 1 };
    expect([...overview(RULEBOOK, 0, 3 ** 13, { window }).shares]).toEqual([0, 1]);
  });

  it('for the levels that a run may return', () => {
    const layouts = new Uint32Array(LIMITS.levels + LIMITS.minutes).fill(5, -1);
    expect(library.levelAt({ bugs: 2, minDepth: 1 - layouts.length, maxDepth: 0, layouts }, 0)).toBe(5);
  });
});
