// A solver for the bugs in plain JavaScript:  deepgrid-bench --puzzle bugs --solver examples/solvers/bugs.js

const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];
const FIVE = [0, 1, 2, 3, 4];

/** For each cell, its neighbours as [how much deeper, cell]. */
function wiring(recursive) {
  return Array.from({ length: 25 }, (_, cell) =>
    SIDES.flatMap(([down, across]) => {
      const [row, column] = [Math.floor(cell / 5) + down, (cell % 5) + across];
      if (recursive && cell === 12) return [];
      if (!FIVE.includes(row) || !FIVE.includes(column)) return recursive ? [[-1, 12 + 5 * down + across]] : [];
      if (!recursive || 5 * row + column !== 12) return [[0, 5 * row + column]];
      return FIVE.map((along) => [1, down ? 10 - 10 * down + along : 5 * along + 2 - 2 * across]);
    }),
  );
}

function step(cells, levels) {
  return levels.map((layout, depth) =>
    cells.reduce((next, neighbours, cell) => {
      const bugs = neighbours.reduce((sum, [deeper, other]) => sum + ((levels[depth + deeper] >> other) & 1), 0);
      return bugs === 1 || (bugs === 2 && !((layout >> cell) & 1)) ? next | (1 << cell) : next;
    }, 0),
  );
}

const parse = (text) => text.match(/[#.]/g).reduce((layout, mark, cell) => layout | ((mark === '#') << cell), 0);

export function part1(text) {
  const [cells, seen] = [wiring(false), new Set()];
  let layout = parse(text);
  for (; !seen.has(layout); [layout] = step(cells, [layout])) seen.add(layout);
  return layout;
}

export function part2(text) {
  const cells = wiring(true);
  let levels = [parse(text) & ~(1 << 12)];
  for (let minute = 0; minute < 200; minute++) levels = step(cells, minute % 2 ? levels : [0, ...levels, 0]);
  return levels.reduce((bugs, layout) => bugs + layout.toString(2).replaceAll('0', '').length, 0);
}
