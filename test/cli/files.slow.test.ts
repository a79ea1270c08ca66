// Output never destroys or loses data.

import {
  chmodSync,
  cpSync,
  existsSync,
  linkSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { decodePng } from '../support/decode.js';
import { expectSame, expectUntouched } from '../support/expect.js';
import {
  asTerminal,
  BENCH,
  BUGS,
  DEEPGRID,
  deepgrid,
  expectFailure,
  FRACTAL,
  IS_POSIX,
  preload,
  run,
  scratchFile,
  scratchFolder,
  startDeepgrid,
} from '../support/process.js';
import { LAYOUT_TEXT, ROOT } from '../support/samples.js';

const COMMAND = `"${process.execPath}" "${DEEPGRID}"`;
const sh = (script, options) => run('sh', ['-c', script], options);
const bytesOf = (args) => deepgrid(args, { encoding: 'buffer' }).stdout;

/** It would take hours, so a test that ends has shown that no work was done. */
const ENDLESS = '--minutes 1e7 --engine reference';

describe('an earlier file is left untouched', () => {
  it.each(['--iterations 31', '--overview 100', '--iterations 12 --gif other.gif'])('by the refusal of %s', (args) => {
    const path = scratchFile('out.png', 'earlier');
    expect(deepgrid(`${FRACTAL} ${args} --png ${path}`).status).toBe(2);
    expectUntouched(path);
  });

  it.runIf(IS_POSIX)('when there is no room', () => {
    const path = scratchFile('out.png', 'earlier');
    expectFailure(sh(`ulimit -f 8; ${COMMAND} ${FRACTAL} --iterations 21 --png ${path}`), 4, `cannot write ${path}`);
    expectUntouched(path);
  });

  it('when it is read-only', () => {
    const path = scratchFile('out.png', 'earlier');
    chmodSync(path, 0o444);
    expectFailure(deepgrid(`${FRACTAL} --png ${path}`), 4, /permission denied/);
    expectUntouched(path);
  });

  it.runIf(IS_POSIX)('by Ctrl-C', async () => {
    const path = scratchFile('out.png', 'earlier');
    const { child, ended } = startDeepgrid(`${FRACTAL} --iterations 30 --png ${path}`);
    await expect.poll(() => readdirSync(dirname(path))).toHaveLength(2);
    child.kill('SIGINT');
    expect((await ended).signal).toBe('SIGINT');
    expectUntouched(path);
  });
});

describe.runIf(IS_POSIX)('standard output that cannot take everything gives exit status 4', () => {
  it.each([
    `${COMMAND} ${FRACTAL} --iterations 12 --print`,
    `${COMMAND} ${FRACTAL} --iterations 15 --png -`,
    `${COMMAND} fractal --help`,
    `"${process.execPath}" "${BENCH}" --compare test/fixtures/benchmark-v1.json test/fixtures/benchmark-v1.json`,
  ])('after a short write: %#', (command) => {
    expect(sh(`ulimit -f 1; ${command} > ${scratchFile('out')}`)).toMatchObject({
      status: 4,
      stderr: expect.stringMatching(/^[\w-]+: cannot write to standard output: .*\n$/),
    });
  });

  it.runIf(existsSync('/dev/full')).each(['--help', '--version', BUGS])('on a full disk: %s', (args) => {
    expectFailure(sh(`${COMMAND} ${args} > /dev/full`), 4, /the disk is full/);
  });
});

describe('a clash of files is refused before any work', () => {
  it.runIf(IS_POSIX).each([
    ['in.txt --png in.txt', /both the input and --png/],
    ['in.txt --png ./link.txt', /both the input and --png/],
    ['in.txt --checkpoint twin.txt', /both the input and --checkpoint/],
    ['--png in.txt < in.txt', /both the input and --png/],
    ['in.txt --against mine.txt --gif mine.txt', /both --against and --gif/],
    ['in.txt --png x --gif ./x', /both --png and --gif/],
    ['in.txt --png - --gif /dev/stdout', /standard output is both --png and --gif/],
    ['in.txt --png - --json', /standard output is both --json and --png/],
    ['in.txt --checkpoint nowhere/run', /nowhere\/run: no such file or folder/],
    ['in.txt --png out.png --gif nowhere/out.gif', /nowhere\/out.gif: no such file or folder/],
    ['in.txt --png .', /a folder, not a file/],
  ])('for %s', (args, message) => {
    const cwd = dirname(scratchFile('in.txt', LAYOUT_TEXT));
    writeFileSync(join(cwd, 'mine.txt'), LAYOUT_TEXT);
    symlinkSync('in.txt', join(cwd, 'link.txt'));
    linkSync(join(cwd, 'in.txt'), join(cwd, 'twin.txt'));
    expectFailure(sh(`${COMMAND} bugs ${ENDLESS} ${args}`, { cwd }), 2, message);
    expect(readdirSync(cwd).map((name) => readFileSync(join(cwd, name), 'utf8'))).toEqual(Array(4).fill(LAYOUT_TEXT));
  });

  it('for a start image', () => {
    const path = scratchFile('start.txt', 'earlier');
    expectFailure(deepgrid(`${FRACTAL} --start ${path} --png ${path}`), 2, /both --start and --png/);
    expectUntouched(path);
  });
});

describe('standard output', () => {
  it.each([`${FRACTAL} --png`, `${BUGS} --gif`])('carries the picture alone for %s -', (args) => {
    const path = scratchFile('out');
    deepgrid(`${args} ${path}`);
    expectSame(bytesOf(`${args} -`), readFileSync(path));
  });

  it.runIf(IS_POSIX)('is added to, if the shell says so', () => {
    const log = scratchFile('log.txt', 'earlier');
    sh(`${COMMAND} ${FRACTAL} --png /dev/stdout >> ${log}`);
    expectSame(readFileSync(log), Buffer.concat([Buffer.from('earlier'), bytesOf(`${FRACTAL} --png -`)]));
  });

  it('gets no picture if it is a terminal', () => {
    expectFailure(deepgrid(`${FRACTAL} --png -`, { flags: asTerminal('stdout') }), 2, /cannot go to a terminal/);
  });
});

describe('a file is written', () => {
  it.runIf(IS_POSIX).each(['earlier', undefined])('behind a link, which stays; its target holds %s', (content) => {
    const [target, link] = [scratchFile('target.png', content), scratchFile('link.png')];
    symlinkSync(target, link);
    deepgrid(`${FRACTAL} --png ${link}`);
    expect([lstatSync(link).isSymbolicLink(), decodePng(target).width]).toEqual([true, 18]);
  });

  it.runIf(IS_POSIX)('with the permissions that it had', () => {
    const path = scratchFile('out.png', 'earlier');
    chmodSync(path, 0o640);
    deepgrid(`${FRACTAL} --png ${path}`);
    expect([statSync(path).mode & 0o777, decodePng(path).width]).toEqual([0o640, 18]);
  });

  it.runIf(IS_POSIX)('in a folder that cannot be written', () => {
    const cwd = scratchFolder();
    const path = join(cwd, 'out.png');
    // Nothing is closed to the superuser, so another user runs a copy of the command.
    const user = process.getuid() === 0 ? preload('process.setuid(65534)') : [];
    const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'));
    const dependencies = Object.keys(packages).filter(
      (path) => path && !packages[path].dev && !packages[path].optional && !packages[path].devOptional,
    );
    for (const part of ['dist', 'examples', ...dependencies])
      cpSync(join(ROOT, part), join(cwd, part), { recursive: true });
    writeFileSync(path, 'earlier'.repeat(1000));
    chmodSync(path, 0o666);
    chmodSync(cwd, 0o555);
    onTestFinished(() => chmodSync(cwd, 0o755));
    const args = [...user, 'dist/deepgrid.cjs', ...FRACTAL.split(' '), '--png', path];
    expect(run(process.execPath, args, { cwd })).toMatchObject({ status: 0, stderr: '' });
    expectSame(readFileSync(path), bytesOf(`${FRACTAL} --png -`));
  });

  it('where it is mounted on its own, and so cannot be replaced', () => {
    const path = scratchFile('out.png', 'earlier');
    const flags = preload(`import files from 'node:fs/promises';
      files.rename = () => Promise.reject(Object.assign(new Error(), { code: 'EBUSY' }));`);
    const { ino } = statSync(path);
    deepgrid(`${FRACTAL} --png ${path}`, { flags });
    expect([statSync(path).ino, decodePng(path).width, readdirSync(dirname(path))]).toEqual([ino, 18, ['out.png']]);
  });

  it('although standard error is closed', async () => {
    const path = scratchFile('out.png');
    const { child, ended } = startDeepgrid(`${FRACTAL} --iterations 60 --window 0,0,40000,1 --png ${path}`);
    child.stderr.destroy();
    ended.catch(() => undefined);
    await expect.poll(() => child.exitCode).toBe(0);
    expect([decodePng(path).width, readdirSync(dirname(path))]).toEqual([40_000, ['out.png']]);
  });
});

describe.runIf(IS_POSIX)('a named pipe', () => {
  function newPipe() {
    const path = scratchFile('pipe');
    run('mkfifo', [path]);
    return path;
  }

  it('gets the whole picture', () => {
    const [pipe, args] = [newPipe(), `${FRACTAL} --iterations 21 --png`];
    const { stdout } = sh(`${COMMAND} ${args} ${pipe} > /dev/null & cat ${pipe}`, { encoding: 'buffer' });
    expectSame(stdout, bytesOf(`${args} -`));
  });

  it.each([
    ['SIGINT', 'has no reader', () => undefined],
    ['SIGTERM', 'is full', (pipe) => openSync(pipe, 'r+')],
  ])('does not keep %s from ending the command when it %s', async (signal, _, prepare) => {
    const pipe = newPipe();
    prepare(pipe);
    const flags = preload(`process.on('newListener', (name) => {
      if (name === '${signal}') setTimeout(() => process.kill(process.pid, name), 300).unref();
    })`);
    const { ended } = startDeepgrid(`${FRACTAL} --iterations 21 --png ${pipe}`, { flags });
    expect(await ended).toMatchObject({ signal, stderr: '' });
  });
});

it.each([
  ['bugs', '\x1b[2Jname'],
  ['bugs', '--minutes', '\x1b]0;title\x07'],
  ['bugs', '--\x9b2J'],
  [...BUGS.split(' '), '--png', '\x1b[2J/out.png'],
  ['\x1b[2J'],
])('keeps escape codes from the terminal: %#', (...args) => {
  const { stderr } = deepgrid(args);
  expect(stderr).toMatch(/2J|title/);
  expect(stderr.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});
