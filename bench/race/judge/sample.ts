// What the judge is given, and what it returns. All of it is plain data, apart from `KnownCall.explain`.

import type { Tolerance } from './differences.js';
import type { Snapshot } from './snapshot.js';

/**
 * Why a row is in the race. The user named it, or deepgrid added it for a source in AssemblyScript: that source run as
 * JavaScript, or built with faster flags.
 */
export type Origin = 'named' | 'as JavaScript' | 'faster flags';

/** The objects that one call of a job passed to the row's functions, as they were at that moment. */
export interface CallInput {
  readonly objects: readonly Snapshot[];
  /** The first function that was passed an object. */
  readonly name?: string | undefined;
}

/** Why a row stopped giving results. */
export interface Stop {
  /** It starts with a verb, as in "fails with TypeError: …". */
  readonly cause: string;
  readonly advice?: readonly string[] | undefined;
  /** Lines that may quote the puzzle input. */
  readonly details?: readonly string[] | undefined;
  /** A command printed no answer that can be checked, which is not the same as a wrong answer. */
  readonly isUnreadable?: boolean;
}

/** What one row did in its first calls, in a fresh child. */
export interface Sample {
  readonly id: string;
  readonly origin: Origin;
  /** The user's file that it is a build of. */
  readonly file?: string;
  readonly isAssemblyScript?: boolean;
  readonly usesWasm?: boolean;
  /** One for each call, up to the stop if there is one. */
  readonly results: readonly Snapshot[];
  readonly inputs?: readonly CallInput[];
  readonly stop?: Stop | undefined;
  /** The results of further fresh children. They are collected when two rows disagree. */
  readonly repeats?: readonly (readonly Snapshot[])[];
  /** A solver that went wrong on a later input is right on that input in a fresh child. */
  readonly isRightAlone?: boolean;
  /** A solver is far faster on an input that it has seen before. */
  readonly cachesAnswers?: boolean;
  readonly notes?: readonly string[];
}

/** A call of a solver, whose right answer is known. */
export interface KnownCall {
  readonly input: string;
  readonly answer: number;
  /** No puzzle input has a bug in the centre, so a solver may fail such a layout. These calls come last. */
  readonly hasCentre?: boolean;
  /** The common mistakes that would give a wrong answer. */
  explain(given: number): string[];
}

export interface Rules {
  readonly job: string;
  readonly tolerance?: Tolerance;
  /** For a puzzle: the expected result of each call. Without it, the first row's results are the expected ones. */
  readonly known?: readonly KnownCall[] | undefined;
}

export interface JobFailure {
  readonly lines: readonly string[];
  /** Lines that may quote the puzzle input, and so are never saved. */
  readonly details?: readonly string[] | undefined;
  readonly isUnreadable?: boolean | undefined;
}

/** What is wrong with one row. */
export interface Problem {
  readonly kind: 'no result' | 'wrong result';
  /** For the note on a row that is dropped. It starts with a verb. */
  readonly cause: string;
  /** For a row that cannot be dropped. */
  readonly failure: JobFailure;
}

export interface Judgement<Row extends Sample = Sample> {
  /** The rows that are timed and compared. */
  readonly rows: readonly Row[];
  /** Why the job gets no times. */
  readonly failure?: JobFailure | undefined;
  /** Why the job gets times but no verdict, and what to change. */
  readonly doubt?: string | undefined;
  readonly notes: readonly string[];
}
