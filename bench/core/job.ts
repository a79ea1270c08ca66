// What the benchmark is made of.

export interface Inputs {
  readonly layout: string;
  readonly rulebook: string;
}

export interface Contender {
  readonly name: string;
  /** Does the whole job, and returns its result. */
  readonly run: () => unknown;
  /** Different work that the job is measured against, such as `fill` on the same bytes. Its result is not compared. */
  readonly isGauge?: boolean;
}

export interface Job {
  /** Saved results are matched by this, so it never changes. */
  readonly id: string;
  readonly title: string;
  /** Sets up the input, outside the timing. A job whose first call is timed must not start the wasm here. */
  contenders(): Contender[];
}

/** Times are in milliseconds for one call. */
export interface Timing {
  readonly contender: string;
  readonly isGauge: boolean;
  readonly median: number;
  /** Half the interquartile range, as a share of the median. */
  readonly spread: number;
  readonly samples: number;
  /** The first call in a fresh process. */
  readonly firstCall?: number;
}

export interface JobResult {
  readonly id: string;
  readonly title: string;
  readonly timings: readonly Timing[];
  /** reference ÷ twin */
  readonly algorithmGain?: number;
  /** twin ÷ wasm */
  readonly wasmGain?: number;
  /** Why the input does not allow this job. */
  readonly skipped?: string;
}

/** The one contender of a job that never reaches an engine. */
export const SAME_CODE = 'TypeScript, the same on both engines';
