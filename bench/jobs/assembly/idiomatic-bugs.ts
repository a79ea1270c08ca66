// The algorithm of bench/jobs/builds/bugs.as.ts, written for AssemblyScript: a StaticArray has its elements right at its
// address, and `popcnt` is one instruction.

/** For each cell, its neighbours as a mask of the outer level; then those of its own level, and of the inner one. */
const MASKS = new StaticArray<i32>(75);

export function table(): StaticArray<i32> {
  return MASKS;
}

function stepLevel(outer: i32, same: i32, inner: i32): i32 {
  let next = 0;
  for (let cell = 0; cell < 25; cell++) {
    const neighbours = unchecked(
      popcnt(outer & MASKS[cell]) + popcnt(same & MASKS[25 + cell]) + popcnt(inner & MASKS[50 + cell]),
    );
    const countsThatLive = (0b110 >> ((same >> cell) & 1)) & 0b110;
    next |= ((countsThatLive >> neighbours) & 1) << cell;
  }
  return next;
}

/** The levels after some minutes, with depth 0 in the middle. */
export function run(layout: i32, minutes: i32): StaticArray<u32> {
  const origin = ((minutes + 1) >> 1) + 1;
  let now = new StaticArray<u32>(2 * origin + 1);
  let next = new StaticArray<u32>(now.length);
  now[origin] = layout & ~(1 << 12);
  for (let minute = 1; minute <= minutes; minute++) {
    const reach = (minute + 1) >> 1;
    for (let level = origin - reach; level <= origin + reach; level++) {
      next[level] = unchecked(stepLevel(now[level - 1], now[level], now[level + 1]));
    }
    const spare = now;
    now = next;
    next = spare;
  }
  return now;
}
