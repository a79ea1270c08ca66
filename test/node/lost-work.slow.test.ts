import { once } from 'node:events';
import { chmodSync, chownSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { evolve } from '../../src/index.js';
import { saveCheckpoint } from '../../src/node/checkpoint.js';
import { evolveParallel, readCheckpoint } from '../../src/node/index.js';
import { withLock } from '../../src/node/lock.js';
import { BUGS, deepgrid, FRACTAL, IS_POSIX, preload, scratchFile, startDeepgrid } from '../support/process.js';
import { LAYOUT, LAYOUT_TEXT } from '../support/samples.js';

const checkpointAt = (minute, layout = LAYOUT) => ({
  start: evolve(layout, 0),
  minute,
  levels: evolve(layout, minute),
});

/** Makes a function of node:fs/promises fail with `code` in the calls for which `when`, some source code, is true. */
const failing = (name, code, when = 'true') =>
  preload(`
    import files from 'node:fs/promises';
    const real = files.${name};
    let call = 0;
    files.${name} = (...args) =>
      (++call, ${when}) ? Promise.reject(Object.assign(new Error('${code}'), { code: '${code}' })) : real(...args);`);

describe('a checkpoint that runs share', () => {
  it('never goes back, in whatever order their saves end', async () => {
    const path = scratchFile('run');
    await Promise.all([30, 900, 10, 400, 20, 50].map((minute) => saveCheckpoint(path, checkpointAt(minute))));
    await saveCheckpoint(path, checkpointAt(899));
    expect([(await readCheckpoint(path)).minute, readdirSync(dirname(path))]).toEqual([900, ['run']]);
  });

  it('is not replaced by one from another start', async () => {
    const path = scratchFile('run');
    await saveCheckpoint(path, checkpointAt(10));
    await expect(saveCheckpoint(path, checkpointAt(20, 7))).rejects.toThrow('another start');
  });
});

describe('a checkpoint with a lock beside it', () => {
  function locked(inside = '') {
    const checkpoint = scratchFile('run');
    const lock = join(dirname(checkpoint), '.run.lock');
    mkdirSync(join(lock, inside), { recursive: true });
    return { checkpoint, lock };
  }

  /** A clock that gains a second at each reading. */
  function hurry() {
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
    onTestFinished(() => clock.mockRestore());
  }

  it.each(['', 'killed/draft'])('is taken over when it is stale, with what is in it: %j', async (inside) => {
    const { checkpoint } = locked(inside);
    const onLocked = vi.fn();
    hurry();
    expect(await evolveParallel(LAYOUT, 300, { checkpoint, onLocked })).toEqual(evolve(LAYOUT, 300));
    expect([(await readCheckpoint(checkpoint)).minute, readdirSync(dirname(checkpoint))]).toEqual([300, ['run']]);
    expect(onLocked.mock.calls).toEqual([[expect.stringMatching(/\.run\.lock$/)]]);
  });

  it('is taken over by one waiter at a time', async () => {
    const { checkpoint } = locked('killed');
    let [now, inside, most] = [0, 0, 0];
    vi.spyOn(performance, 'now').mockImplementation(() => now);
    const work = async () => {
      most = Math.max(most, ++inside);
      await setTimeout(10);
      inside--;
    };
    const waiters = Promise.all(Array.from({ length: 8 }, () => withLock(checkpoint, {}, work)));
    await setTimeout(100);
    now = 11_000;
    await waiters;
    expect([most, readdirSync(dirname(checkpoint))]).toEqual([1, []]);
  });

  it.runIf(IS_POSIX)('cannot be saved to by a paused run that has lost the lock', async () => {
    const checkpoint = scratchFile('run');
    const flags = preload(`
      import files from 'node:fs/promises';
      const { rename } = files;
      let calls = 0;
      files.rename = (...args) => (++calls === 2 && (console.log('paused'), process.kill(process.pid, 'SIGSTOP')), rename(...args));`);
    const { child, ended } = startDeepgrid(`${BUGS} --minutes 250 --checkpoint ${checkpoint}`, { flags });
    await once(child.stdout, 'data');
    hurry();
    await evolveParallel(LAYOUT, 600, { checkpoint });
    child.kill('SIGCONT');
    expect([(await ended).status, (await readCheckpoint(checkpoint)).minute, readdirSync(dirname(checkpoint))]).toEqual(
      [0, 600, ['run']],
    );
  });

  it('outlasts the errors that Windows gives while a folder is being deleted', async () => {
    const checkpoint = scratchFile('run');
    const flags = ['mkdir', 'readdir', 'rm', 'rmdir'].flatMap((name) => [
      ...failing(name, 'EPERM', `call % 2 === 1 && /lock(.[\\w-]+)?$/.test(args[0])`),
      ...failing(name, 'EBUSY', `call === 1 && /lock(.[\\w-]+)?$/.test(args[0])`),
    ]);
    const { status, stderr } = deepgrid(`${BUGS} --minutes 300 --checkpoint ${checkpoint}`, { flags });
    expect([status, stderr, readdirSync(dirname(checkpoint))]).toEqual([0, '', ['run']]);
    expect((await readCheckpoint(checkpoint)).minute).toBe(300);
  });

  it('is refused before any work where no lock can be made', () => {
    const checkpoint = scratchFile('run');
    const { status, stdout } = deepgrid(`${BUGS} --minutes 1e7 --checkpoint ${checkpoint}`, {
      flags: failing('mkdir', 'EACCES'),
    });
    expect([status, stdout, existsSync(checkpoint)]).toEqual([4, '', false]);
  });

  it.runIf(IS_POSIX)('makes the command say that it waits, and Ctrl-C ends the wait', async () => {
    const { checkpoint } = locked();
    const { child, ended } = startDeepgrid(`${BUGS} --checkpoint ${checkpoint}`);
    await once(child.stderr, 'readable');
    child.kill('SIGINT');
    expect(await ended).toMatchObject({
      signal: 'SIGINT',
      stderr: expect.stringMatching(/^deepgrid: waiting.*lock\n$/),
    });
    expect(readdirSync(dirname(checkpoint))).toEqual(['.run.lock']);
  });
});

it.runIf(IS_POSIX)('says so if the save on Ctrl-C fails', async () => {
  const path = scratchFile('run');
  const flags = [
    ...failing('rename', 'ENOSPC', 'globalThis.isFull'),
    ...preload(`process.once('SIGINT', () => (globalThis.isFull = true));`),
  ];
  const { child, ended } = startDeepgrid(`${BUGS} --minutes 1e7 --checkpoint ${path}`, { flags });
  // The line with the estimate shows that there is work to save.
  await once(child.stderr, 'readable');
  child.kill('SIGINT');
  expect(await ended).toMatchObject({ signal: 'SIGINT', stderr: expect.stringContaining('the disk is full') });
});

describe('a file is replaced', () => {
  const draw = (path, flags) => deepgrid(`${FRACTAL} --png ${path}`, { flags }).status;

  it('where its mode cannot be set', () => {
    const path = scratchFile('a.png', 'old');
    expect([draw(path, failing('chmod', 'EPERM')), readFileSync(path, 'latin1').slice(1, 4)]).toEqual([0, 'PNG']);
  });

  it('by a rename, if that fails only for a moment', () => {
    const path = scratchFile('a.png', 'old');
    const before = statSync(path).ino;
    expect([draw(path, failing('rename', 'EPERM', 'call < 4')), statSync(path).ino === before]).toEqual([0, false]);
  });

  it.runIf(process.getuid?.() === 0)('with its group, by a user who cannot give it its owner', () => {
    const path = scratchFile('a.png', 'old');
    chownSync(path, 1234, 4321);
    chmodSync(path, 0o664);
    expect(draw(path, failing('chown', 'EPERM', 'args[1] !== -1'))).toBe(0);
    expect([statSync(path).gid, statSync(path).mode & 0o777]).toEqual([4321, 0o664]);
  });
});

it.each([
  ['bugs --png', LAYOUT_TEXT],
  [`${BUGS} --against - --gif`, 'Part 1: 2129920\n'],
])('does not let %s replace the file whose text came through a pipe', (command, input) => {
  const path = scratchFile('in.txt', input);
  expect([deepgrid(`${command} ${path}`, { input }).status, readFileSync(path, 'utf8')]).toEqual([2, input]);
});
