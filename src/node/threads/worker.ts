// A thread of `evolveParallel`. It has its own wasm instance, and shares only the levels and the counters.

import { parentPort } from 'node:worker_threads';
import { TILE_LEVELS, TILE_STEP } from '../../engines/engine.js';
import { selectEngine } from '../../engines/select.js';
import { schedule, type Tile, widened } from './schedule.js';
import { IDLE, type Shift } from './shift.js';

const scratch = new Uint32Array(TILE_LEVELS);

function compute({ arrays, engine }: Shift, { round, minutes, output, occupied }: Tile): void {
  const read = widened(output, minutes);
  const first = Math.max(read.first, occupied.first);
  const tile = scratch.subarray(0, Math.ceil((read.end - read.first) / TILE_STEP) * TILE_STEP).fill(0);
  tile.set(arrays[round % 2].subarray(first, Math.min(read.end, occupied.end)), first - read.first);
  selectEngine({ engine }).advanceTile(tile, minutes);
  arrays[1 - (round % 2)].set(tile.subarray(output.first - read.first, output.end - read.first), output.first);
}

/** Tiles are taken in order, so all up to one are done when no thread is still at or before it. */
function waitForTile(inHand: Int32Array, tile: number): void {
  for (let thread = 0; thread < inHand.length; thread++) {
    for (let held = Atomics.load(inHand, thread); held <= tile; held = Atomics.load(inHand, thread)) {
      Atomics.wait(inHand, thread, held);
    }
  }
}

/** Returns the number of rounds, which tells in which array the result lies. */
function work(shift: Shift, thread: number): number {
  const { nextTile, inHand } = shift;
  const hold = (tile: number): number => {
    Atomics.store(inHand, thread, tile);
    Atomics.notify(inHand, thread);
    return tile;
  };
  // Between taking a tile and saying so, a thread must not look idle.
  hold(Atomics.load(nextTile, 0));
  let mine = hold(Atomics.add(nextTile, 0, 1));
  let number = 0;
  let rounds = 0;
  for (const tile of schedule(shift.occupied, shift.minutes, inHand.length)) {
    rounds = tile.round + 1;
    if (number++ < mine) continue;
    waitForTile(inHand, tile.after);
    compute(shift, tile);
    mine = hold(Atomics.add(nextTile, 0, 1));
  }
  hold(IDLE);
  return rounds;
}

parentPort?.on('message', ({ shift, thread }: { shift: Shift; thread: number }) =>
  parentPort?.postMessage(work(shift, thread)),
);
