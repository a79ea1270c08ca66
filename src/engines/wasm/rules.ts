import type { Shortcuts } from '../engine.js';
import type { Exports, Instance } from './kernels.js';

export function bindRules({ kernels, memory }: Instance<Exports>): Shortcuts {
  const input = new Uint8Array(memory, kernels.INPUT.value, kernels.TEXT_CAPACITY.value);
  const rules = new Int32Array(memory, kernels.OUTPUT.value, kernels.BUFFER_BYTES.value / 4);
  const counts = new Float64Array(memory, kernels.OUTPUT.value, 2);
  const mostIterations = kernels.COUNT_ITERATIONS.value;
  const { readRules, countLit } = kernels;
  const encoder = new TextEncoder();

  /** Puts the rules in OUTPUT, and returns how many there are: none if the kernel declines. */
  function load(source: string | Int32Array): number {
    if (typeof source === 'string') {
      const { read, written } = encoder.encodeInto(source, input);
      return read === source.length ? readRules(written) : 0;
    }
    if (source.length > rules.length) return 0;
    rules.set(source);
    return source.length;
  }

  return {
    readRules(text) {
      const count = load(text);
      return count === 0 ? undefined : rules.slice(0, count);
    },

    countLit(source, start, fewer, more) {
      const count = more > mostIterations ? 0 : load(source);
      return count > 0 && countLit(count, start, fewer, more) ? [counts[0], counts[1]] : undefined;
    },
  };
}
