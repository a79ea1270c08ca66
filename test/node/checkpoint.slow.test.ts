import { existsSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { randomBits } from '../../src/common/random.js';
import { evolve } from '../../src/index.js';
import { readCheckpoint } from '../../src/node/index.js';
import { expectSame } from '../support/expect.js';
import { BUGS, deepgrid, preload, scratchFile, startDeepgrid } from '../support/process.js';
import { LAYOUT } from '../support/samples.js';

/** Makes the command's clock run a thousand times as fast, so that it saves after nearly every stage. */
const SAVING_OFTEN = preload('const now = performance.now.bind(performance); performance.now = () => 1000 * now();');

it('loses no run to SIGKILL at seeded moments', async () => {
  const [path, next] = [scratchFile('run'), randomBits(10)];
  const savedMinute = async () => (existsSync(path) ? (await readCheckpoint(path)).minute : 0);
  let minute = 0;
  for (let kill = 0; kill < 6; kill++) {
    const { child, ended } = startDeepgrid(`${BUGS} --minutes 1e7 --checkpoint ${path}`, { flags: SAVING_OFTEN });
    await expect.poll(savedMinute, { interval: 2 }).toBeGreaterThan(minute);
    await setTimeout(next() % 60);
    child.kill('SIGKILL');
    await ended;
    const saved = await readCheckpoint(path);
    expect(saved.minute).toBeGreaterThanOrEqual(minute);
    ({ minute } = saved);
  }
  expect(minute).toBeGreaterThan(0);
  expect(deepgrid(`${BUGS} --minutes ${minute + 999} --checkpoint ${path}`).status).toBe(0);
  expectSame((await readCheckpoint(path)).levels, evolve(LAYOUT, minute + 999));
});
