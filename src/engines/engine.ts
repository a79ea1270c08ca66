// What an engine is: the hot loops and nothing else. Arguments are checked before they get here.

import type { Layout } from '../base/cells.js';

export type EngineName = 'wasm' | 'reference';

export interface Repeat {
  /** The first layout to appear for a second time. */
  layout: Layout;
  /** The minute of that second sighting. */
  minute: number;
  period: number;
}

/** A `Repeat` for each start, as three arrays. */
export interface Repeats {
  layouts: Uint32Array;
  minutes: Uint32Array;
  periods: Uint32Array;
}

export type BlockSize = 2 | 3;

/** A block's key has pixel (row, column) at bit `row * size + column`. This maps it to the new block's key. */
export type RuleTable = readonly number[];
export const NO_RULE = -1;

/** A rule as one integer: its size at bit 25, the key of its left side at bit 16, and that of its right side at bit 0. */
export type PackedRule = number;

/** A rectangle of an image that is made of a few kinds of square tile. */
export interface Mosaic {
  /** The tiles one after another, each row by row. */
  readonly tiles: Uint8Array;
  readonly tileSize: number;
  /** The kind of tile at each place, row by row. */
  readonly grid: Uint16Array;
  readonly columns: number;
  /** Where the rectangle starts within the first tile. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** As slabs, a tile of this many levels is 38 KB: about the size of a first-level cache. */
export const TILE_LEVELS = 12_288;
/** The levels in a vector. */
export const TILE_STEP = 128;

/** Slicing a tile and putting it back costs as much as this many minutes of stepping it. */
const SLICING_MINUTES = 9;

/** The best length of a round, which is even: short ones pay for slicing, long ones for stepping the halo. */
export function roundMinutesFor(tileLevels: number): number {
  return 2 * Math.ceil(Math.sqrt(SLICING_MINUTES * tileLevels) / 2);
}

export interface Engine {
  readonly name: EngineName;
  /** Advances each flat layout, in place. */
  stepFlat(layouts: Uint32Array, minutes: number): void;
  firstRepeat(layout: Layout): Repeat;
  firstRepeats(layouts: Uint32Array): Repeats;
  /**
   * Recursive levels, outermost first, some minutes later. The result has `reachOf(minutes)` more levels at each
   * end. `populations[i]` is increased by the number of bugs after minute `i + 1`.
   */
  advance(layouts: Uint32Array, minutes: number, populations?: Uint32Array): Uint32Array;
  /**
   * Advances a tile of levels in place, for one round. Its length is a multiple of TILE_STEP, up to TILE_LEVELS.
   * Nothing is known beyond its ends, so `reachOf(minutes)` levels at each may come out wrong.
   */
  advanceTile(layouts: Uint32Array, minutes: number): void;
  /** The number of recursive bugs from each start, for a run that fits one tile. A start's centre is ignored. */
  countBugs(starts: Uint32Array, minutes: number): Uint32Array;
  /**
   * A shortcut for text in the puzzle's own form: a `PackedRule` for each line. It gives undefined for any text that
   * it declines, which the general reader then reads or explains.
   */
  readRules(text: string): Int32Array | undefined;
  /**
   * A shortcut from such text, or from packed rules, to the lit pixels that the 3×3 block with the key `start` has
   * after two numbers of iterations. It may decline likewise, and must if anything is wrong with the rules.
   */
  countLit(rules: string | Int32Array, start: number, fewer: number, more: number): [number, number] | undefined;
  /** One iteration of a square image; undefined if a pixel is neither 0 nor 1, or a block has no rule. */
  enhance(pixels: Uint8Array, size: number, blockSize: BlockSize, rules: RuleTable): Uint8Array | undefined;
  drawTiles(mosaic: Mosaic, into: Uint8Array): void;
}

export function emptyRepeats(count: number): Repeats {
  return { layouts: new Uint32Array(count), minutes: new Uint32Array(count), periods: new Uint32Array(count) };
}
