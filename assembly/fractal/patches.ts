// A deep image is a mosaic of a few kinds of square patch, so drawing it is copying rows. It is drawn a band at a time,
// each over the last, and a patch that is already in its place is left there.
//
// PATCHES holds the patches one after another, a byte for each pixel. INPUT holds a grid with a u16 for each place in
// the band: the kind of patch there. DRAWN is that grid as it was for the last band. OUTPUT holds the band's rows.

import { BUFFER_BYTES, DRAWN, INPUT, OUTPUT, PATCH_CAPACITY, PATCHES } from '../memory';

/** Copies that end exactly, since the next patch may stay. They have no loop: a branch goes one way for a whole patch. */
class Row {
  /** A `T` from each end, which covers up to twice its size. */
  @inline static copyEnds<T>(to: usize, from: usize, length: usize): void {
    store<T>(to, load<T>(from));
    store<T>(to + length - sizeof<T>(), load<T>(from + length - sizeof<T>()));
  }

  /** 1 to 32 bytes. */
  @inline static copyShort(to: usize, from: usize, length: usize): void {
    if (length >= 16) Row.copyEnds<v128>(to, from, length);
    else if (length >= 8) Row.copyEnds<u64>(to, from, length);
    else if (length >= 4) Row.copyEnds<u32>(to, from, length);
    else if (length >= 2) Row.copyEnds<u16>(to, from, length);
    else store<u8>(to, load<u8>(from));
  }

  /** 33 to 111 bytes. A store that straddles a boundary costs two, so those between the ends are aligned. */
  @inline static copyLong(start: usize, source: usize, length: usize): void {
    const to = start & ~15;
    const from = source - (start & 15);
    v128.store(start, v128.load(source));
    v128.store(to, v128.load(from, 16), 16);
    if (length >= 48) v128.store(to, v128.load(from, 32), 32);
    if (length >= 64) v128.store(to, v128.load(from, 48), 48);
    if (length >= 80) v128.store(to, v128.load(from, 64), 64);
    if (length >= 96) v128.store(to, v128.load(from, 80), 80);
    // Aligning stepped back by up to 15 bytes, so what is left can be more than one vector.
    if ((length & 15) > 1) v128.store(start + length - 32, v128.load(source + length - 32));
    v128.store(start + length - 16, v128.load(source + length - 16));
  }
}

function copyRows(to: usize, toStride: usize, from: usize, fromStride: usize, length: usize, rows: usize): void {
  const end = to + rows * toStride;
  if (length > 32) for (; to < end; to += toStride, from += fromStride) Row.copyLong(to, from, length);
  else for (; to < end; to += toStride, from += fromStride) Row.copyShort(to, from, length);
}

/**
 * Draws `width` × `height` pixels, from (`left`, `top`) within the grid's first patch. `overLast` says that the last
 * call had the same patches and the same arguments, and that OUTPUT is as it left it.
 */
export function drawPatches(size: usize, left: usize, top: usize, width: usize, height: usize, overLast: bool): void {
  assert(width * height <= BUFFER_BYTES, 'a band does not fit OUTPUT');
  let place: usize = 0;
  for (let y: usize = 0, patchY = top; y < height; y += size - patchY, patchY = 0) {
    const rows = min(size - patchY, height - y);
    for (let x: usize = 0, patchX = left; x < width; x += size - patchX, patchX = 0, place += 2) {
      assert(place < BUFFER_BYTES, 'the grid of a band does not fit INPUT');
      const kind = usize(load<u16>(INPUT + place));
      assert((kind + 1) * size * size <= PATCH_CAPACITY, 'a patch lies outside PATCHES');
      if (overLast && kind === usize(load<u16>(DRAWN + place))) continue;
      store<u16>(DRAWN + place, kind);
      const from = PATCHES + (kind * size + patchY) * size + patchX;
      copyRows(OUTPUT + y * width + x, width, from, size, min(size - patchX, width - x), rows);
    }
  }
}
