import type { Engine } from '../engine.js';
import type { Exports, Instance } from './kernels.js';

/** Pixels drawn in one call: whole rows where they fit, else a piece of one row. */
const BAND_PIXELS = 64 * 1024;

export function bindDrawTiles({ kernels, memory }: Instance<Exports>): Engine['drawTiles'] {
  const gridWindow = new Uint16Array(memory, kernels.INPUT.value);
  const output = new Uint8Array(memory, kernels.OUTPUT.value);
  const tileStore = new Uint8Array(memory, kernels.TILES.value);

  return ({ tiles, tileSize, grid, columns, left, top, width, height }, into) => {
    const bandRows = Math.max(1, Math.floor(BAND_PIXELS / width));
    const placeOf = (x: number, y: number): number =>
      Math.floor((top + y) / tileSize) * columns + Math.floor((left + x) / tileSize);
    tileStore.set(tiles);
    // A view costs as much as drawing a row, so bands of one length share theirs.
    let band = output;

    for (let y = 0; y < height; y += bandRows) {
      const rows = Math.min(bandRows, height - y);
      for (let x = 0; x < width; x += BAND_PIXELS) {
        const across = Math.min(BAND_PIXELS, width - x);
        gridWindow.set(grid.subarray(placeOf(x, y), placeOf(x + across - 1, y + rows - 1) + 1));
        kernels.drawTiles(tileSize, columns, (left + x) % tileSize, (top + y) % tileSize, across, rows);
        if (band.length !== across * rows) band = output.subarray(0, across * rows);
        into.set(band, y * width + x);
      }
    }
  };
}
