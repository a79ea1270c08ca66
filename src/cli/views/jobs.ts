// What a command hands to its views: its flags, and its input once that is read.

import type { Image, Layout, Rulebook, Window } from '../../index.js';
import type { CommonFlags } from '../../shell/options.js';

/** What both puzzles can be asked to show. */
interface ViewFlags extends CommonFlags {
  print?: boolean;
  trace?: boolean;
  explain?: boolean;
  against?: string;
  /** The text of that file, once it is read. */
  printed?: string | undefined;
  answer?: bigint;
  png?: string;
  gif?: string;
}

export interface BugsFlags extends ViewFlags {
  minutes?: number;
  threads?: number;
  checkpoint?: string;
  recursive?: boolean;
  spacetime?: boolean;
}

export interface BugsJob extends BugsFlags {
  layout: Layout;
}

export interface FractalFlags extends ViewFlags {
  iterations?: number[];
  start?: string;
  window?: Window;
  scale?: number;
  overview?: bigint;
  stretch?: boolean;
}

/** It serves as the `options` of the library's fractal functions. */
export interface FractalJob extends Omit<FractalFlags, 'start'> {
  rulebook: Rulebook;
  start: Image | undefined;
}
