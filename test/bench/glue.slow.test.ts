// Real output of wasm-pack and Emscripten starts by itself. .ci/run installs both.

import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { CHROMIUM } from '../support/browser.js';
import { read } from '../support/manual.js';
import { newFolder, removeFolder, run } from '../support/process.js';
import { findProgram } from '../support/programs.js';
import { check, SAME, saying } from './races.js';

const EMCC = findProgram('EMCC', 'emcc');
/** The folder of the npm package brotli-wasm, which has all three of wasm-pack's targets. */
const BROTLI = findProgram('BROTLI_WASM');

const cwd = newFolder();
afterAll(() => removeFolder(cwd));
const write = (name, text) => writeFileSync(join(cwd, name), text);

const RIGHT = { ...SAME, isWasm: [false, true] };

describe.skipIf(!BROTLI)('wasm-pack', () => {
  const TEXT = 'new Uint8Array(999).fill(7)';
  const CALL = [`decompress(compress(${TEXT}))`];
  beforeAll(() => {
    for (const target of ['node', 'web', 'bundler'])
      cpSync(join(BROTLI, `pkg.${target}`), join(cwd, target), { recursive: true });
    write('copy.mjs', 'export const compress = (bytes) => [...bytes], decompress = (list) => Uint8Array.from(list);');
    write(
      'recipe.mjs',
      `export async function job(contender) {
        const module = contender.default ? await contender.default() : contender;
        return () => module.decompress(module.compress(${TEXT}));
      }`,
    );
  });

  it.each(['node', 'web', 'bundler'])('starts its %s target, also for a job that starts it again', async (target) => {
    expect(
      await check(cwd, { files: ['copy.mjs', `${target}/brotli_wasm.js`], jobs: 'recipe.mjs', call: CALL }),
    ).toMatchObject([RIGHT, RIGHT]);
  });

  it.skipIf(!CHROMIUM).each(['web', 'bundler'])('starts its %s target in a browser', async (target) => {
    expect(
      await check(cwd, { files: ['copy.mjs', `${target}/brotli_wasm.js`], call: CALL, on: CHROMIUM }),
    ).toMatchObject([RIGHT]);
  });

  it.each(Object.entries({ Bun: findProgram('BUN', 'bun'), Deno: findProgram('DENO', 'deno') }).filter(([, on]) => on))(
    'starts its bundler target on %s, as wasm',
    async (_, on) => {
      expect(await check(cwd, { files: ['copy.mjs', 'bundler/brotli_wasm.js'], call: CALL, on })).toMatchObject([
        RIGHT,
      ]);
    },
  );

  it.each(['node', CHROMIUM].filter(Boolean))('starts its no-modules target on %s', async (on) => {
    // The package lacks that target, which is the web target as a classic script that sets one variable.
    const web = readFileSync(join(cwd, 'web/brotli_wasm.js'), 'utf8');
    const body = web
      .replace('export default init;', '')
      .replace(/^export /gm, '')
      .replaceAll('import.meta.url', 'undefined');
    write(
      'web/classic.js',
      `let wasm_bindgen;\n(function () {${body}\nwasm_bindgen = Object.assign(init, { compress, decompress });})();`,
    );
    cpSync(join(cwd, 'web/brotli_wasm_bg.wasm'), join(cwd, 'web/classic_bg.wasm'));
    expect(await check(cwd, { files: ['copy.mjs', 'web/classic.js'], call: CALL, on })).toMatchObject([RIGHT]);
  });

  it('has structs that are not taken for equal', async () => {
    const flags = { files: ['node/brotli_wasm.js', 'web/brotli_wasm.js'], call: ['new DecompressStream()'] };
    expect(await check(cwd, flags)).toMatchObject([saying(/^Unchecked: .*hidden state/)]);
  });
});

describe.skipIf(!EMCC)('Emscripten', () => {
  const KINDS = {
    'default.js': [],
    'module/default.js': [],
    'factory.js': ['-sMODULARIZE'],
    'es6.mjs': ['-sEXPORT_ES6'],
    'alone.wasm': ['--no-entry'],
  };
  beforeAll(() => {
    write(
      'sum.c',
      `#include <unistd.h>
      volatile int seed = 3;
      static int factor;
      __attribute__((constructor)) static void start(void) { factor = seed; }
      int sum(int n) {
      #ifdef PRINTS
        write(1, "", 0);
      #endif
        int x = 1; while (n--) x = (x * factor + 1) & 65535; return x; }`,
    );
    write('sum.mjs', 'export function sum(n) { let x = 1; while (n--) x = (x * 3 + 1) & 65535; return x; }');
    write(
      'recipe-c.mjs',
      `export async function job(contender) {
        const module = contender.default ? await contender.default() : contender;
        return () => (module.sum ?? module._sum)(1000);
      }`,
    );
    run('mkdir', ['module'], { cwd });
    write('module/package.json', '{ "type": "module" }');
    const env = { ...process.env, PATH: dirname(EMCC) + delimiter + process.env.PATH };
    for (const [file, flags] of Object.entries({ ...KINDS, 'sum.wasm': ['--no-entry', '-DPRINTS'] })) {
      const { status, stderr } = run(EMCC, ['sum.c', '-O1', '-sEXPORTED_FUNCTIONS=_sum', ...flags, '-o', file], {
        cwd,
        env,
      });
      if (status !== 0) throw new Error(stderr);
    }
  });

  it.each(Object.keys(KINDS))('starts %s, where sum finds _sum', async (file) => {
    expect(await check(cwd, { files: ['sum.mjs', file], jobs: 'recipe-c.mjs', call: ['sum(1000)'] })).toMatchObject([
      RIGHT,
      RIGHT,
    ]);
  });

  it('never times the stub that replaces itself at its first call', async () => {
    write(
      'stub.mjs',
      `export function job(contender) {
        const [module, { sum }] = [Object.getPrototypeOf(contender), contender];
        sum(1);
        // The stub would put the export back.
        module._sum = () => -1;
        return () => sum(1);
      }`,
    );
    const [{ samples }] = await check(cwd, { files: ['default.js'], jobs: 'stub.mjs' });
    expect(samples[0].results[0].root).toBe(-1);
  });

  it('advises a module of one’s own for WASI, and the module in the manual works', async () => {
    const [, module] = /```js create wasi-sum.mjs\n(.*?)```/s.exec(read('docs/racing.md'));
    write('wasi-sum.mjs', module);
    expect([
      ...(await check(cwd, { files: ['sum.mjs', 'sum.wasm'], call: ['sum(1000)'] })),
      ...(await check(cwd, { files: ['sum.mjs', 'wasi-sum.mjs'], call: ['sum(1000)'] })),
    ]).toMatchObject([{ text: expect.stringMatching(/wasi_snapshot_preview1.*race a small module/s) }, RIGHT]);
  });

  it.skipIf(!CHROMIUM)('starts each of them in a browser', async () => {
    const files = Object.keys(KINDS);
    expect(await check(cwd, { files: ['sum.mjs', ...files], call: ['sum(1000)'], on: CHROMIUM })).toMatchObject([
      { ...SAME, isWasm: [false, ...files.map(() => true)] },
    ]);
  });
});
