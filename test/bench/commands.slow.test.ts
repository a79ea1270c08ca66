// Solvers that are whole programs, and how processes pause and end.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { BENCH, DEEPGRID, node, scratchProject } from '../support/process.js';

const OTHER_LAYOUT = '#.#..\n..##.\n#...#\n.##..\n#..##\n';
const NODE = `"${process.execPath}"`;
const OURS = `${NODE} "${DEEPGRID}"`;

const bench = (cwd, puzzle, ...args) => node([BENCH, '--quick', '--puzzle', puzzle, ...args], { cwd });

it('times right commands in turns with the whole of deepgrid: once to check each, and in three rounds', () => {
  const cwd = scratchProject({ 'own.txt': OTHER_LAYOUT });
  const commands = [`${OURS} bugs`, `printf . >> runs; ${OURS} bugs own.txt | sed 's/, [^:]*//'`];
  const args = ['--json', '--layout', 'own.txt', ...commands.flatMap((command) => ['--command', command])];
  const [{ id, timings, comparisons, notes }] = JSON.parse(bench(cwd, 'bugs', ...args).stdout).jobs;
  expect([id, ...timings.map(({ contender }) => contender)]).toEqual([
    'command-bugs',
    ...commands,
    'the whole of deepgrid bugs',
  ]);
  expect([comparisons.length, notes.length, readFileSync(join(cwd, 'runs'), 'utf8')]).toEqual([3, 2, '....']);
});

it('exits with the most serious status, and saves none of the input that a command prints', () => {
  const cwd = scratchProject({ 'mine.mjs': 'export const part1 = () => 1;' });
  const { status, stdout, stderr } = bench(cwd, 'bugs', '--json', '--solver', 'mine.mjs', '--command', 'cat');
  expect([status, JSON.parse(stdout).jobs.map(({ failure }) => failure), stderr]).toEqual([
    3,
    [expect.stringContaining('is wrong'), expect.stringContaining('no final answer')],
    expect.stringContaining('#..##'),
  ]);
  expect(stdout).not.toContain('#');
});

it.each([
  ['echo hello', 1, /no final answer/],
  ['yes', 3, /printed more than 64 MiB/],
  ['test -e ran && echo Part 1: 5 || echo Part 1: 2129920; touch ran', 3, /is wrong/],
])('ends with the cause for: %s', (command, status, message) => {
  expect(bench(scratchProject({}), 'bugs', '--command', command)).toMatchObject({
    status,
    stderr: expect.stringMatching(message),
  });
});

describe('a process that a solver has detached', () => {
  const files = {
    'beat.cjs': "setInterval(() => require('fs').appendFileSync('beat', '.'), 20); setTimeout(process.exit, 100_000);",
    'mine.mjs': `import { spawn } from 'node:child_process';
      export function part1() {
        spawn(process.execPath, ['beat.cjs'], { detached: true, stdio: 'inherit' });
        for (;;);
      }
      if (process.argv[2]) part1();`,
  };
  const WAYS = [[['--solver', 'mine.mjs']], [['--command', `${NODE} mine.mjs now`]]];

  async function isStillBeating(cwd) {
    const before = readFileSync(join(cwd, 'beat'), 'utf8');
    await setTimeout(300);
    return readFileSync(join(cwd, 'beat'), 'utf8') !== before;
  }

  it.each(WAYS)('is stopped on a timeout: %j', async (way) => {
    const cwd = scratchProject(files);
    expect([bench(cwd, 'bugs', ...way, '--timeout', '2').status, await isStillBeating(cwd)]).toEqual([3, false]);
  });

  it.each(WAYS)('does not spin on after the benchmark is killed outright: %j', async (way) => {
    const spin =
      "import { appendFileSync } from 'node:fs';\nexport function part1() { for (const end = Date.now() + 1e5; Date.now() < end; ) appendFileSync('beat', '.'); }";
    const cwd = scratchProject({ 'mine.mjs': `${spin}\nif (process.argv[2]) part1();` });
    const child = spawn(process.execPath, [BENCH, '--puzzle', 'bugs', '--timeout', '200', ...way], { cwd });
    await expect.poll(() => existsSync(join(cwd, 'beat'))).toBe(true);
    child.kill('SIGKILL');
    await expect.poll(() => isStillBeating(cwd)).toBe(false);
  });

  it.each(WAYS)('is stopped on SIGQUIT: %j', async (way) => {
    const cwd = scratchProject(files);
    const child = spawn(process.execPath, [BENCH, '--puzzle', 'bugs', '--timeout', '200', ...way], { cwd });
    await expect.poll(() => existsSync(join(cwd, 'beat'))).toBe(true);
    child.kill('SIGQUIT');
    expect([(await once(child, 'exit'))[1], await isStillBeating(cwd)]).toEqual(['SIGQUIT', false]);
  });
});

it('does not take a pause of the benchmark for a contender that hangs', async () => {
  const source = `import { existsSync, writeFileSync } from 'node:fs';
    export function f() {
      if (!existsSync('called')) writeFileSync('called', ''), Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500);
      return 1;
    }`;
  const cwd = scratchProject({ 'a.mjs': source });
  const child = spawn(process.execPath, [BENCH, '--quick', '--timeout', '2', 'a.mjs'], { cwd });
  await expect.poll(() => existsSync(join(cwd, 'called')), { interval: 5 }).toBe(true);
  child.kill('SIGSTOP');
  await setTimeout(3000);
  child.kill('SIGCONT');
  expect(await once(child, 'exit')).toEqual([0, null]);
});
