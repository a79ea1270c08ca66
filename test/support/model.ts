// Both systems on plain strings, sharing no code with the library: this is what the reference engine is held to.

const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];
const FIVE = [0, 1, 2, 3, 4];

function neighboursAt(depth, row, column, recursive) {
  return SIDES.flatMap(([down, across]) => {
    const [y, x] = [row + down, column + across];
    if (!FIVE.includes(y) || !FIVE.includes(x)) return recursive ? [[depth - 1, 2 + down, 2 + across]] : [];
    if (!recursive || y !== 2 || x !== 2) return [[depth, y, x]];
    return FIVE.map((along) => (down === 0 ? [depth + 1, along, 2 - 2 * across] : [depth + 1, 2 - 2 * down, along]));
  });
}

/** `levels` maps each depth to five rows. With `centreLives`, it makes the mistake of stepping the centre too. */
export function modelMinute(levels, { recursive, centreLives = false }) {
  const isBug = ([depth, row, column]) => levels.get(depth)?.[row][column] === '#';
  const depths = [...levels.keys()];
  const next = new Map();
  for (let depth = Math.min(...depths) - 1; depth <= Math.max(...depths) + 1; depth++) {
    const cell = (row, column) => {
      if (recursive && row === 2 && column === 2 && !centreLives) return '.';
      const bugs = neighboursAt(depth, row, column, recursive).filter(isBug).length;
      return bugs === 1 || (bugs === 2 && !isBug([depth, row, column])) ? '#' : '.';
    };
    const rows = FIVE.map((row) => FIVE.map((column) => cell(row, column)).join(''));
    if (rows.join('').includes('#')) next.set(depth, rows);
  }
  return next;
}

export const transposed = (rows) => [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(''));
export const turned = (rows) => transposed(rows.toReversed());

/** One iteration of an image given as rows. Each option makes one of the common mistakes. */
export function modelIteration(text, rows, { threesFirst = false, mergeTransposed = false, turnOutput = false } = {}) {
  const rules = new Map();
  for (const line of text.trim().split('\n')) {
    let sides = line.split(' => ').map((side) => side.split('/'));
    const [, asWritten] = sides;
    for (let variant = 0; variant < 8; variant++) {
      if (!rules.has(sides[0].join())) rules.set(sides[0].join(), turnOutput ? sides[1] : asWritten);
      sides = sides.map(variant === 3 ? transposed : turned);
    }
  }
  const size = rows.length % 2 === 1 || (threesFirst && rows.length % 3 === 0) ? 3 : 2;
  const blocks = rows.length / size;
  const result = new Array(blocks * (size + 1)).fill('');
  for (let down = 0; down < blocks; down++) {
    for (let across = 0; across < blocks; across++) {
      const [y, x] = mergeTransposed ? [across * size, down * size] : [down * size, across * size];
      const block = rows.slice(y, y + size).map((row) => row.slice(x, x + size));
      for (const [index, row] of rules.get(block.join()).entries()) result[down * (size + 1) + index] += row;
    }
  }
  return result;
}

/** The rows at each iteration from 0 to `iterations`. */
export function modelImages(text, iterations, mistake) {
  const images = [['.#.', '..#', '###']];
  while (images.length <= iterations) images.push(modelIteration(text, images.at(-1), mistake));
  return images;
}
