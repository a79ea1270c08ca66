import { type Engine, emptyRepeats } from '../engine.js';
import type { Exports, Instance } from './kernels.js';

/** Layouts stepped in one call: 32 KiB, which stays in the first-level cache. */
const STEP_LAYOUTS = 8192;

/** These are solved one at a time, which finds the common cycles for the later batches. */
const FIRST_BATCH_LAYOUTS = 32;

type FlatEngine = Pick<Engine, 'stepFlat' | 'firstRepeat' | 'firstRepeats'>;

export function bindFlat({ kernels, memory }: Instance<Exports>): FlatEngine {
  const input = new Uint32Array(memory, kernels.INPUT.value, kernels.BUFFER_BYTES.value / 4);
  const output = new Uint32Array(memory, kernels.OUTPUT.value);
  const inputAt = input.byteOffset;
  const outputAt = output.byteOffset;
  const batchSize = kernels.BATCH_LAYOUTS.value;
  const { findRepeat } = kernels;

  return {
    stepFlat(layouts, minutes) {
      for (let first = 0; first < layouts.length; first += STEP_LAYOUTS) {
        const part = layouts.subarray(first, first + STEP_LAYOUTS);
        input.set(part);
        for (let minute = 0; minute < minutes; minute++) kernels.stepLayouts(inputAt, inputAt, part.length);
        layouts.set(input.subarray(0, part.length), first);
      }
    },

    firstRepeat(layout) {
      findRepeat(layout, outputAt);
      return { layout: output[0], minute: output[1], period: output[2] };
    },

    firstRepeats(layouts) {
      const repeats = emptyRepeats(layouts.length);
      kernels.forgetCycles();
      for (let first = 0, size = 0; first < layouts.length; first += size) {
        // Small batches first: a layout whose cycle is not yet known is stepped for nothing.
        size = Math.min(batchSize, Math.max(FIRST_BATCH_LAYOUTS, first));
        const batch = layouts.subarray(first, first + size);
        input.set(batch);
        kernels.firstRepeats(batch.length, first === 0 ? batch.length : 0);
        repeats.layouts.set(output.subarray(0, batch.length), first);
        repeats.minutes.set(output.subarray(batchSize, batchSize + batch.length), first);
        repeats.periods.set(output.subarray(2 * batchSize, 2 * batchSize + batch.length), first);
      }
      return repeats;
    },
  };
}
