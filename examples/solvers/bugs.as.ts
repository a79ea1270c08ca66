// A plain solver for the bugs in portable AssemblyScript, which runs as JavaScript and as wasm:
//
//   deepgrid-bench --puzzle bugs --solver examples/solvers/bugs.as.ts

const MINUTES = 200;

function parse(text: string): i32 {
  const cells = text.replaceAll('\n', '');
  let layout = 0;
  for (let cell = 0; cell < 25; cell++) if (cells.charAt(cell) === '#') layout |= 1 << cell;
  return layout;
}

function bugAt(layout: i32, row: i32, column: i32): i32 {
  return row < 0 || row > 4 || column < 0 || column > 4 ? 0 : (layout >> (5 * row + column)) & 1;
}

/** The bugs beside a cell on one side, where `outer` and `inner` are the levels around and inside its own. */
function bugsBeside(outer: i32, layout: i32, inner: i32, cell: i32, down: i32, across: i32): i32 {
  // In JavaScript a quotient keeps its fraction, unless it is converted.
  const row = i32(cell / 5) + down;
  const column = (cell % 5) + across;
  if (row < 0 || row > 4 || column < 0 || column > 4) return bugAt(outer, 2 + down, 2 + across);
  let bugs = bugAt(layout, row, column);
  for (let along = 0; row === 2 && column === 2 && along < 5; along++) {
    bugs += down === 0 ? bugAt(inner, along, 2 - 2 * across) : bugAt(inner, 2 - 2 * down, along);
  }
  return bugs;
}

function step(outer: i32, layout: i32, inner: i32): i32 {
  let next = 0;
  for (let cell = 0; cell < 25; cell++) {
    const inColumn = bugsBeside(outer, layout, inner, cell, -1, 0) + bugsBeside(outer, layout, inner, cell, 1, 0);
    const bugs =
      inColumn + bugsBeside(outer, layout, inner, cell, 0, -1) + bugsBeside(outer, layout, inner, cell, 0, 1);
    if (bugs === 1 || (bugs === 2 && ((layout >> cell) & 1) === 0)) next |= 1 << cell;
  }
  return next;
}

export function part1(text: string): i32 {
  const seen = new Set<i32>();
  let layout = parse(text);
  for (; !seen.has(layout); layout = step(0, layout, 0)) seen.add(layout);
  return layout;
}

export function part2(text: string): i32 {
  const notCentre = ~(1 << 12);
  let levels = new Int32Array(MINUTES + 3);
  const origin = levels.length >> 1;
  levels[origin] = parse(text) & notCentre;
  for (let minute = 1; minute <= MINUTES; minute++) {
    const next = new Int32Array(levels.length);
    const reach = (minute + 1) >> 1;
    for (let at = origin - reach; at <= origin + reach; at++)
      next[at] = step(levels[at - 1], levels[at], levels[at + 1]) & notCentre;
    levels = next;
  }
  let bugs = 0;
  for (let at = 0; at < levels.length; at++) bugs += popcnt(levels[at]);
  return bugs;
}
