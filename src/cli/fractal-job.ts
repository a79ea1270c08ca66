// What `deepgrid fractal` was asked.

import type { Image, Rulebook, Window } from '../index.js';
import { PUZZLE_ITERATIONS } from '../solve.js';
import type { CommonFlags } from './shell/options.js';

export interface FractalFlags extends CommonFlags {
  iterations?: number[];
  start?: string;
  window?: Window;
  print?: boolean;
  trace?: boolean;
  explain?: boolean;
  against?: string;
  answer?: bigint;
  png?: string;
  scale?: number;
  overview?: bigint;
  stretch?: boolean;
  gif?: string;
}

/** It serves as the `options` of the library's fractal functions. */
export interface FractalJob extends Omit<FractalFlags, 'start'> {
  rulebook: Rulebook;
  start: Image | undefined;
}

/** The iteration that a view or a picture shows. */
export function shownIteration({ iterations }: FractalJob): number {
  return iterations?.at(-1) ?? PUZZLE_ITERATIONS[0];
}
