import { copyFileSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { evolve } from '../../src/index.js';
import { evolveParallel, readCheckpoint } from '../../src/node/index.js';
import { expectSame } from '../support/expect.js';
import { BUGS, deepgrid, IS_POSIX, preload, scratchFile, startDeepgrid } from '../support/process.js';
import { LAYOUT, REFERENCE, ROOT, seededLevels } from '../support/samples.js';

/** As the first release with checkpoints saved it. It must open in every later one, so it is never regenerated. */
const FIXTURE = `${ROOT}test/fixtures/checkpoint-v1.bin`;
const SAVED = readFileSync(FIXTURE);

it('opens a checkpoint of format version 1 whole, and goes on from it', async () => {
  expectSame(await readCheckpoint(FIXTURE), {
    start: evolve(LAYOUT, 0),
    minute: 301,
    levels: evolve(LAYOUT, 301, REFERENCE),
  });
  const path = scratchFile('run');
  copyFileSync(FIXTURE, path);
  expect(deepgrid(`${BUGS} --minutes 2000 --checkpoint ${path}`).stdout).toContain('19796');
  expect((await readCheckpoint(path)).minute).toBe(2000);
});

it('really goes on from the file, with only the work that is left', async () => {
  const checkpoint = scratchFile('run');
  await evolveParallel(LAYOUT, 20_000, { checkpoint });
  const shares = [];
  const levels = await evolveParallel(LAYOUT, 20_001, { checkpoint, onProgress: (share) => shares.push(share) });
  expect(shares).toEqual([1]);
  expectSame(levels, evolve(LAYOUT, 20_001));
});

it('holds earlier levels as its start, more of them than would fit in a text', async () => {
  const [checkpoint, start] = [scratchFile('run'), { ...evolve(LAYOUT, 0), maxDepth: 2_999_999, bugs: 9 }];
  start.layouts = new Uint32Array(3e6);
  [start.layouts[0], start.layouts[2_999_999]] = [LAYOUT, 1];
  await evolveParallel(start, 3, { checkpoint });
  expectSame(await readCheckpoint(checkpoint), { start, minute: 3, levels: evolve(start, 3) });
});

it('saves at an abort', async () => {
  const [checkpoint, start, controller] = [scratchFile('run'), seededLevels(9000, 1), new AbortController()];
  const options = {
    checkpoint,
    signal: controller.signal,
    onProgress: () => setTimeout(5).then(() => controller.abort('enough')),
  };
  await expect(evolveParallel(start, 1e7, options)).rejects.toBe('enough');
  const { minute, levels } = await readCheckpoint(checkpoint);
  expect(minute).toBeGreaterThan(0);
  expectSame(levels, evolve(start, minute));
});

describe('the command', () => {
  it.runIf(IS_POSIX)('saves at Ctrl-C', async () => {
    const path = scratchFile('run');
    const flags = preload(`process.once('worker', (worker) => {
      let messages = 0;
      worker.on('message', () => ++messages === 5 && process.kill(process.pid, 'SIGINT'));
    })`);
    expect((await startDeepgrid(`${BUGS} --minutes 1e7 --checkpoint ${path}`, { flags }).ended).signal).toBe('SIGINT');
    const { minute, levels } = await readCheckpoint(path);
    expect(minute).toBeGreaterThan(0);
    expectSame(levels, evolve(LAYOUT, minute));
  });

  it.each([
    ['is empty', '', `${BUGS} --minutes 400`, /not a checkpoint/],
    ['is no checkpoint', 'my notes', `${BUGS} --minutes 400`, /not a checkpoint/],
    ['is cut off', SAVED.subarray(0, -1), `${BUGS} --minutes 400`, /damaged/],
    ['is of a later format', 'deepgrid checkpoint 2\n', `${BUGS} --minutes 400`, /newer deepgrid/],
    ['belongs to another start', SAVED, 'bugs - --minutes 400', /another start/],
    ['is past the minutes asked for', SAVED, BUGS, /at minute 301, past the 200/],
  ])('refuses a file that %s, and leaves it as it is', (_, content, args, message) => {
    const path = scratchFile('run', content);
    const result = deepgrid(`${args} --checkpoint ${path}`, { input: '#'.repeat(25) });
    expect(result).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
    expect(readFileSync(path).equals(Buffer.from(content))).toBe(true);
  });

  it('refuses a missing folder before any work', () => {
    expect(deepgrid(`${BUGS} --minutes 1e7 --checkpoint nowhere/run`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('nowhere/run'),
    });
  });
});

it('finds a change to any byte', async () => {
  for (let at = 0; at < SAVED.length; at += at < 200 ? 1 : 37) {
    const damaged = Buffer.from(SAVED);
    damaged[at] ^= 1;
    await expect(readCheckpoint(scratchFile('run', damaged)), `byte ${at}`).rejects.toMatchObject({
      code: 'bad-checkpoint',
    });
  }
});
