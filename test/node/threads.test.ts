import { once } from 'node:events';
import { describe, expect, it, onTestFinished } from 'vitest';
import { tilesOf } from '../../src/bugs/schedule.js';
import { selectEngine } from '../../src/engines/select.js';
import { evolve } from '../../src/index.js';
import { evolveParallel } from '../../src/node/index.js';
import { expectSame } from '../support/expect.js';
import { BUGS, deepgrid, node, preload } from '../support/process.js';
import { LAYOUT, REFERENCE, seededLevels } from '../support/samples.js';

/** Far longer than any test waits. */
const ENDLESS = 10_000_000;

/** Every worker that starts during the test. */
function watchWorkers() {
  const workers = [];
  const add = (worker) => workers.push(worker);
  process.on('worker', add);
  onTestFinished(() => void process.off('worker', add));
  return workers;
}

const stillRunning = (workers) => workers.filter(({ threadId }) => threadId !== -1);

describe('gives the levels of one thread', () => {
  it.each([1, 2, 3, 8, 256])('with %i threads', async (threads) => {
    expectSame(await evolveParallel(LAYOUT, 20_001, { threads }), evolve(LAYOUT, 20_001));
  });

  it.each([0, 1, 2, 255, 256, 257, 90_001])('at %i minutes', async (minutes) => {
    expectSame(await evolveParallel(LAYOUT, minutes, { threads: 2 }), evolve(LAYOUT, minutes));
  });

  it.each([2047, 2049, 12_288, 70_001])('onward from %i levels', async (count) => {
    const start = seededLevels(count, count);
    expectSame(await evolveParallel(start, 1501, { threads: 5 }), evolve(start, 1501));
  });

  it('on the reference engine', async () => {
    const start = seededLevels(5000, 1);
    expectSame(await evolveParallel(start, 301, { ...REFERENCE, threads: 2 }), evolve(start, 301));
  });

  it('when there are no bugs', async () => {
    expect(await evolveParallel(0, ENDLESS)).toEqual(evolve(0, 0));
  });

  it('when calls overlap', async () => {
    const starts = [LAYOUT, 1, 12345];
    const results = await Promise.all(starts.map((start) => evolveParallel(start, 9000, { threads: 2 })));
    expectSame(
      results,
      starts.map((start) => evolve(start, 9000)),
    );
  });
});

it.each([
  [1, 40, 2],
  [9000, 6, 3],
  [100_000, 8, 16],
])('orders the tiles of %i levels over %i rounds so that none races another', (levels, rounds, threads) => {
  const tiles = [
    ...tilesOf({ first: 256, end: 256 + levels, rounds, roundMinutes: 256, threads }, selectEngine().tiling),
  ];
  const overlap = (a, b) => a.first < b.end && b.first < a.end;
  const readBy = (tile) => ({ first: tile.first - 256, end: tile.end });
  for (const [number, tile] of tiles.entries()) {
    const lastConflict = tiles.findLastIndex(
      (other) => other.round === tile.round - 1 && (overlap(readBy(tile), other) || overlap(tile, readBy(other))),
    );
    expect(tile.after).toBeGreaterThanOrEqual(lastConflict);
    expect(tile.after).toBeLessThan(number);
  }
});

it('works on another thread even when given one, and reports progress up to 1', async () => {
  const workers = watchWorkers();
  const shares = [];
  await evolveParallel(LAYOUT, 20_000, { threads: 1, onProgress: (share) => shares.push(share) });
  expect([workers.length, stillRunning(workers).length]).toEqual([1, 0]);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect([shares[0] > 0, shares[0] < 1, shares.at(-1)]).toEqual([true, true, 1]);
});

it('rejects with the reason of an abort, and leaves no thread behind', async () => {
  const workers = watchWorkers();
  const controller = new AbortController();
  const options = {
    threads: 2,
    signal: controller.signal,
    onProgress: () => setTimeout(() => controller.abort('enough')),
  };
  await expect(evolveParallel(LAYOUT, ENDLESS, options)).rejects.toBe('enough');
  await expect(evolveParallel(LAYOUT, ENDLESS, options)).rejects.toBe('enough');
  expect([workers.length, stillRunning(workers).length]).toEqual([2, 0]);
});

it('rejects when a worker dies, and the next call works', async () => {
  const workers = watchWorkers();
  const result = evolveParallel(seededLevels(50_000, 1), ENDLESS, { threads: 2 });
  const [victim] = await once(process, 'worker');
  victim.once('message', () => setTimeout(() => victim.terminate(), 20));
  await expect(result).rejects.toMatchObject({ code: 'worker-failed' });
  expect(stillRunning(workers)).toEqual([]);
  expect((await evolveParallel(LAYOUT, 200)).bugs).toBe(1922);
});

it('rejects with the error of onProgress', async () => {
  const workers = watchWorkers();
  const onProgress = () => {
    throw new Error('mine');
  };
  await expect(evolveParallel(LAYOUT, ENDLESS, { onProgress })).rejects.toThrow('mine');
  expect(stillRunning(workers)).toEqual([]);
});

it('runs under flags that a worker cannot inherit', () => {
  const script = `import { evolveParallel } from 'deepgrid/node'; console.log(String((await evolveParallel(${LAYOUT}, 200)).bugs))`;
  expect(node(['--input-type=module', '-e', script]).stdout).toBe('1922\n');
});

describe('where no worker can start', () => {
  const flags = preload(`import threads from 'node:worker_threads';
    threads.Worker = class { constructor() { throw new Error('EAGAIN'); } };`);

  it('a command that chose threads by itself carries on with one', () => {
    const { status, stdout } = deepgrid(`${BUGS} --minutes 80000 --json`, { flags });
    expect([status, JSON.parse(stdout).bugs]).toEqual([0, evolve(LAYOUT, 80_000).bugs]);
  });

  it('one that was told to use threads fails', () => {
    expect(deepgrid(`${BUGS} --threads 2`, { flags })).toMatchObject({
      status: 4,
      stderr: expect.stringContaining('could not start'),
    });
  });
});
