// Rendering by kinds of block, as suits JavaScript, and not as the kernel does. A copy costs JavaScript a call, so it wants far
// longer rows than the kernel's: each kind is drawn once at each scale, straight into the image, and later patches are copied from there.

import { type Image, startImage } from '../../../src/index.js';
import { type TunedTables, tunedEnhance } from './enhance.js';

interface Kind {
  readonly block: Image;
  children?: Kind[];
  /** Where it was first drawn, for each number of generations. */
  readonly drawnAt: number[];
}

export function tunedRender(tables: TunedTables, iterations: number, pixels: Uint8Array): Image {
  const enhanced = (block: Image, times: number): Image =>
    times === 0 ? block : enhanced(tunedEnhance(tables, block), times - 1);
  const generations = Math.floor(iterations / 3);
  const size = [3, 4, 6][iterations % 3] * 3 ** generations;

  const kinds = new Map<number, Kind>();
  function childrenOf({ block }: Kind): Kind[] {
    const nine = enhanced(block, 3).pixels;
    return [0, 3, 6, 27, 30, 33, 54, 57, 60].map((corner) => {
      const child = new Uint8Array(9);
      let key = 0;
      for (let bit = 0; bit < 9; bit++) {
        child[bit] = nine[corner + 9 * Math.floor(bit / 3) + (bit % 3)];
        key |= child[bit] << bit;
      }
      const kind = kinds.get(key) ?? { block: { width: 3, height: 3, pixels: child }, drawnAt: [] };
      kinds.set(key, kind);
      return kind;
    });
  }

  function draw(kind: Kind, depth: number, side: number, at: number): void {
    const earlier = kind.drawnAt[depth];
    if (earlier !== undefined) {
      for (let row = 0; row < side * size; row += size) {
        pixels.copyWithin(at + row, earlier + row, earlier + row + side);
      }
      return;
    }
    kind.drawnAt[depth] = at;
    if (depth === 0) {
      const leaf = enhanced(kind.block, iterations % 3).pixels;
      for (let index = 0; index < leaf.length; index++) {
        pixels[at + Math.floor(index / side) * size + (index % side)] = leaf[index];
      }
      return;
    }
    kind.children ??= childrenOf(kind);
    for (const [place, child] of kind.children.entries()) {
      draw(child, depth - 1, side / 3, at + (Math.floor(place / 3) * size + (place % 3)) * (side / 3));
    }
  }

  draw({ block: startImage(), drawnAt: [] }, generations, size, 0);
  return { width: size, height: size, pixels };
}
