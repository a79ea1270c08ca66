// The algorithm of src/engines/reference/fractal.ts, in the part of TypeScript that AssemblyScript shares. The ladder
// runs this one file as JavaScript and as two builds of wasm.

/** The new block for each key of a 2×2 block, then for each key of a 3×3 block. */
const RULES = new Int32Array(16 + 512);

/** The images of the even and the odd iterations. They are kept from call to call. */
let even = new Uint8Array(9);
let odd = new Uint8Array(0);

export function table(): Int32Array {
  return RULES;
}

function rowOfTwo(pixels: Uint8Array, at: i32): i32 {
  return pixels[at] + 2 * pixels[at + 1];
}

function rowOfThree(pixels: Uint8Array, at: i32): i32 {
  return pixels[at] + 2 * pixels[at + 1] + 4 * pixels[at + 2];
}

function writeThree(pixels: Uint8Array, at: i32, bits: i32): void {
  pixels[at] = bits & 1;
  pixels[at + 1] = (bits >> 1) & 1;
  pixels[at + 2] = (bits >> 2) & 1;
}

function enhanceTwos(pixels: Uint8Array, blocks: i32, into: Uint8Array): void {
  const size = 2 * blocks;
  const newSize = 3 * blocks;
  for (let row = 0; row < blocks; row++) {
    for (let column = 0; column < blocks; column++) {
      const from = 2 * (row * size + column);
      const to = 3 * (row * newSize + column);
      const block = RULES[rowOfTwo(pixels, from) | (rowOfTwo(pixels, from + size) << 2)];
      for (let y = 0; y < 3; y++) writeThree(into, to + y * newSize, block >> (3 * y));
    }
  }
}

function enhanceThrees(pixels: Uint8Array, blocks: i32, into: Uint8Array): void {
  const size = 3 * blocks;
  const newSize = 4 * blocks;
  for (let row = 0; row < blocks; row++) {
    for (let column = 0; column < blocks; column++) {
      const from = 3 * (row * size + column);
      const to = 4 * (row * newSize + column);
      const upperRows = rowOfThree(pixels, from) | (rowOfThree(pixels, from + size) << 3);
      const block = RULES[16 + (upperRows | (rowOfThree(pixels, from + 2 * size) << 6))];
      for (let y = 0; y < 4; y++) {
        writeThree(into, to + y * newSize, block >> (4 * y));
        into[to + y * newSize + 3] = (block >> (4 * y + 3)) & 1;
      }
    }
  }
}

/** The image after some iterations, from the 3×3 block with the key `start`. Every block must have a rule. */
export function run(start: i32, iterations: i32): Uint8Array {
  for (let bit = 0; bit < 9; bit++) even[bit] = (start >> bit) & 1;
  let size = 3;
  for (let done = 0; done < iterations; done++) {
    const isEven = size % 2 === 0;
    const blocks = (size / (isEven ? 2 : 3)) | 0;
    size += blocks;
    if (done % 2 === 0 && odd.length < size * size) odd = new Uint8Array(size * size);
    if (done % 2 === 1 && even.length < size * size) even = new Uint8Array(size * size);
    const pixels = done % 2 === 0 ? even : odd;
    const into = done % 2 === 0 ? odd : even;
    if (isEven) enhanceTwos(pixels, blocks, into);
    else enhanceThrees(pixels, blocks, into);
  }
  return (iterations % 2 === 0 ? even : odd).subarray(0, size * size);
}
