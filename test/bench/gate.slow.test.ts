// --base and --fail-if-slower, in real git repositories.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { succeed } from '../support/checkout.js';
import { BENCH, run, scratchFolder, scratchProject } from '../support/process.js';
import { check, jobsOf, race, raceIn, saying, WORK } from './races.js';

const git = (cwd, ...args) => succeed('git', ['-c', 'user.name=test', '-c', 'user.email=test@localhost', ...args], cwd);

/** A repository whose branch main has the first files, and whose working tree has the changes. */
function repository(files, changes = {}) {
  const folder = scratchProject({ '.gitignore': 'node_modules', ...files });
  git(folder, 'init', '--quiet', '--initial-branch=main');
  git(folder, 'add', '.');
  git(folder, 'commit', '--quiet', '--no-gpg-sign', '--message', 'First');
  for (const [path, text] of Object.entries(changes)) writeFileSync(join(folder, path), text);
  return folder;
}

/** A gap that no busy machine can close. With 20, one disturbed round can leave the gate undecided. */
const SLOW = 2000;
const working = (times) => `for (let i = 0; i < ${times}; i++) globalThis.kept = ${WORK}; return 1;`;
const resultsOf = ([{ samples, text }]) => samples?.map(({ id, results }) => [id, results[0].root]) ?? text;

it('fails a file whose helper became slower, from a subfolder, and changes nothing in the repository', () => {
  const helper = (times) => `export function help(): number { ${working(times)} }`;
  const folder = repository(
    { 'src/search.ts': "import { help } from './helper';\nexport const f = () => help();", 'src/helper.ts': helper(1) },
    { 'src/helper.ts': helper(SLOW) },
  );
  const state = () => [readdirSync(folder, { recursive: true }), readFileSync(join(folder, '.git/index'))];
  const before = state();
  const result = raceIn(join(folder, 'src'), 'search.ts', '--base', 'main', '--fail-if-slower', '5', '--json');
  expect(jobsOf(result, 3)).toMatchObject([{ gate: 'failed', rows: ['search.ts at main', 'search.ts'] }]);
  expect(state()).toEqual(before);
});

it('gives each side its own settings and workspace packages, and both the installed packages', async () => {
  const config = (target) => JSON.stringify({ compilerOptions: { target } });
  const folder = repository(
    {
      'tsconfig.json': config('es2020'),
      'main.ts': `import { installed } from 'installed'; import { own } from '@ours/own';
        export const f = () => installed + own + Object.keys(new (class { x!: number })()).length;`,
      'own/index.js': 'exports.own = 10;',
      'node_modules/installed/index.js': 'exports.installed = 100;',
    },
    { 'tsconfig.json': config('es2022'), 'own/index.js': 'exports.own = 20;' },
  );
  mkdirSync(join(folder, 'node_modules/@ours'));
  symlinkSync(join(folder, 'own'), join(folder, 'node_modules/@ours/own'));
  expect(resultsOf(await check(folder, { files: ['main.ts'], base: 'main', tolerance: 99 }))).toEqual([
    ['main.ts at main', 110],
    ['main.ts', 121],
  ]);
});

it('builds AssemblyScript from each side’s files and asconfig.json', async () => {
  const config = (n) => JSON.stringify({ options: { use: [`N=${n}`] } });
  const folder = repository(
    {
      'asconfig.json': config(1),
      'assembly/index.ts': "import { K } from './k';\nexport function f(): i32 { return K + N; }",
      'assembly/k.ts': 'export const K = 10;',
    },
    { 'asconfig.json': config(2), 'assembly/k.ts': 'export const K = 20;' },
  );
  expect(resultsOf(await check(folder, { files: ['assembly/index.ts'], base: 'HEAD', tolerance: 99 }))).toEqual([
    ['index.ts at HEAD as wasm', 11],
    ['index.ts as wasm', 22],
  ]);
});

it('says what is wrong with a revision or a file', async () => {
  const folder = repository({ 'a.mjs': '' }, { 'new.mjs': '' });
  git(folder, 'commit', '--quiet', '--no-gpg-sign', '--allow-empty', '--message', 'Second');
  const shallow = scratchFolder();
  git(shallow, 'clone', '--quiet', '--depth=1', `file://${folder}`, '.');
  const found = [];
  for (const [project, file, base] of [
    [folder, 'a.mjs', 'mian'],
    [folder, 'a.mjs', '--all'],
    [shallow, 'a.mjs', 'HEAD~1'],
    [folder, 'new.mjs', 'main'],
    [{ 'a.mjs': '' }, 'a.mjs', 'main'],
  ])
    found.push(...(await check(project, { files: [file], base })));
  expect(found).toMatchObject(
    [
      /mian: git knows no such revision/,
      /no such revision/,
      /shallow clone/,
      /new.mjs did not exist/,
      /not in a git repository/,
    ].map((message) => saying(message, 1)),
  );
});

it('leaves nothing behind after Ctrl-C', async () => {
  const source =
    "import { writeFileSync } from 'node:fs';\nexport function f() { writeFileSync('called', ''); for (;;); }";
  const [cwd, TMPDIR] = [repository({ 'a.mjs': source, 'node_modules/kept/index.js': '' }), scratchFolder()];
  const child = spawn(process.execPath, [BENCH, 'a.mjs', '--base', 'main'], { cwd, env: { ...process.env, TMPDIR } });
  await expect.poll(() => existsSync(join(cwd, 'called'))).toBe(true);
  child.kill('SIGINT');
  await once(child, 'exit');
  expect([readdirSync(TMPDIR), readdirSync(join(cwd, 'node_modules/kept'))]).toEqual([[], ['index.js']]);
});

const versions = (before, after) => ({
  'old.mjs': `export function f() { ${working(before)} }`,
  'new.mjs': `export function f() { ${working(after)} }`,
});
const GATE = ['old.mjs', 'new.mjs', '--fail-if-slower', '5'];

it('keeps the status of a failing gate whose reader has gone', () => {
  const command = `set -o pipefail; "${process.execPath}" "${BENCH}" --quick ${GATE.join(' ')} | true`;
  expect(run('bash', ['-c', command], { cwd: scratchProject(versions(1, SLOW)) }).status).toBe(3);
});

it('passes a faster version, but not beside a function whose arguments have changed', () => {
  const files = versions(SLOW, 1);
  files['old.mjs'] += '\nexport const b = () => 1;';
  files['new.mjs'] += '\nexport const b = (options) => 1;';
  expect(jobsOf(race(files, ...GATE, '--json'), 5)).toMatchObject([
    { gate: 'passed' },
    { gate: 'undecided', skipped: expect.stringContaining('b takes no arguments in old.mjs') },
  ]);
  expect(race(files, ...GATE, '--filter', 'race-f')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Passed'),
  });
});
