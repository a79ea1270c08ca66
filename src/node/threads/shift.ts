import type { EngineName } from '../../index.js';
import type { Range } from './schedule.js';

/** The minutes that the threads run between two reports to the caller. Every array is shared memory. */
export interface Shift {
  /** Round `r` reads the levels from `arrays[r % 2]`, and writes them to the other. */
  readonly arrays: readonly Uint32Array[];
  readonly occupied: Range;
  readonly minutes: number;
  readonly engine: EngineName;
  /** The number of the next tile to be taken. */
  readonly nextTile: Int32Array;
  /** For each thread, the number of the tile that it is at, or IDLE. */
  readonly inHand: Int32Array;
}

export const IDLE = 2 ** 31 - 1;
