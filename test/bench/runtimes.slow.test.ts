// --on: other runtimes, and browsers that leave nothing behind.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CHROMIUM } from '../support/browser.js';
import { BENCH, node, run, scratchFolder, scratchProject } from '../support/process.js';
import { findProgram } from '../support/programs.js';
import { ROOT } from '../support/samples.js';
import { race, raceIn, WORK } from './races.js';

const BROWSERS = Object.entries({
  Chromium: CHROMIUM,
  Firefox: findProgram('FIREFOX', 'firefox-esr', 'firefox'),
}).filter(([, path]) => path);
const RUNTIMES = Object.entries({ Node: 'node', Bun: findProgram('BUN', 'bun'), Deno: findProgram('DENO', 'deno') })
  .filter(([, path]) => path)
  .concat(BROWSERS);
const ON_ALL = ['--on', RUNTIMES.map(([, path]) => path).join()];

it('races on each runtime in turn, and saves a list that opens with one table', () => {
  const cwd = scratchProject({});
  const { stdout, stderr } = raceIn(
    cwd,
    `${ROOT}examples/races/life.as.ts`,
    '--call',
    'life(32, 2)',
    '--json',
    ...ON_ALL,
  );
  const runs = [JSON.parse(stdout)].flat();
  expect(
    runs.map(({ runtime, jobs: [job] }) => [runtime.name, job.notes[0], job.timings.map(({ isWasm }) => isWasm)]),
    stderr,
  ).toEqual(RUNTIMES.map(([name]) => [name, 'The results are the same.', [false, true, true, true, true]]));
  writeFileSync(join(cwd, 'runs.json'), stdout);
  expect(node([BENCH, '--compare', 'runs.json', 'runs.json', '--markdown'], { cwd }).stdout).toMatch(
    /^Each cell shows .*\n\n\| {2}\| Node .*\n.*\n\| race of life\(32, 2\) (\| [\d.]+×, \w+ )+\|\n/,
  );
});

it('times our own jobs on each runtime', () => {
  const runs = [JSON.parse(node([BENCH, '--quick', '--json', '--filter', 'solve-bugs', ...ON_ALL]).stdout)].flat();
  expect(runs.map(({ jobs }) => jobs[0].timings.length)).toEqual(RUNTIMES.map(() => 3));
});

describe('a browser is started', () => {
  /** Runs a race on a stand-in for the browser, which writes down its arguments and ends. */
  function argumentsOf(name, files = {}) {
    const HOME = scratchProject({ 'a.mjs': 'export const f = () => 1;', ...files });
    writeFileSync(join(HOME, name), `#!/bin/sh\necho "$@" > ${HOME}/arguments`, { mode: 0o755 });
    node([BENCH, 'a.mjs', '--on', `./${name}`], { cwd: HOME, env: { ...process.env, HOME } });
    return { HOME, given: readFileSync(join(HOME, 'arguments'), 'utf8').split(' ') };
  }

  it('with the flags that keep Chrome from restarting on Windows, and from asking for a keychain on macOS', () => {
    expect(argumentsOf('chrome').given).toEqual(expect.arrayContaining(['--do-not-de-elevate', '--use-mock-keychain']));
  });

  it('with a profile that a snap can see, which is removed afterwards', () => {
    const { HOME, given } = argumentsOf('firefox', { 'snap/firefox/common/kept': '' });
    const shared = join(HOME, 'snap/firefox/common');
    expect([dirname(given[given.indexOf('--profile') + 1]), readdirSync(shared)]).toEqual([shared, ['kept']]);
  });
});

describe.each(BROWSERS)('%s', (_, browser) => {
  const HANGS = 'export function f() { for (const end = Date.now() + 1e5; Date.now() < end; ); }';
  const processesIn = (folder) =>
    run('ps', ['-A', '-ww', '-o', 'pid=,args='])
      .stdout.split('\n')
      .filter((line) => line.includes(`${folder}/deepgrid-`) && !line.includes('/bin/sh'));

  it('names an import that needs Node, and lets Node go on', () => {
    const files = { 'a.mjs': `import { sep } from 'node:path';\nexport const f = () => sep + ${WORK};` };
    const { status, stdout, stderr } = race(files, 'a.mjs', '--json', '--on', `${browser},node`);
    expect([status, stderr, JSON.parse(stdout).map(({ jobs }) => jobs.length)]).toEqual([
      1,
      expect.stringContaining('a.mjs imports node:path'),
      [0, 1],
    ]);
  });

  it('meets --timeout, goes on with the next job, and leaves nothing behind', () => {
    const [cwd, TMPDIR] = [scratchProject({ 'a.mjs': `${HANGS}\nexport const g = () => ${WORK};` }), scratchFolder()];
    const { status, stdout, stderr } = node([BENCH, '--quick', '--json', '--timeout', '2', 'a.mjs', '--on', browser], {
      cwd,
      env: { ...process.env, TMPDIR },
    });
    expect([status, stderr, JSON.parse(stdout).jobs[1].timings.length]).toEqual([
      3,
      expect.stringContaining('no answer in 2 s'),
      1,
    ]);
    expect([readdirSync(TMPDIR), processesIn(TMPDIR)]).toEqual([[], []]);
  });

  it.each(['SIGINT', 'SIGKILL'])(
    'serves only under its secret path, and leaves nothing behind after %s',
    async (signal) => {
      const [cwd, TMPDIR] = [scratchProject({ 'a.mjs': HANGS }), scratchFolder()];
      const child = spawn(process.execPath, [BENCH, '--timeout', '90', 'a.mjs', '--on', browser], {
        cwd,
        env: { ...process.env, TMPDIR },
      });
      const addressOf = () => /http:\/\/127\.0\.0\.1:\d+\/[\w-]{36}\//.exec(processesIn(TMPDIR).join())?.[0];
      await expect.poll(addressOf).toBeDefined();
      const address = addressOf();
      const statusOf = async (path) => (await fetch(new URL(path, address))).status;
      expect(await Promise.all(['child.js', '/child.js', '/', '..%2Fpackage.json', 'a.mjs'].map(statusOf))).toEqual([
        200, 404, 404, 404, 404,
      ]);
      child.kill(signal);
      await once(child, 'exit');
      await expect.poll(() => [readdirSync(TMPDIR), processesIn(TMPDIR)]).toEqual([[], []]);
      await expect(fetch(address)).rejects.toThrow();
    },
  );
});
