// The commands and the lines that a race prints for its best build are run as a user would run them.

import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { howToShip } from '../../bench/race/shipping.js';
import { succeed } from '../support/checkout.js';
import { scratchProject } from '../support/process.js';
import { ROOT } from '../support/samples.js';
import { check, jobsOf, raceIn, WORK } from './races.js';

/** Returns what `result` is after the lines. */
function follow(advice, cwd) {
  const split = advice.findIndex((line) => line.startsWith('Then call it'));
  const [commands, lines] = [advice.slice(0, split), advice.slice(split)].map((part) =>
    part.filter((line) => line.startsWith(' ')),
  );
  succeed('sh', ['-ec', commands.join('\n')], cwd);
  writeFileSync(join(cwd, 'use.mjs'), `${lines.join('\n')}\nconsole.log(String(result));`);
  return succeed(process.execPath, ['use.mjs'], cwd).trim();
}

function project(files) {
  const folder = scratchProject(files);
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  return folder;
}

it('makes the very bytes that were timed, with the release target, and the race itself writes nothing', () => {
  const release = {
    optimizeLevel: 2,
    sourceMap: true,
    outFile: 'out/a.wasm',
    textFile: 'out/a.wat',
    exportStart: 'go',
  };
  const cwd = project({
    'package.json': '{ "type": "commonjs" }',
    'asconfig.json': JSON.stringify({ options: { bindings: 'esm' }, targets: { release } }),
    'my code.ts':
      'const set = new Set<i32>();\nexport function level(): i32 { set.add(1); return ASC_OPTIMIZE_LEVEL; }',
    'level.mjs': 'export const level = () => 2;',
    // Keeps the bytes of every build that is run.
    'spy.mjs': `import { appendFileSync } from 'node:fs';
      const { compile } = WebAssembly;
      WebAssembly.compile = (bytes) => (appendFileSync('kept', Buffer.from(bytes).toString('hex') + '\\n'), compile(bytes));
      export const imports = {};`,
    kept: '',
  });
  const before = readdirSync(cwd);
  const args = ['--json', '--as', 'my code.ts', 'level.mjs', '--jobs', 'spy.mjs', '--call', `level() + ${WORK}`];
  const [{ advice, text }] = jobsOf(raceIn(cwd, ...args));
  expect([readdirSync(cwd), text]).toEqual([before, expect.stringMatching(/copy no argument.*no garbage/s)]);
  expect([follow(advice.at(-1), cwd), readdirSync(cwd).includes('out')]).toEqual(['2', false]);
  const [, wasm] = /-o (\S+)/.exec(text);
  expect(readFileSync(join(cwd, 'kept'), 'utf8').split('\n')).toContain(readFileSync(join(cwd, wasm), 'hex'));
});

it.each([
  [
    'with __collect',
    'export function shout(text: string, n: i32): string { return text.repeat(n); }',
    /import { shout, __collect }.*\n {2}__collect\(\)/s,
  ],
  [
    'with imports of its own',
    '@external("host", "same") declare function same(n: i32): i32;\nexport function shout(text: string, n: i32): string { return text.repeat(same(n)); }',
    /--bindings raw.*import { imports } from ".\/jobs.mjs"/s,
  ],
])('imports and calls a build %s', async (_, source, pattern) => {
  const cwd = project({
    'package.json': '{ "type": "module" }',
    'assembly/index.ts': source,
    'jobs.mjs': 'export const imports = { host: { same: (n) => n } };',
  });
  const [{ samples }] = await check(cwd, { files: ['assembly/index.ts'], jobs: 'jobs.mjs', call: ['shout("a", 1)'] });
  const builds = samples.map(({ loaded }) => loaded.build).filter(({ kind }) => kind === 'compiled');
  process.chdir(cwd);
  const advice = howToShip(builds.at(-1), { job: { expression: 'shout("a", size)' }, size: 3, jobsPath: 'jobs.mjs' });
  process.chdir(ROOT);
  expect([advice.join('\n'), follow(advice, cwd)]).toEqual([expect.stringMatching(pattern), 'aaa']);
  expect(new Set(builds.map(({ output }) => output)).size).toBe(builds.length);
});
