// A plain solver for the fractal in portable AssemblyScript, which runs as JavaScript and as wasm:
//
//   deepgrid-bench --puzzle fractal --solver examples/solvers/fractal.as.ts

/** A block as a number: its pixels, row by row, from the lowest bit up. */
function keyOf(side: string): i32 {
  const pixels = side.replaceAll('/', '');
  let key = 0;
  for (let bit = 0; bit < pixels.length; bit++) if (pixels.charAt(bit) === '#') key |= 1 << bit;
  return key;
}

/** Each of the three bits of `way` is a mirroring, which makes all eight turns and flips. */
function moved(key: i32, size: i32, way: i32): i32 {
  let result = 0;
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const row = way & 1 ? size - 1 - y : y;
      const column = way & 2 ? size - 1 - x : x;
      result |= ((key >> (y * size + x)) & 1) << (way & 4 ? column * size + row : row * size + column);
    }
  }
  return result;
}

/** The new block for each 2×2 block, then for each 3×3 block. */
function parse(text: string): Int32Array {
  const rules = new Int32Array(16 + 512);
  const lines = text.trim().split('\n');
  for (let line = 0; line < lines.length; line++) {
    const sides = lines[line].split(' => ');
    const size = sides[0].indexOf('/');
    for (let way = 0; way < 8; way++) rules[16 * (size - 2) + moved(keyOf(sides[0]), size, way)] = keyOf(sides[1]);
  }
  return rules;
}

function enhance(rules: Int32Array, pixels: Uint8Array, size: i32): Uint8Array {
  const from = size % 2 === 0 ? 2 : 3;
  const to = from + 1;
  const blocks = i32(size / from);
  const result = new Uint8Array(blocks * blocks * to * to);
  for (let row = 0; row < blocks; row++) {
    for (let column = 0; column < blocks; column++) {
      let key = 0;
      for (let y = 0; y < from; y++) {
        for (let x = 0; x < from; x++)
          key |= i32(pixels[(row * from + y) * size + column * from + x]) << (y * from + x);
      }
      const block = rules[16 * (from - 2) + key];
      for (let y = 0; y < to; y++) {
        for (let x = 0; x < to; x++) result[((row * to + y) * blocks + column) * to + x] = (block >> (y * to + x)) & 1;
      }
    }
  }
  return result;
}

function litAfter(text: string, iterations: i32): i32 {
  const rules = parse(text);
  let pixels = new Uint8Array(9);
  for (let bit = 0; bit < 9; bit++) pixels[bit] = (keyOf('.#./..#/###') >> bit) & 1;
  for (let done = 0; done < iterations; done++) pixels = enhance(rules, pixels, i32(Math.sqrt(pixels.length)));
  let lit = 0;
  for (let index = 0; index < pixels.length; index++) lit += pixels[index];
  return lit;
}

export function part1(text: string): i32 {
  return litAfter(text, 5);
}

export function part2(text: string): i32 {
  return litAfter(text, 18);
}
