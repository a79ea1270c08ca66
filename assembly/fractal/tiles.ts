// A deep image is a mosaic of a few kinds of square tile, so drawing it is copying rows.
//
// TILES holds the tiles one after another, a byte for each pixel. INPUT holds a grid with a u16 for each place in
// the mosaic: the kind of tile there. OUTPUT receives the rows. A copy is a fixed run of vectors and goes past the
// end of its tile; the next tile, or the next row, overwrites the excess.

import { INPUT, OUTPUT, SCRATCH } from '../memory';

export const TILES: usize = SCRATCH;

class Row {
  @inline static copy16(to: usize, from: usize, offset: usize): void {
    v128.store(to + offset, v128.load(from + offset));
  }

  /**
   * Up to 113 bytes, with no loop: the branches go the same way for a whole image. A store that straddles a boundary
   * costs two, so after the first vector the copy steps back to an aligned address.
   */
  @inline static copy(start: usize, source: usize, size: usize): void {
    Row.copy16(start, source, 0);
    const to = start & ~15;
    const from = source - (start & 15);
    v128.store(to, v128.load(from, 16), 16);
    v128.store(to, v128.load(from, 32), 32);
    if (size <= 33) return;
    v128.store(to, v128.load(from, 48), 48);
    v128.store(to, v128.load(from, 64), 64);
    v128.store(to, v128.load(from, 80), 80);
    if (size <= 81) return;
    v128.store(to, v128.load(from, 96), 96);
    v128.store(to, v128.load(from, 112), 112);
  }
}

/** Draws `width` × `height` pixels, from (`left`, `top`) within the first tile of a grid `columns` wide. */
export function drawTiles(size: usize, columns: usize, left: usize, top: usize, width: usize, height: usize): void {
  const tileBytes = size * size;
  let gridRow = INPUT;
  let rowInTile = top;
  for (let row = OUTPUT; row < OUTPUT + width * height; row += width) {
    const rowOfTiles = TILES + rowInTile * size;
    Row.copy(row, rowOfTiles + usize(load<u16>(gridRow)) * tileBytes + left, size);
    for (let to = row + size - left, place = gridRow + 2; to < row + width; to += size, place += 2) {
      Row.copy(to, rowOfTiles + usize(load<u16>(place)) * tileBytes, size);
    }
    if (++rowInTile === size) {
      rowInTile = 0;
      gridRow += columns * 2;
    }
  }
}
