// Each row of the two tables in docs/porting.md, against the compiler.

import { runInNewContext } from 'node:vm';
import asc from 'assemblyscript/asc';
import { transformSync } from 'rolldown/utils';
import { expect, it } from 'vitest';
import { read } from '../support/manual.js';

/** The first cell of each row of the table under a heading. */
function rowsUnder(heading) {
  const [table] = /^\|.*\n(?:\|.*\n)+/m.exec(read('docs/porting.md').split(`## ${heading}\n`)[1]);
  return table
    .trim()
    .split('\n')
    .slice(2)
    .map((row) => row.split(/(?<!\\)\|/)[1].trim());
}

const compile = (source) => asc.compileString(source, { runtime: 'stub' });

/** For each row: a source that does not compile, and one that does. */
const REFUSED = {
  'destructuring, and `[...items]`': ['const [a] = [1];', 'const a = [1].slice()[0];'],
  'a closure that uses a local variable': [
    'let n = 1; [1].forEach(() => { n++; });',
    'let n = 1; for (let i = 0; i < 1; i++) n++;',
  ],
  '`for … of`': ['for (const n of [1]) {}', 'const a = [1]; for (let i = 0; i < a.length; i++) {}'],
  'an object literal with no class': ['const p = { x: 1 };', 'const p: P = { x: 1 };'],
  'a union, other than a class with `null`': ['let p: i32 | string = 1;', 'let p: P | null = null;'],
  'a reference field that is never set': ['new Unset();', 'new Preset();'],
  '`Math.min(a, b, c)`': ['Math.min(1, 2, 3);', 'Math.min(1, Math.min(2, 3));'],
  '`try`, and regular expressions': ['try { new P(); } catch (error) {}', "'a'.charCodeAt(0);"],
};
const CLASSES = "class P { x: i32 } class Unset { s: string } class Preset { s: string = '' }";

it('has a test for each row', () => {
  expect([rowsUnder('What does not compile'), rowsUnder('What computes something else')]).toEqual(
    [REFUSED, DIFFERENT].map(Object.keys),
  );
});

it.each(Object.entries(REFUSED))('does not compile %s', async (_, bodies) => {
  const failures = [];
  for (const body of bodies)
    failures.push(Boolean((await compile(`${CLASSES} export function f(): void { ${body} }`)).error));
  expect(failures).toEqual([true, false]);
});

/** For each row: the body of a function that returns an `f64`, what JavaScript gives, and what wasm gives. */
const DIFFERENT = {
  '`(a[0] + a[1]) >> 1` on the bytes 200 and 100': [
    'const a = new Uint8Array(2); a[0] = 200; a[1] = 100; const mean = (a[0] + a[1]) >> 1; return mean;',
    150,
    22,
  ],
  '`7 / 2` on integers': ['const half = 7 / 2; return half;', 3.5, 3],
  '`return 7 / 2` from an `f64` function': ['return 7 / 2;', 3.5, 3.5],
  '`65536 * 65536` as `i32`': ['let n: i32 = 65536; const square = n * n; return square;', 4294967296, 0],
  '`x as u8` or `<u8>x`, if `x` is 300': [
    'let x = 300; return ((x as u8) as f64) * 1000.0 + <f64>(<u8>x);',
    300_300,
    44_044,
  ],
  '`u8(x)` of -1.0': ['let x = -1.0; return u8(x);', 255, 0],
  '`i32(x)` of 3e9': ['let x = 3e9; return i32(x);', -1294967296, 2147483647],
  '`x >>> 0` of the `i32` -1': ['let x = -1; const y = x >>> 0; return y;', 4294967295, -1],
  '0.1 as `f32`': ['let x: f32 = 0.1; return x;', 0.1, Math.fround(0.1)],
  'a number field that is never set': ['return new P().x;', undefined, 0],
  '`for (let i: u32 = n; i >= 0; i--)`': [
    'let n = 0; for (let i: u32 = 3; i >= 0 && n < 99; i--) n++; return n;',
    4,
    99,
  ],
  'reading outside an array': ['return new Int32Array(1)[1];', undefined, 'an error'],
  'writing past a typed array': ['new Int32Array(1)[1] = 1; return 1;', 1, 'an error'],
  'writing at index -1 of an `Array`': ['const a = [1]; a[5] = 1; a[-1] = 1; return a.length;', 6, 'an error'],
  '`map.get` of a missing key': ['return new Map<i32, i32>().get(1);', undefined, 'an error'],
  '`[10, 9].sort()`': ['return [10, 9].sort()[0];', 10, 9],
};

it.each(Object.entries(DIFFERENT))('computes %s as the page says', async (_, [body, inJavaScript, inWasm]) => {
  const source = `class P { x: i32 } function f(): f64 { ${body} }`;
  const { error, stderr, binary } = await compile(`${source} export { f };`);
  expect(error, String(stderr)).toBeFalsy();
  const abort = () => {
    throw new Error('an error');
  };
  const { instance } = await WebAssembly.instantiate(binary, { env: { abort } });
  const asWasm = await Promise.resolve()
    .then(instance.exports.f)
    .catch(({ message }) => message);
  // A new context, since the compiler has replaced `sort` in this one. The conversions are its portable library's.
  const conversions = { u8: (x) => x & 255, i32: (x) => x | 0 };
  const asJavaScript = runInNewContext(`${transformSync('a.ts', source).code}; f();`, conversions);
  expect([asJavaScript, asWasm]).toEqual([inJavaScript, inWasm]);
});
