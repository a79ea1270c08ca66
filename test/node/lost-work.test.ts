import { chmodSync, chownSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, it } from 'vitest';
import { evolve } from '../../src/index.js';
import { saveCheckpoint } from '../../src/node/checkpoint.js';
import { readCheckpoint } from '../../src/node/index.js';
import { BUGS, deepgrid, FRACTAL, preload, scratchFile, startDeepgrid } from '../support/process.js';
import { LAYOUT } from '../support/samples.js';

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

it('says so if the save on Ctrl-C fails', async () => {
  const path = scratchFile('run');
  const flags = [
    ...failing('rename', 'ENOSPC', 'globalThis.isFull'),
    // The second look at the clock for progress comes after some minutes are done.
    ...preload(`
      const now = performance.now.bind(performance);
      let looks = 0;
      performance.now = () => {
        if (++looks === 8) process.kill(process.pid, 'SIGINT'), (globalThis.isFull = true);
        return now();
      };`),
  ];
  const { ended } = startDeepgrid(`${BUGS} --minutes 1e7 --checkpoint ${path}`, { flags });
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
