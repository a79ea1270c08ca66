// A thread of `evolveParallel`. It has its own wasm instance, and shares only the levels.

import { parentPort } from 'node:worker_threads';
import { reachOf } from '../base/cells.js';
import { selectEngine } from '../engines/select.js';
import type { Share } from './crew.js';

parentPort?.on('message', ({ source, target, skip, minutes, engine }: Share) => {
  const advanced = selectEngine({ engine }).advance(source, minutes);
  const first = reachOf(minutes) + skip;
  target.set(advanced.subarray(first, first + target.length));
  parentPort?.postMessage('done');
});
