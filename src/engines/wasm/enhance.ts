import type { Engine } from '../engine.js';
import type { Exports, Instance } from './kernels.js';

/** New pixels in a band: few enough to be still in the cache when they are copied out. */
const BAND_PIXELS = 32 * 1024;

export function bindEnhance({ kernels, memory }: Instance<Exports>): Engine['enhance'] {
  const input = new Uint8Array(memory, kernels.INPUT.value, kernels.BUFFER_BYTES.value);
  const output = new Uint8Array(memory, kernels.OUTPUT.value);
  const ruleTable = new Int32Array(memory, kernels.RULES.value, 512);
  const overrun = kernels.BAND_OVERRUN.value;

  return (pixels, size, blockSize, rules, into) => {
    const blocks = size / blockSize;
    const pixelsIn = blocks * blockSize ** 2;
    const pixelsOut = blocks * (blockSize + 1) ** 2;
    const bandRows = Math.ceil(BAND_PIXELS / pixelsOut);
    const enhanceBand = blockSize === 2 ? kernels.enhanceTwos : kernels.enhanceThrees;
    ruleTable.set(rules);
    (blockSize === 2 ? kernels.prepareTwos : kernels.prepareThrees)();

    for (let row = 0; row < blocks; row += bandRows) {
      const rows = Math.min(bandRows, blocks - row);
      input.set(pixels.subarray(row * pixelsIn, (row + rows) * pixelsIn));
      input.fill(0, rows * pixelsIn, rows * pixelsIn + overrun);
      if (!enhanceBand(blocks, rows)) return false;
      into.set(output.subarray(0, rows * pixelsOut), row * pixelsOut);
    }
    return true;
  };
}
