// The algorithm of bench/jobs/builds/fractal.as.ts, written for AssemblyScript: a StaticArray has its elements right at its
// address, and one inlined loop serves both sizes of block, with the size a constant in each copy.

/** The new block for each key of a 2×2 block, then for each key of a 3×3 block. */
const RULES = new StaticArray<i32>(16 + 512);

/** The images of the even and the odd iterations. They are kept from call to call. */
let even = new StaticArray<u8>(9);
let odd = new StaticArray<u8>(0);

export function table(): StaticArray<i32> {
  return RULES;
}

class Blocks {
  @inline
  static readRow(pixels: StaticArray<u8>, at: i32, length: i32): i32 {
    return unchecked(i32(pixels[at]) + 2 * pixels[at + 1] + (length === 3 ? 4 * pixels[at + 2] : 0));
  }

  @inline
  static writeRow(pixels: StaticArray<u8>, at: i32, length: i32, bits: i32): void {
    pixels[at] = u8(bits & 1);
    pixels[at + 1] = u8((bits >> 1) & 1);
    pixels[at + 2] = u8((bits >> 2) & 1);
    if (length === 4) pixels[at + 3] = u8((bits >> 3) & 1);
  }

  @inline
  static enhance(pixels: StaticArray<u8>, blocks: i32, side: i32, into: StaticArray<u8>): void {
    const newSide = side + 1;
    const size = side * blocks;
    const newSize = newSide * blocks;
    for (let row = 0; row < blocks; row++) {
      for (let column = 0; column < blocks; column++) {
        const from = side * (row * size + column);
        const to = newSide * (row * newSize + column);
        const upper = Blocks.readRow(pixels, from, side) | (Blocks.readRow(pixels, from + size, side) << side);
        const block = unchecked(
          RULES[side === 2 ? upper : 16 + (upper | (Blocks.readRow(pixels, from + 2 * size, 3) << 6))],
        );
        Blocks.writeRow(into, to, newSide, block);
        Blocks.writeRow(into, to + newSize, newSide, block >> newSide);
        Blocks.writeRow(into, to + 2 * newSize, newSide, block >> (2 * newSide));
        if (newSide === 4) Blocks.writeRow(into, to + 3 * newSize, 4, block >> 12);
      }
    }
  }
}

function enhance(pixels: StaticArray<u8>, size: i32, into: StaticArray<u8>): void {
  if (size % 2 === 0) Blocks.enhance(pixels, size / 2, 2, into);
  else Blocks.enhance(pixels, size / 3, 3, into);
}

/** The image after some iterations, at the start of the result. Every block must have a rule. */
export function run(start: i32, iterations: i32): StaticArray<u8> {
  for (let bit = 0; bit < 9; bit++) even[bit] = u8((start >> bit) & 1);
  for (let done = 0, size = 3; done < iterations; done++) {
    const newSize = size + size / (size % 2 === 0 ? 2 : 3);
    if (done % 2 === 0 && odd.length < newSize * newSize) odd = new StaticArray<u8>(newSize * newSize);
    if (done % 2 === 1 && even.length < newSize * newSize) even = new StaticArray<u8>(newSize * newSize);
    if (done % 2 === 0) enhance(even, size, odd);
    else enhance(odd, size, even);
    size = newSize;
  }
  return iterations % 2 === 0 ? even : odd;
}
