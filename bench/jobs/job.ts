// What deepgrid's own jobs are made of.

import type { EngineName } from '../../src/index.js';
import type { Named, Row } from '../timing/result.js';
import type { Call } from '../timing/sampler.js';

export interface Inputs {
  readonly layout: string;
  readonly rulebook: string;
}

export interface Contender extends Row {
  readonly run: Call;
}

/** Saved runs are matched by this id, so an id must never be reused for different work. */
export interface Job extends Named {
  /** Sets up the input, outside the timing. A job whose first call is timed must not start the wasm here. */
  contenders(): Contender[] | Promise<Contender[]>;
}

export const WASM = { engine: 'wasm' } as const;
const WIDE = { engine: 'wasm-wide' } as const;
export const REFERENCE = { engine: 'reference' } as const;

/** The rules, step by step. */
export const PLAIN = { contender: 'reference', label: 'plain JavaScript', isWasm: false } as const;
/** The kernel's own algorithm. Its id is fixed by the saved runs. */
export const TUNED = { contender: 'twin', label: 'tuned JavaScript', isWasm: false, buildsOn: 'reference' } as const;
export const KERNEL = { contender: 'wasm', label: 'deepgrid’s wasm', isWasm: true, buildsOn: TUNED.contender } as const;

export const THREE_ROWS: readonly Row[] = [PLAIN, TUNED, KERNEL];

export function threeWays(viaEngine: (options: { engine: EngineName }) => unknown, tuned: Call): Contender[] {
  return [
    { ...PLAIN, run: () => viaEngine(REFERENCE) },
    { ...TUNED, run: tuned },
    { ...KERNEL, run: () => viaEngine(WASM) },
  ];
}

/** The kernel, in a job that has no tuned JavaScript. */
export const kernel = (run: Call, buildsOn?: string): Contender => ({ ...KERNEL, buildsOn, run });

/** The wide kernel. The row is left out where the runtime has no flag that widens its loop. */
export function wideKernel(viaEngine: (options: { engine: EngineName }) => unknown, name = 'wasm-wide'): Contender {
  const run = (): unknown => viaEngine(WIDE);
  const label = `${name}, with V8’s revectorize flag`;
  return { contender: WIDE.engine, label, isWasm: true, needsFlag: true, buildsOn: KERNEL.contender, run };
}

export function forScale(contender: string, run: Call, buildsOn: string = KERNEL.contender): Contender {
  return { contender, label: `for scale: ${contender}`, isForScale: true, buildsOn, run };
}
