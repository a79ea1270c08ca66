// A long run in progress: its levels, and the two zones of them that need no more stepping.
//
//      outer zone      stepped      inner zone
//   |xxxxxxxxxxxxx|...............|xxxxxxxxxxxxx|
//   outer front                       inner front
//
// Counted from a front, level k depends only on levels k - growth to k of the round before (see schedule.ts). So the
// first levels behind a front are a closed system: if one round leaves them as they were, so will every later round
// of that length. After each stage a zone takes in the further levels that its last round left unchanged. Nothing is
// assumed about them, and where nothing repeats the zones stay empty.
//
// Two arrays take turns to hold the levels, from the outer front on, after a margin of empty ones. The outer zone is
// the same in both. The inner zone would move with its front, so it is kept apart, at the end of a third array.

import { reachOf } from '../base/cells.js';
import type { LevelEngine, Tally } from '../engines/engine.js';
import { type Levels, toLevels } from './levels.js';
import { growthOf, roundsInStage, type Stage, stepTile, tilesOf, usefulThreads } from './schedule.js';

export interface RunOptions {
  /** With a tally, every level is stepped. Its levels are those that the whole run can reach. */
  readonly tally?: Tally | undefined;
  /** Puts the levels in memory that threads can share. */
  readonly isShared?: boolean;
}

export class Run {
  /** The minutes done so far. */
  minute = 0;
  /** The most levels that the run can come to have. */
  readonly mostLevels: number;
  private readonly margin: number;
  private readonly arrays: Uint32Array[];
  private readonly innerZone: Uint32Array;
  private first: number;
  private end: number;
  /** Where the inner zone begins in its array. */
  private innerFirst: number;

  constructor(
    private readonly engine: LevelEngine,
    private readonly start: Pick<Levels, 'layouts' | 'minDepth'>,
    private readonly minutes: number,
    private readonly options: RunOptions = {},
  ) {
    this.margin = engine.tiling.roundMinutes;
    this.mostLevels = start.layouts.length + growthOf(minutes);
    const bytes = 4 * (this.mostLevels + 2 * this.margin);
    this.arrays = [0, 1].map(
      () => new Uint32Array(options.isShared ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes)),
    );
    this.arrays[0].set(start.layouts, this.margin);
    this.first = this.margin;
    this.end = this.margin + start.layouts.length;
    this.innerZone = new Uint32Array(this.mostLevels + this.margin);
    this.innerFirst = this.mostLevels;
    this.endIfExtinct();
  }

  get isDone(): boolean {
    return this.minute === this.minutes;
  }

  /** From 0 to 1. The zones hold a steady share of the levels, and so leave this as it is. */
  get share(): number {
    return this.isDone ? 1 : shareOfWork(this.start.layouts.length, this.minute, this.minutes);
  }

  /** A copy of the levels as they are. */
  levels(): Levels {
    return toLevels(this.layouts(), this.start.minDepth - reachOf(this.minute));
  }

  /** A copy of the layouts from front to front, not trimmed. There are fewer if the bugs have died out. */
  layouts(): Uint32Array {
    const [outer, inner] = this.parts();
    const layouts = new Uint32Array(outer.length + inner.length);
    layouts.set(outer);
    layouts.set(inner, outer.length);
    return layouts;
  }

  /** Plans a stage. Once all its tiles are stepped, it must be given to `finishStage`. */
  nextStage(mostThreads: number): Stage {
    const { tiling } = this.engine;
    const { first, end, innerFirst } = this;
    const left = this.minutes - this.minute;
    // The zones hold for rounds of one length only, so the one shorter round comes first, before there are any.
    const roundMinutes = left % tiling.roundMinutes || tiling.roundMinutes;
    const threads = usefulThreads(tiling, end - first + roundMinutes, mostThreads);
    const levels = this.start.layouts.length + this.minute;
    const rounds =
      roundMinutes < tiling.roundMinutes
        ? 1
        : Math.min(left / roundMinutes, roundsInStage(tiling, levels, end - first, threads));
    const innerHalo = this.innerZone.slice(innerFirst, innerFirst + growthOf(roundMinutes));
    this.arrays[0].set(innerHalo, end);
    return { arrays: this.arrays, first, end, innerHalo, rounds, roundMinutes, threads };
  }

  finishStage({ rounds, roundMinutes }: Stage): void {
    const { tiling } = this.engine;
    if (rounds % 2 === 1) this.arrays.reverse();
    this.minute += rounds * roundMinutes;
    this.end += rounds * growthOf(roundMinutes);
    if (tiling.skipsRepeats && !this.options.tally && roundMinutes === tiling.roundMinutes)
      this.extendZones(roundMinutes);
    this.endIfExtinct();
  }

  /** Plans, steps and finishes a stage, on this thread. */
  stepStage(): void {
    const stage = this.nextStage(1);
    const { tally } = this.options;
    for (const tile of tilesOf(stage, this.engine.tiling)) {
      const before = this.minute + tile.round * stage.roundMinutes;
      const stillToGrow = reachOf(this.minutes) - reachOf(before + stage.roundMinutes);
      const offset = tally?.by === 'minute' ? before : stillToGrow + tile.first - this.margin;
      stepTile(this.engine, stage, tile, tally && { by: tally.by, totals: tally.totals.subarray(offset) });
    }
    this.finishStage(stage);
  }

  private extendZones(growth: number): void {
    const [now, before] = this.arrays;
    const { first, end } = this;
    // Only the levels that the last round stepped have an earlier self to be compared with.
    while (this.first < end - growth && now[this.first] === before[this.first]) this.first++;
    // Tiles start at even places, since V8 copies shared memory byte by byte unless it is aligned to 8 bytes.
    this.first -= this.first % 2;
    const limit = Math.max(this.first, first + growth);
    while (this.end > limit && now[this.end - 1] === before[this.end - 1 - growth]) this.end--;
    this.innerFirst -= end - this.end;
    this.innerZone.set(now.subarray(this.end, end), this.innerFirst);
  }

  private parts(): Uint32Array[] {
    return [this.arrays[0].subarray(this.margin, this.end), this.innerZone.subarray(this.innerFirst, this.mostLevels)];
  }

  private endIfExtinct(): void {
    if (this.parts().every((part) => part.every((layout) => layout === 0))) this.minute = this.minutes;
  }
}

/** How much of a run's work is done after some of its minutes: there is about one level more each minute. */
export function shareOfWork(startLevels: number, done: number, minutes: number): number {
  const levelSteps = (time: number): number => time * (startLevels + time / 2);
  return levelSteps(done) / levelSteps(minutes);
}
