import { expect, it, vi } from 'vitest';
import { selectEngine } from '../../src/engines/select.js';
import {
  countLit,
  defaultEngine,
  enhance,
  evolve,
  firstRepeat,
  parseRulebook,
  render,
  solveBugs,
  solveFractal,
  startImage,
} from '../../src/index.js';
import { node } from '../support/process.js';
import { LAYOUT, LAYOUT_TEXT, REFERENCE, RULEBOOK, RULEBOOK_TEXT, WASM } from '../support/samples.js';

it('prefers wasm', () => {
  expect(defaultEngine()).toBe('wasm');
});

it.each([
  ['firstRepeat', (options) => firstRepeat(LAYOUT, options)],
  ['advanceShortRun', (options) => evolve(LAYOUT, 5, options)],
  ['countBugs', (options) => solveBugs(LAYOUT_TEXT, options)],
  ['enhance', (options) => enhance(RULEBOOK, startImage(), options)],
  ['drawPatches', (options) => render(RULEBOOK, 2, options)],
])('really runs %s on the engine that is named', (loop, call) => {
  const spies = [WASM, REFERENCE].map(selectEngine).map((engine) => vi.spyOn(engine, loop));
  const calls = () => spies.map((spy) => spy.mock.calls.length);
  call(WASM);
  expect(calls()).toEqual([1, 0]);
  call(REFERENCE);
  expect(calls()).toEqual([1, 1]);
});

it('steps levels in a module of its own on the wide engine', () => {
  const [narrow, wide] = ['wasm', 'wasm-wide'].map((engine) => selectEngine({ engine }));
  expect([narrow.tiling.slabLevels, wide.tiling.slabLevels, wide.name]).toEqual([32, 64, 'wasm-wide']);
});

it.each([WASM, REFERENCE])('reads and counts alike on $engine, with or without shortcuts', (options) => {
  expect(parseRulebook(RULEBOOK_TEXT, options)).toEqual(RULEBOOK);
  expect(countLit(RULEBOOK, 18, options)).toBe(2903654n);
  expect(solveFractal(RULEBOOK_TEXT, options)).toEqual({ part1: 134, part2: 2903654 });
});

it('takes the answers of solveFractal from the kernel, and reads the text no second time', () => {
  const [count, read] = ['countLit', 'readRules'].map((name) => vi.spyOn(selectEngine(WASM), name));
  expect(solveFractal(RULEBOOK_TEXT, WASM)).toEqual({ part1: 134, part2: 2903654 });
  expect(count).toHaveReturnedWith([134, 2903654]);
  expect(read).not.toHaveBeenCalled();
});

it('falls back where the module does not compile, unless wasm is asked for by name', () => {
  const script = `
    import { defaultEngine, solveBugs } from 'deepgrid';
    WebAssembly.Module = function () { throw new WebAssembly.CompileError('no SIMD'); };
    const solve = (options) => { try { return solveBugs(process.argv[1], options); } catch ({ code }) { return code; } };
    console.log(JSON.stringify([defaultEngine(), solve(), solve({ engine: 'wasm' }), solve({ engine: 'wasm-wide' })]));`;
  expect(JSON.parse(node(['--input-type=module', '-e', script, LAYOUT_TEXT]).stdout)).toEqual([
    'reference',
    { part1: 2129920, part2: 1922 },
    'engine-unavailable',
    'engine-unavailable',
  ]);
});

it('uses the reference engine on a big-endian machine, and refuses wasm by name', () => {
  const script = `
    import { defaultEngine, evolve } from 'deepgrid';
    Uint16Array.of = (value) => new Uint16Array([value << 8]);
    console.log(defaultEngine());
    try { evolve(1, 1, { engine: 'wasm' }); } catch ({ code, message }) { console.log(code, message); }`;
  expect(node(['--input-type=module', '-e', script]).stdout).toMatch(/^reference\nengine-unavailable .*big-endian/);
});
