// What an engine is: the hot loops and nothing else. Arguments are checked before they get here.

import type { Layout } from '../base/cells.js';

export const ENGINE_NAMES = ['wasm', 'wasm-wide', 'reference'] as const;
export type EngineName = (typeof ENGINE_NAMES)[number];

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

/** A rectangle of an image that is made of a few kinds of square patch. */
export interface Mosaic {
  /** The patches one after another, each row by row. */
  readonly patches: Uint8Array;
  readonly patchSize: number;
  /** The kind of patch at each place, row by row. */
  readonly grid: Uint16Array;
  readonly columns: number;
  /** Where the rectangle starts within the first patch. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** How an engine wants a long run of recursive levels cut up. src/bugs/schedule.ts does the cutting. */
export interface Tiling {
  /** The most levels in a tile, its halo included. */
  readonly tileLevels: number;
  /** A tile costs as much as the next multiple of this many levels. */
  readonly slabLevels: number;
  /** An even number. */
  readonly roundMinutes: number;
  /** Whether the levels that repeat from round to round may be left out. */
  readonly skipsRepeats: boolean;
}

/** Counts of bugs that a run adds to, on the way: for each of its minutes, or for each level over all of them. */
export interface Tally {
  readonly by: 'minute' | 'level';
  readonly totals: Uint32Array;
}

/** The part of an engine that steps recursive levels. Arrays of levels have the outermost first. */
export interface LevelEngine {
  readonly tiling: Tiling;
  /**
   * Advances a tile by up to one round. Nothing is known beyond the ends of `input`, so `output` has
   * `reachOf(minutes)` levels fewer at each. A tally covers the levels of `output`.
   */
  advanceTile(input: Uint32Array, minutes: number, output: Uint32Array, tally?: Tally): void;
  /** Whether a run is quicker whole than cut up. Only such runs may be given to the next two. */
  isShortRun(levels: number, minutes: number): boolean;
  /** The result has `reachOf(minutes)` more levels at each end. */
  advanceShortRun(layouts: Uint32Array, minutes: number): Uint32Array;
  /** The number of bugs from each start, whose centre is ignored. */
  countBugs(starts: Uint32Array, minutes: number): Uint32Array;
}

/** The operations that every engine has. */
interface Operations extends LevelEngine {
  readonly name: EngineName;
  /** Advances each flat layout, in place. */
  stepFlat(layouts: Uint32Array, minutes: number): void;
  firstRepeat(layout: Layout): Repeat;
  firstRepeats(layouts: Uint32Array): Repeats;
  /** One iteration of a square image. It returns false if a pixel is neither 0 nor 1, or a block has no rule. */
  enhance(pixels: Uint8Array, size: number, blockSize: BlockSize, rules: RuleTable, into: Uint8Array): boolean;
  drawPatches(mosaic: Mosaic, into: Uint8Array): void;
}

/** Faster ways through common cases. Each may decline, by giving undefined, and the general code then does the work. */
export interface Shortcuts {
  /** A `PackedRule` for each line of a text in the puzzle's own form. */
  readRules(text: string): Int32Array | undefined;
  /**
   * From such text, or from packed rules, the lit pixels that the 3×3 block with the key `start` has after two numbers
   * of iterations. It must decline if anything is wrong with the rules.
   */
  countLit(rules: string | Int32Array, start: number, fewer: number, more: number): [number, number] | undefined;
}

export type Engine = Operations & Partial<Shortcuts>;

export function emptyRepeats(count: number): Repeats {
  return { layouts: new Uint32Array(count), minutes: new Uint32Array(count), periods: new Uint32Array(count) };
}
