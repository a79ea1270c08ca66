// The algorithm of src/engines/reference/bugs.ts, in the part of TypeScript that AssemblyScript shares. The ladder runs
// this one file as JavaScript and as two builds of wasm.

/** For each cell, its neighbours as a mask of the outer level; then those of its own level, and of the inner one. */
const MASKS = new Int32Array(75);

export function table(): Int32Array {
  return MASKS;
}

function popcount(bits: i32): i32 {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  const bytes = (nibbles + (nibbles >> 4)) & 0x0f0f0f0f;
  const halves = bytes + (bytes >> 8);
  return (halves + (halves >> 16)) & 31;
}

function stepLevel(outer: i32, same: i32, inner: i32): i32 {
  let next = 0;
  for (let cell = 0; cell < 25; cell++) {
    const neighbours =
      popcount(outer & MASKS[cell]) + popcount(same & MASKS[25 + cell]) + popcount(inner & MASKS[50 + cell]);
    const countsThatLive = (0b110 >> ((same >> cell) & 1)) & 0b110;
    next |= ((countsThatLive >> neighbours) & 1) << cell;
  }
  return next;
}

/** The levels after some minutes, with depth 0 in the middle. */
export function run(layout: i32, minutes: i32): Uint32Array {
  const origin = ((minutes + 1) >> 1) + 1;
  let now = new Uint32Array(2 * origin + 1);
  let next = new Uint32Array(now.length);
  now[origin] = layout & ~(1 << 12);
  for (let minute = 1; minute <= minutes; minute++) {
    const reach = (minute + 1) >> 1;
    for (let level = origin - reach; level <= origin + reach; level++) {
      next[level] = stepLevel(now[level - 1], now[level], now[level + 1]);
    }
    const spare = now;
    now = next;
    next = spare;
  }
  return now;
}
