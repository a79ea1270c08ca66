// How a long run is cut up, for one thread or many. A run is made of stages, a stage of rounds, and a round of tiles.
//
// Levels are numbered from the outer front: the outermost level that bugs can have reached. In a round the front
// moves out by `reach` levels, and so the run widens by twice that, its `growth`. In these numbers, level k after the
// round depends on levels k - growth to k before it, and so a tile reads `growth` levels more than it writes: its halo.
//
//   round 2   | 9 | 10 | 11 | 12 | 13 |      A tile needs only the tiles below it and next to those. By the time that
//   round 1   | 4 | 5 | 6 | 7 | 8 |          a thread takes it they are nearly always done, so no thread waits for a
//   round 0   | 0 | 1 | 2 | 3 |              round to end, and a faster thread simply takes more tiles.

import { reachOf } from '../base/cells.js';
import type { LevelEngine, Tally, Tiling } from '../engines/engine.js';

/** The rounds between two looks at the whole run. It is plain data, which threads can share. */
export interface Stage {
  /** Round `r` reads the levels from `arrays[r % 2]`, and writes them to the other. */
  readonly arrays: readonly Uint32Array[];
  /** The levels to step, as places in the arrays. The `growth` levels before them stay the same, in both arrays. */
  readonly first: number;
  readonly end: number;
  /** The `growth` levels after them, which stay the same but move with `end`. */
  readonly innerHalo: Uint32Array;
  readonly rounds: number;
  readonly roundMinutes: number;
  /** The threads that it has work for. */
  readonly threads: number;
}

export interface Tile {
  readonly round: number;
  /** The places that it writes. */
  readonly first: number;
  readonly end: number;
  /** The number of the last tile that must be done before it, or -1. */
  readonly after: number;
}

/** Enough for the first tiles of a round to be free of the last tiles of the one before. */
const TILES_PER_THREAD = 2;

/** At most a few tenths of a second's work for a thread, on either engine. */
const TILES_PER_STAGE = 128;

/** Levels that begin to repeat are stepped until their stage ends, so a stage may widen the run by only this share. */
const MOST_GROWTH_IN_STAGE = 1 / 32;

export const growthOf = (minutes: number): number => 2 * reachOf(minutes);

/** A tile for fewer levels than this would be mostly halo. */
const narrowestTile = ({ roundMinutes }: Tiling): number => 8 * roundMinutes;

export function usefulThreads(tiling: Tiling, levels: number, threads: number): number {
  return Math.min(threads, Math.ceil(levels / narrowestTile(tiling)));
}

/** How many whole rounds the next stage should have, if it steps `stepped` of the run's `levels`. */
export function roundsInStage(
  { tileLevels, roundMinutes }: Tiling,
  levels: number,
  stepped: number,
  threads: number,
): number {
  const rounds = Math.min(
    (MOST_GROWTH_IN_STAGE * levels) / roundMinutes,
    (TILES_PER_STAGE * threads * tileLevels) / stepped,
  );
  return Math.max(1, Math.floor(rounds));
}

/** The tiles of a stage, in the order in which they are taken. Every thread works the same list out for itself. */
export function* tilesOf(stage: Omit<Stage, 'arrays' | 'innerHalo'>, tiling: Tiling): Generator<Tile> {
  const { first, threads } = stage;
  const { tileLevels, slabLevels } = tiling;
  const growth = growthOf(stage.roundMinutes);
  let previous = { firstTile: -1, count: 1, stride: 1 };

  for (let round = 0, end = stage.end + growth; round < stage.rounds; round++, end += growth) {
    const levels = end - first;
    const wanted = threads === 1 ? 1 : usefulThreads(tiling, levels, threads * TILES_PER_THREAD);
    const evenShare = levels / Math.max(wanted, Math.ceil(levels / (tileLevels - growth)));
    const stride = Math.ceil((evenShare + growth) / slabLevels) * slabLevels - growth;
    const count = Math.ceil(levels / stride);
    for (let at = first; at < end; at += stride) {
      const tileEnd = Math.min(end, at + stride);
      // The last tile of the round before that still reads what this one overwrites. It also comes after those that
      // write this one's input.
      const lastNeeded = Math.floor((tileEnd + growth - 1 - first) / previous.stride);
      yield { round, first: at, end: tileEnd, after: previous.firstTile + Math.min(previous.count - 1, lastNeeded) };
    }
    previous = { firstTile: previous.firstTile + previous.count, count, stride };
  }
}

export function stepTile(engine: LevelEngine, stage: Stage, { round, first, end }: Tile, tally?: Tally): void {
  const growth = growthOf(stage.roundMinutes);
  const [from, to] = [stage.arrays[round % 2], stage.arrays[1 - (round % 2)]];
  engine.advanceTile(from.subarray(first - growth, end), stage.roundMinutes, to.subarray(first, end), tally);
  if (end === stage.end + (round + 1) * growth) to.set(stage.innerHalo, end);
}
