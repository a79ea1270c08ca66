// What needs a Node whose V8 can widen the paired loop. `npm run test:wide` runs this, on Node 24 or 26.

import { closeSync, openSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { evolve } from '../../src/index.js';
import { BENCH, BUGS, deepgrid, node, scratchFile } from '../support/process.js';
import { LAYOUT } from '../support/samples.js';

const FLAG = '--experimental-wasm-revectorize';
const TRACE = ['--trace-wasm-revectorize', '--no-liftoff'];

/** The step loop is the only function with this many operations to merge. */
const isLoopMerged = (trace) => /to vectorize, [12]\d\d revectorizable nodes/.test(trace);

/** The output goes to a file, since V8 drops part of its trace when a pipe is full. */
function traced(args) {
  const path = scratchFile('trace.txt');
  const file = openSync(path, 'a');
  const { stderr } = deepgrid(args, { flags: TRACE, stdio: ['ignore', file, 'pipe'] });
  closeSync(file);
  return { stdout: readFileSync(path, 'utf8'), stderr };
}

it('runs the tests of this tier with the flag', () => {
  expect(process.execArgv).toEqual(expect.arrayContaining([FLAG, '--no-liftoff']));
});

it.each([
  [`${BUGS} --minutes 20000`, true, 'wasm'],
  [`${BUGS} --minutes 20000 --threads 1`, true, 'wasm'],
  [`${BUGS} --minutes 19999`, false, 'wasm'],
  [`${BUGS} --minutes 20000 --engine wasm`, false, 'wasm'],
  [`${BUGS} --minutes 100 --engine wasm-wide`, true, 'wasm-wide'],
])('deepgrid %s: the loop is widened: %s', (args, isWidened, engine) => {
  const { stdout, stderr } = traced(`${args} --json`);
  const result = JSON.parse(/\{"biodiversity.*\}/.exec(stdout)[0]);
  expect([isLoopMerged(stdout), stderr]).toEqual([isWidened, '']);
  expect(result).toMatchObject({ engine, bugs: evolve(LAYOUT, result.minutes).bugs });
});

it('widens the loop for a spacetime and for the recursive census', () => {
  for (const args of [
    `${BUGS} --minutes 20000 --spacetime --png ${scratchFile('out.png')}`,
    'census --recursive --minutes 2',
  ])
    expect(isLoopMerged(traced(args).stdout), args).toBe(true);
});

it('stays on the reference engine where there is no WebAssembly', () => {
  const { stdout } = deepgrid('bugs #..##/#..../...../....#/##..# --minutes 20000 --json', { flags: ['--jitless'] });
  expect(JSON.parse(stdout)).toMatchObject({ engine: 'reference', bugs: 0 });
});

it('gives the benchmark a row with the flag, and no other row', () => {
  const { runtime, jobs } = JSON.parse(node([BENCH, '--quick', '--json', '--filter', 'long-bugs']).stdout);
  expect(runtime.flags).toBeUndefined();
  expect(jobs[0].timings.map(({ label }) => label)).toEqual([
    'tuned JavaScript',
    'deepgrid’s wasm',
    'wasm-wide, with V8’s revectorize flag',
  ]);
});
