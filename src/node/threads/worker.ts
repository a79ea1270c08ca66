// A thread of `evolveParallel`. It has its own wasm instance, and shares only the levels and the counters.

import { parentPort, workerData } from 'node:worker_threads';
import { stepTile, tilesOf } from '../../bugs/schedule.js';
import { selectEngine } from '../../engines/select.js';
import type { Assignment } from './pool.js';

const engine = selectEngine({ engine: workerData });

/** Tiles are taken in order, so all up to one are done when no thread is still at or before it. */
function waitForTile(currentTiles: Int32Array, tile: number): void {
  for (let thread = 0; thread < currentTiles.length; thread++) {
    for (let at = Atomics.load(currentTiles, thread); at <= tile; at = Atomics.load(currentTiles, thread)) {
      Atomics.wait(currentTiles, thread, at);
    }
  }
}

function work({ stage, thread, nextTile, currentTiles }: Assignment): void {
  const moveTo = (tile: number): number => {
    Atomics.store(currentTiles, thread, tile);
    Atomics.notify(currentTiles, thread);
    return tile;
  };
  // Between taking its first tile and saying so, a thread must not seem to be past it.
  moveTo(Atomics.load(nextTile, 0));
  let mine = moveTo(Atomics.add(nextTile, 0, 1));
  let number = 0;
  for (const tile of tilesOf(stage, engine.tiling)) {
    if (number++ < mine) continue;
    waitForTile(currentTiles, tile.after);
    stepTile(engine, stage, tile);
    mine = moveTo(Atomics.add(nextTile, 0, 1));
  }
}

parentPort?.on('message', (assignment: Assignment) => {
  work(assignment);
  parentPort?.postMessage('done');
});
parentPort?.postMessage('ready');
