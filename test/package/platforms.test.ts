// The packed package on Windows Node under Wine, and on arm64 Node under QEMU.

import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { evolve } from '../../src/index.js';
import { readCheckpoint } from '../../src/node/index.js';
import { succeed } from '../support/checkout.js';
import { decodePng } from '../support/decode.js';
import { expectSame } from '../support/expect.js';
import { deepgrid, FRACTAL, newFolder, removeFolder, scratchFile } from '../support/process.js';
import { findProgram } from '../support/programs.js';
import { LAYOUT, ROOT } from '../support/samples.js';

const [WINE, WINDOWS_NODE] = [findProgram('WINE', 'wine'), findProgram('WINDOWS_NODE')];
const [QEMU, ARM_NODE] = [findProgram('QEMU', 'qemu-aarch64-static'), findProgram('ARM_NODE')];

const cwd = newFolder();
const INSTALLED = 'node_modules/deepgrid';
const write = (file, content) => writeFileSync(join(cwd, file), content);

beforeAll(() => {
  // The checkout's build is packed as it is. install.test.ts packs a fresh clone.
  const copy = join(cwd, 'copy');
  const { scripts, ...manifest } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  for (const part of manifest.files) cpSync(join(ROOT, part), join(copy, part), { recursive: true });
  write('copy/package.json', JSON.stringify(manifest));
  const tarball = succeed('npm', ['pack', '--silent', './copy'], cwd).trim();
  write('package.json', '{ "private": true, "type": "module" }');
  // npm hangs under Wine, so Linux installs the packages for Windows.
  succeed('npm', ['install', '--no-audit', '--no-fund', '--os=win32', '--cpu=x64', `./${tarball}`], cwd);
});
afterAll(() => removeFolder(cwd));

describe.skipIf(!WINE || !WINDOWS_NODE)('on Windows', () => {
  const env = { ...process.env, WINEPREFIX: join(cwd, 'wine'), WINEDEBUG: '-all', NODE_EXTRA_CA_CERTS: '' };
  const wine = (...args) => once(spawn(WINE, args, { cwd, env, stdio: 'ignore' }), 'exit');

  /** Streams that are inherited from Linux fail under Wine, so the script's result comes back in a file. */
  async function onWindows(body) {
    write('result.json', '"the script did not run"');
    write(
      'script.js',
      `import { spawn, spawnSync } from 'node:child_process';
      import { once } from 'node:events';
      import { existsSync, writeFileSync } from 'node:fs';
      const result = await (async () => { ${body} })().catch((error) => error.stack);
      writeFileSync('result.json', JSON.stringify(result));`,
    );
    await wine(WINDOWS_NODE, 'script.js');
    return JSON.parse(readFileSync(join(cwd, 'result.json'), 'utf8'));
  }

  const command = (file) => (args) =>
    onWindows(`const args = ${JSON.stringify([`${INSTALLED}/dist/${file}`, ...args.split(' ')])};
      const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', timeout: 120_000 });
      return { status, stdout, stderr };`);
  const [solve, bench] = ['deepgrid.cjs', 'deepgrid-bench.js'].map(command);
  const [BUGS_INPUT, FRACTAL_INPUT] = ['layout', 'rulebook'].map((name) => `${INSTALLED}\\examples\\${name}.txt`);

  beforeAll(() => wine('winecfg', '-v', 'win10'));
  afterAll(() => void spawnSync('wineserver', ['--kill'], { env }));

  it('solves both puzzles, and draws the PNG that Linux draws', async () => {
    expect(await onWindows('return process.platform')).toBe('win32');
    expect((await solve(`bugs ${BUGS_INPUT} --engine wasm`)).stdout).toMatch(/2129920\n.*1922\n$/);
    expect((await solve(`fractal ${FRACTAL_INPUT} --engine wasm`)).stdout).toMatch(/134\n.*2903654\n$/);
    const onLinux = scratchFile('art.png');
    deepgrid(`${FRACTAL} --iterations 12 --png ${onLinux}`);
    await solve(`fractal ${FRACTAL_INPUT} --iterations 12 --png art.png`);
    expectSame(decodePng(join(cwd, 'art.png')), decodePng(onLinux));
  });

  it('runs two threads, and resumes their checkpoint', async () => {
    for (const minutes of [20_000, 30_000]) {
      const run = await solve(`bugs ${BUGS_INPUT} --minutes ${minutes} --threads 2 --checkpoint run.bin`);
      expect(run).toMatchObject({ status: 0, stdout: expect.stringContaining(String(evolve(LAYOUT, minutes).bugs)) });
      expectSame((await readCheckpoint(join(cwd, 'run.bin'))).levels, evolve(LAYOUT, minutes));
    }
  });

  it('serves the simulator', async () => {
    // Node cannot open a connection under Wine, so Linux is the client.
    const ended = onWindows(`
      const server = spawn(process.execPath, ['${INSTALLED}/dist/deepgrid.cjs', 'serve', '--port', '0']);
      writeFileSync('address', (await once(server.stdout, 'data'))[0]);
      while (!existsSync('stop')) await new Promise((wake) => setTimeout(wake, 50));
      return server.kill();`);
    onTestFinished(() => Promise.all([write('stop', ''), ended]));
    const addressOf = () => /http\S+/.exec(readFileSync(join(cwd, 'address'), 'utf8'))[0];
    await expect.poll(addressOf).toBeDefined();
    const html = await (await fetch(addressOf())).text();
    const script = await fetch(new URL(/src="(.+?)"/.exec(html)[1], addressOf()));
    expect([html, script.status]).toEqual([expect.stringContaining('<title>deepgrid</title>'), 200]);
  });

  it('races two scripts', async () => {
    mkdirSync(join(cwd, 'lib'));
    write('a.js', 'export const f = (n) => new Array(n).fill(1).join();');
    // Wine 8 lacks a DLL that the bundler needs, so neither script is TypeScript.
    write('lib/b.js', 'export const f = (n) => Array.from({ length: n }, () => 1).join();');
    const { stdout, stderr } = await bench('--quick --json a.js lib\\b.js --call f(300)');
    expect(stderr).toBe('');
    const [{ notes, timings }] = JSON.parse(stdout).jobs;
    expect([notes[0], timings.length]).toEqual(['The results are the same.', 2]);
  });

  it('ends the process of a row at --timeout', async () => {
    write(
      'hangs.js',
      `import { writeFileSync } from 'node:fs';
      export function f() { writeFileSync('pid', String(process.pid)); for (const end = Date.now() + 2e5; Date.now() < end; ); }`,
    );
    expect(await bench('--quick hangs.js --timeout 2')).toMatchObject({
      status: 3,
      stderr: expect.stringContaining('no answer in 2 s'),
    });
    const pid = readFileSync(join(cwd, 'pid'), 'utf8');
    expect(await onWindows(`try { return process.kill(${pid}, 0); } catch (error) { return error.code; }`)).toBe(
      'ESRCH',
    );
  });

  it('refuses --on deno at once', async () => {
    expect(await bench('--quick a.js --on deno')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('node cannot exchange messages with deno'),
    });
  });
});

it.skipIf(!QEMU || !ARM_NODE)('on arm64, both wasm engines give the states and images of the reference', async () => {
  write(
    'arm.js',
    `import { readFileSync } from 'node:fs';
    import { isDeepStrictEqual } from 'node:util';
    import { evolve, parseRulebook, render, step } from 'deepgrid';
    const rulebook = parseRulebook(readFileSync('${INSTALLED}/examples/rulebook.txt', 'utf8'));
    const jobs = [
      ...[1, 7, 63, 64, 65, 200, 257, 700].map((minutes) => (options) => evolve(${LAYOUT}, minutes, options)),
      ...[0, 1, 2, 3, 7, 8, 9, 12].map((iterations) => (options) => render(rulebook, iterations, options)),
      (options) => step(${LAYOUT}, options),
    ];
    const same = jobs.flatMap((job) => {
      const expected = job({ engine: 'reference' });
      return ['wasm', 'wasm-wide'].map((engine) => isDeepStrictEqual(job({ engine }), expected));
    });
    console.log(JSON.stringify([process.arch, same]));`,
  );
  const { stdout } = await promisify(execFile)(QEMU, ['-L', '/usr/aarch64-linux-gnu', ARM_NODE, 'arm.js'], { cwd });
  expect(JSON.parse(stdout)).toEqual(['arm64', Array(34).fill(true)]);
});
