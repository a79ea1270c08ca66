// Draws a mosaic in bands, in an order that puts like after like, since the kernel redraws only the patches that change.

import type { Engine } from '../engine.js';
import type { Exports, Instance } from './kernels.js';

/**
 * Patches nine rows apart took the same way down their last two generations, so about half of them are of one kind. In
 * neighbouring rows about a quarter are.
 */
const LIKE_ROWS_APART = 9;

export function bindDrawPatches({ kernels, memory }: Instance<Exports>): Engine['drawPatches'] {
  // The most pixels drawn in one call: whole rows where they fit, else a piece of one row. A patch can be one pixel,
  // and then the grid of such a band fills INPUT.
  const bandPixels = kernels.BUFFER_BYTES.value / 2;
  const gridBuffer = new Uint16Array(memory, kernels.INPUT.value, bandPixels);
  const output = new Uint8Array(memory, kernels.OUTPUT.value);
  const patchStore = new Uint8Array(memory, kernels.PATCHES.value, kernels.PATCH_CAPACITY.value);

  return ({ patches, patchSize, grid, columns, left, top, width, height }, into) => {
    const placeOf = (x: number, y: number): number =>
      Math.floor(y / patchSize) * columns + Math.floor((left + x) / patchSize);
    const bandRows = Math.max(1, Math.floor(bandPixels / width));
    // A strip is whole rows of patches: as many as fit in a band, or else one, which is cut into several bands.
    const stripRows = patchSize * Math.max(1, Math.floor(bandRows / patchSize));
    const bottom = top + height;
    const leap = LIKE_ROWS_APART * stripRows;

    /** Draws the same part of every strip: `rows` rows from `offset`, and `across` pixels from `x`. */
    function drawBands(offset: number, rows: number, x: number, across: number): void {
      let lastWasWhole = false;
      for (let first = offset; first < Math.min(leap, bottom); first += stripRows) {
        for (let start = first; start < bottom; start += leap) {
          const y = Math.max(start, top);
          const down = Math.min(start + rows, bottom) - y;
          if (down <= 0) continue;
          const isWhole = down === rows;
          gridBuffer.set(grid.subarray(placeOf(x, y), placeOf(x + across - 1, y + down - 1) + 1));
          kernels.drawPatches(patchSize, (left + x) % patchSize, y % patchSize, across, down, isWhole && lastWasWhole);
          into.set(output.subarray(0, across * down), (y - top) * width + x);
          lastWasWhole = isWhole;
        }
      }
    }

    patchStore.set(patches);
    for (let offset = 0; offset < stripRows; offset += bandRows) {
      for (let x = 0; x < width; x += bandPixels) {
        drawBands(offset, Math.min(bandRows, stripRows - offset), x, Math.min(bandPixels, width - x));
      }
    }
  };
}
