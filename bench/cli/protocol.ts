// What the command and its child processes say to each other: a request on standard input, then lines of JSON back.

import type { Inputs } from '../core/job.js';
import type { Pace } from '../core/measure.js';

export type Puzzle = 'bugs' | 'fractal';
export type Part = 'part1' | 'part2';

export interface SolverFile {
  /** The name of its row. */
  readonly name: string;
  readonly path: string;
}

/** What every request has. */
export interface Field {
  readonly inputs: Inputs;
  readonly isQuick: boolean;
  /** With a puzzle, the jobs are its two parts, and the solvers take part in them. */
  readonly puzzle?: Puzzle | undefined;
  readonly solvers: readonly SolverFile[];
}

export type Task =
  | { readonly kind: 'job' | 'sweep'; readonly id: string; readonly pace: Pace }
  | { readonly kind: 'first call'; readonly id: string; readonly contender: string }
  | { readonly kind: 'check'; readonly solver: SolverFile };

export interface Message {
  /** What is about to run, to be named if the process says no more. */
  readonly doing?: string;
  /** The outcome. A later one replaces an earlier. */
  readonly result?: unknown;
  readonly failure?: { readonly status: number; readonly message: string };
  readonly isDone?: boolean;
}

/** Tells a message from whatever a solver prints. */
export const MESSAGE_MARK = '\u001edeepgrid:';
