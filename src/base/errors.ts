/** Why something was refused. The codes are stable; the messages are for people. */
export type ErrorCode =
  /** An argument has the wrong type, range or shape. */
  | 'invalid-argument'
  /** The input or the work asked for is past one of `LIMITS`. */
  | 'limit-exceeded'
  /** The `wasm` engine was asked for by name where WebAssembly SIMD cannot run. */
  | 'engine-unavailable'
  /** A worker thread died. */
  | 'worker-failed'
  /** A file is damaged, is no checkpoint, belongs to another start, or is past the minutes asked for. */
  | 'bad-checkpoint'
  /** The text has no cells in it, or a solver's output gets no verdict. */
  | 'empty-input'
  /** The bytes of an input file are not UTF-8. */
  | 'not-utf8'
  /** The text is input for the other puzzle. */
  | 'wrong-puzzle'
  /** A character stands among cells where it may not. */
  | 'wrong-character'
  /** Too few or too many rows or cells, a rule without its arrow, or a missing or repeated heading. */
  | 'wrong-shape'
  /** Two rules match the same block and give different results. */
  | 'conflicting-rules'
  /** A block occurs that no rule matches. */
  | 'missing-rule'
  /** An image is not square, or its size is a multiple of neither 2 nor 3. */
  | 'cannot-split'
  /** A window reaches outside the image. */
  | 'window-outside';

/** What a solver's output shows of one part of the puzzle. */
export interface PartVerdict {
  readonly part: number;
  /** `undecided` if the true answer is there, but another value is given for the part, or it for another part. */
  readonly status: 'right' | 'wrong' | 'undecided' | 'missing';
}

export interface ErrorDetails {
  /** Where in the text, counted from 1. */
  readonly line?: number;
  readonly column?: number;
  /** For `missing-rule`: the block as `##/#.`, and the iteration that needs it. */
  readonly block?: string;
  readonly iteration?: number;
  /** The option that would have the text read. */
  readonly option?: string;
  /** For an output that gets no verdict: what is known of each part. */
  readonly parts?: readonly PartVerdict[];
}

export class DeepgridError extends Error implements ErrorDetails {
  override readonly name = 'DeepgridError';
  readonly code: ErrorCode;
  declare readonly line?: number;
  declare readonly column?: number;
  declare readonly block?: string;
  declare readonly iteration?: number;
  declare readonly option?: string;
  declare readonly parts?: readonly PartVerdict[];

  constructor(code: ErrorCode, message: string, details: ErrorDetails = {}) {
    super(details.line === undefined ? message : `line ${details.line}, column ${details.column}: ${message}`);
    this.code = code;
    Object.assign(this, details);
  }
}
