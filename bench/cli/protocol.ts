// What the command and its child processes say to each other: a request on standard input, then lines of JSON back.

import type { Build } from '../builds/ports.js';
import type { Inputs } from '../core/job.js';
import type { Pace } from '../core/measure.js';

export type Puzzle = 'bugs' | 'fractal';
export type PartName = 'part1' | 'part2';

/** One row of a user's solver. A source in AssemblyScript has a row for each build. */
export interface SolverBuild {
  /** The name of its row, and of its file as the reports show it. */
  readonly name: string;
  readonly file: string;
  readonly path: string;
  /** Only for AssemblyScript. */
  readonly build?: Build;
  /** The module in base64, and the command that makes it. */
  readonly wasm?: { readonly bytes: string; readonly command: string };
}

/** How the lines of a solver's input end. */
export interface TextForm {
  readonly lineBreak: '\n' | '\r\n';
  readonly endsInBreak: boolean;
}

/** A build that passed its check. */
export interface CheckedSolver extends SolverBuild {
  readonly parts: readonly PartName[];
  readonly form: TextForm;
  /** The right answers to the given input. To work them out again would warm deepgrid up before its first call. */
  readonly answers: Partial<Record<PartName, number>>;
  /** What the check found that a reader of its row should know. */
  readonly notes: readonly string[];
}

/** What every request has. */
export interface Workload {
  readonly inputs: Inputs;
  readonly isQuick: boolean;
  /** With a puzzle, the jobs are its two parts, and the solvers take part in them. */
  readonly puzzle?: Puzzle | undefined;
  readonly solvers: readonly CheckedSolver[];
}

export type Request =
  | { readonly kind: 'job' | 'sweep'; readonly id: string; readonly pace: Pace }
  | { readonly kind: 'first call'; readonly id: string; readonly contender: string }
  | { readonly kind: 'check'; readonly solver: SolverBuild };

/** An answer as a number. One that is no whole number is described, and so equals no right answer. */
export type Answer = number | string;

export interface FailedCase {
  readonly solver: string;
  readonly part: PartName;
  /** With LF between its lines, and none at the end. */
  readonly input: string;
  readonly expected: number;
  readonly answer?: Answer;
  /** What it threw, if it gave no answer. */
  readonly error?: string;
}

/** A solver that passed its check went wrong while it was timed. */
export class SolverFault extends Error {
  constructor(readonly fault: FailedCase) {
    super(`${fault.solver} fails ${fault.part}`);
  }
}

export interface Message {
  /** What is about to run, to be named if the process says no more. */
  readonly doing?: string;
  /** The outcome. A later one replaces an earlier. */
  readonly result?: unknown;
  readonly failure?: { readonly status: number; readonly message: string };
  readonly fault?: FailedCase;
  readonly isDone?: boolean;
}

/** Tells a message from whatever a solver prints. */
export const MESSAGE_MARK = '\u001edeepgrid:';
