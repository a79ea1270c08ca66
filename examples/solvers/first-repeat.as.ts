// The AssemblyScript behind bugs-wasm.js: part 1 of the bugs, with a bit for each layout that has been seen.
// Those 2^25 bits are all of its memory, 64 pages.

function step(layout: i32): i32 {
  const north = layout << 5;
  const south = layout >> 5;
  const west = (layout << 1) & 0x1ef7bde;
  const east = (layout >> 1) & 0xf7bdef;
  const odd = north ^ south ^ west ^ east;
  const threeOrMore = (north & south & (west | east)) | (west & east & (north | south));
  return (north | south | west | east) & ~threeOrMore & (odd | ~layout) & 0x1ffffff;
}

export function firstRepeat(start: i32): i32 {
  let layout = start;
  for (; (i32(load<u8>(layout >> 3)) & (1 << (layout & 7))) === 0; layout = step(layout)) {
    store<u8>(layout >> 3, i32(load<u8>(layout >> 3)) | (1 << (layout & 7)));
  }
  // Walks the same way again, to leave the memory clear for the next call.
  for (let seen = start; (i32(load<u8>(seen >> 3)) & (1 << (seen & 7))) !== 0; seen = step(seen)) {
    store<u8>(seen >> 3, i32(load<u8>(seen >> 3)) & ~(1 << (seen & 7)));
  }
  return layout;
}
