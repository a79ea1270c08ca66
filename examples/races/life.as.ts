// A race that wasm wins: Conway's Game of Life, which is all integers and array reads.
//
//   deepgrid-bench examples/races/life.as.ts --call "life(256, 10)"

function cellAt(cells: StaticArray<u8>, size: i32, x: i32, y: i32): i32 {
  return cells[(y & (size - 1)) * size + (x & (size - 1))];
}

function step(cells: StaticArray<u8>, next: StaticArray<u8>, size: i32): void {
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      let around = cellAt(cells, size, x - 1, y) + cellAt(cells, size, x + 1, y);
      for (let at = x - 1; at <= x + 1; at++) around += cellAt(cells, size, at, y - 1) + cellAt(cells, size, at, y + 1);
      next[y * size + x] = u8((around | cellAt(cells, size, x, y)) === 3);
    }
  }
}

/** The live cells after some steps, on a torus whose size is a power of two. */
export function life(size: i32, steps: i32): i32 {
  let cells = new StaticArray<u8>(size * size);
  let next = new StaticArray<u8>(size * size);
  for (let at = 0, seed = 1; at < cells.length; at++, seed = (75 * seed) % 65537) cells[at] = u8(seed & 1);
  for (let done = 0; done < steps; done++) {
    step(cells, next, size);
    const spare = cells;
    cells = next;
    next = spare;
  }
  let alive = 0;
  for (let at = 0; at < cells.length; at++) alive += cells[at];
  return alive;
}
