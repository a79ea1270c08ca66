// Each row of a ladder runs the build that it names.

import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import binaryen from 'assemblyscript/binaryen';
import { expect, it } from 'vitest';
import { node } from '../support/process.js';
import { LAYOUT_TEXT, ROOT, RULEBOOK_TEXT } from '../support/samples.js';

const wasmFile = (name) => readFileSync(`${ROOT}build/${name}.wasm`);

/** In a fresh process, since a module is instantiated only once. It prints the files whose exports each row calls. */
const WATCH = `
  import { readdirSync, readFileSync } from 'node:fs';
  const { Instance, Module } = WebAssembly;
  const files = new Map();
  let calls = new Set();
  WebAssembly.Module = new Proxy(Module, { construct(_, [bytes]) {
    const module = new Module(bytes);
    files.set(module, readdirSync('build').find((name) => name.endsWith('.wasm') && readFileSync('build/' + name).equals(bytes)));
    return module;
  } });
  WebAssembly.Instance = new Proxy(Instance, { construct(_, [module, imports]) {
    const watched = ([name, value]) => [name, typeof value !== 'function' ? value : (...args) => {
      calls.add(name === '__collect' ? name : files.get(module).slice(0, -5));
      return value(...args);
    }];
    return { exports: Object.fromEntries(Object.entries(new Instance(module, imports).exports).map(watched)) };
  } });
  const { ladderJobs } = await import('${pathToFileURL(`${ROOT}build/tests/node/bench/jobs/ladders.js`)}');
  const jobs = ladderJobs(${JSON.stringify({ layout: LAYOUT_TEXT, rulebook: RULEBOOK_TEXT })});
  console.log(JSON.stringify(jobs.map((job) => Object.fromEntries(job.contenders().map(({ contender, run }) => {
    calls = new Set();
    run();
    return [contender, [...calls]];
  })))));`;

it('runs in each row the file that it names, and collects where the runtime does not', () => {
  const rows = (puzzle) => ({
    'plain JavaScript': [],
    port: [`${puzzle}-port`],
    'fast port': [`${puzzle}-fast-port`, '__collect'],
    'idiomatic port': [`${puzzle}-idiomatic-port`, '__collect'],
    twin: [],
    wasm: ['kernels'],
  });
  const { stdout, stderr } = node(['--input-type=module', '-e', WATCH]);
  expect(JSON.parse(stdout || '0'), stderr).toEqual([
    { ...rows('bugs'), 'wasm without SIMD': ['scalar-kernels'], 'wasm-wide': ['wide-kernels'] },
    rows('fractal'),
  ]);
});

it.each([
  ['kernels', ['SIMD', 'popcnt']],
  ['scalar-kernels', ['popcnt']],
  ['bugs-port', ['bounds checks', 'shadow stack']],
  ['fractal-port', ['bounds checks', 'shadow stack']],
  ['bugs-fast-port', []],
  ['fractal-fast-port', []],
  ['bugs-idiomatic-port', ['popcnt']],
  ['fractal-idiomatic-port', []],
])('builds %s with %j alone', (name, features) => {
  const bytes = wasmFile(name);
  const module = binaryen.readBinary(bytes);
  const text = module.emitText();
  module.dispose();
  // An error names the file of the standard library that raises it.
  const hasErrorsOf = (file) => bytes.includes(Buffer.from(file, 'utf16le'));
  const found = {
    SIMD: text.includes('v128'),
    popcnt: text.includes('popcnt'),
    'bounds checks': hasErrorsOf('~lib/typedarray.ts'),
    'shadow stack': hasErrorsOf('~lib/rt/itcms.ts'),
  };
  expect(Object.keys(found).filter((feature) => found[feature])).toEqual(features);
});
