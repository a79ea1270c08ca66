// Real processes and scratch folders.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { ROOT } from './samples.js';

export const DEEPGRID = join(ROOT, 'dist/deepgrid.cjs');
export const BENCH = join(ROOT, 'dist/deepgrid-bench.js');

/** By its path, since the older compiler that the benchmark bundles also has a command named tsc. */
export const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');

/** Windows has no `sh`, named pipes, file modes or signals that can be caught, and links need a privilege there. */
export const IS_POSIX = process.platform !== 'win32';

/** Each command on its example. */
export const BUGS = 'bugs examples/layout.txt';
export const FRACTAL = 'fractal examples/rulebook.txt';

export function run(program, args, options = {}) {
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd: ROOT,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    timeout: 280_000,
    ...options,
  });
  return { status, stdout, stderr };
}

export const node = (args, options) => run(process.execPath, args, options);

/** Node's flags for running some code before the program. */
export const preload = (code) => ['--import', `data:text/javascript,${encodeURIComponent(code)}`];
export const asTerminal = (stream) => preload(`process.${stream}.isTTY = true`);

const words = (args) => (Array.isArray(args) ? args : args.split(' ').filter(Boolean));

export function deepgrid(args, { flags = [], ...options } = {}) {
  return node([...flags, DEEPGRID, ...words(args)], options);
}

export const json = (args, options) => JSON.parse(deepgrid(`${args} --json`, options).stdout);

/** The command printed nothing but one line that says why it failed. */
export function expectFailure({ status, stdout, stderr }, expectedStatus, message) {
  expect([status, stdout, stderr]).toEqual([expectedStatus, '', expect.stringMatching(/^deepgrid: .*\n$/)]);
  expect(stderr).toMatch(message);
}

/** The command, left running until the test ends. `ended` resolves with how it exited and what it complained of. */
export function startDeepgrid(args, { flags = [] } = {}) {
  const child = spawn(process.execPath, [...flags, DEEPGRID, ...words(args)], { cwd: ROOT });
  onTestFinished(() => void child.kill('SIGKILL'));
  const ended = Promise.all([once(child, 'exit'), text(child.stderr)]);
  return { child, ended: ended.then(([[status, signal], stderr]) => ({ status, signal, stderr })) };
}

/** Runs `deepgrid serve` on a free port, until `stop`. */
export async function serve(command = DEEPGRID) {
  const child = spawn(process.execPath, [command, 'serve', '--port', '0']);
  const [line] = await Promise.race([once(child.stdout, 'data'), once(child, 'exit')]);
  if (!/http/.test(line)) throw new Error('deepgrid serve did not start: build first');
  return { address: /http\S+/.exec(line)[0], stop: () => child.kill() };
}

export const newFolder = () => mkdtempSync(join(tmpdir(), 'deepgrid-'));
export const removeFolder = (folder) => rmSync(folder, { recursive: true, force: true });

/** A folder that goes when the test ends. */
export function scratchFolder() {
  const folder = newFolder();
  onTestFinished(() => removeFolder(folder));
  return folder;
}

export function scratchFile(name, content) {
  const path = join(scratchFolder(), name);
  if (content !== undefined) writeFileSync(path, content);
  return path;
}

/** A scratch folder with some files in it, by their paths. */
export function scratchProject(files) {
  const folder = scratchFolder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}
