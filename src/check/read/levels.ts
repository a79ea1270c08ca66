// Reading: which grids of the bugs are levels, and which levels make one state.

import {
  type Column,
  captions,
  mayBeSteps,
  type PrintedGrid,
  type PrintedState,
  type Printout,
  split,
} from './printout.js';

/** Only so many of the longest columns are tried as headings. */
const MOST_COLUMNS = 8;

const longestOf = (columns: readonly Column[]): Column[] =>
  columns.toSorted((a, b) => b.length - a.length).slice(0, MOST_COLUMNS);

/**
 * The column that holds the depths. Either a word labels it, or nearly every grid has a number in it that mostly
 * changes by one.
 */
function depthColumn({ grids, columns }: Printout, recursive: boolean): Column | undefined {
  const movesByOne = (column: Column): boolean =>
    column.filter(({ value }, at) => Math.abs(value - column[at - 1]?.value) === 1).length >= 0.4 * (column.length - 1);
  const isNamed = (column: Column): boolean =>
    column[0].label === 'depth' && (column[0].isPlain || (column.length > 2 && movesByOne(column)));
  const isImplied = (column: Column): boolean =>
    column[0].label === undefined &&
    column.length >= Math.max(2, grids.length - 1) &&
    movesByOne(column) &&
    (recursive || column.some(({ value }) => value < 0));
  const besideGrids = (column: Column): boolean => 2 * captions(column, grids.length).size > column.length;
  return [isNamed, isImplied].flatMap((test) => longestOf(columns.filter(test)).filter(besideGrids))[0];
}

/** Levels are split into states at headings that count up, or else where their depths turn back or come again. */
function gatherLevels(levels: readonly PrintedGrid[], { columns }: Printout): PrintedState[] {
  const headings = longestOf(columns.filter((column) => column.length > 1 && mayBeSteps(column)));
  const isNamed = ([{ label, isPlain }]: Column): boolean => label === 'step' && isPlain;
  const byHeading = (column: Column): PrintedGrid[][] => {
    const changes = column.filter(({ value }, at) => value !== column[at - 1]?.value);
    const starts = new Set(changes.map(({ gridsAbove }) => gridsAbove));
    return split(levels, ({ index }) => starts.has(index));
  };
  const [byNamed, byOthers] = [headings.filter(isNamed).map(byHeading), headings.map(byHeading)];
  if (levels[0].depth === undefined) return byNamed[0] ?? byOthers[0] ?? [levels];

  const depthAt = (at: number): number => levels[at]?.depth?.value ?? 0;
  const byTurns = [1, -1].map((way) => split(levels, (_, at) => way * (depthAt(at) - depthAt(at - 1)) <= 0));
  const seen = new Set<number>();
  const byRepeats = split(levels, (_, at) => {
    const isRepeat = seen.has(depthAt(at));
    if (isRepeat) seen.clear();
    seen.add(depthAt(at));
    return isRepeat;
  });
  // The right split leaves no depth twice in a state, and makes no more states than it has to.
  const isSound = (states: readonly PrintedState[]): boolean =>
    states.length === byRepeats.length &&
    states.every((state) => new Set(state.map(({ depth }) => depth?.value)).size === state.length);
  return [...byNamed, ...byTurns, ...byOthers].find(isSound) ?? byRepeats;
}

/** The flat layouts and the stacks of levels, and the printout without the column of their depths. */
export function sortLevels(
  whole: Printout,
  recursive: boolean,
): Record<'layouts' | 'stacks', PrintedState[]> & { rest: Printout } {
  const depths = whole.grids.length > 0 ? depthColumn(whole, recursive) : undefined;
  const depthOf = depths && captions(depths, whole.grids.length);
  const rest = { ...whole, columns: whole.columns.filter((column) => column !== depths) };
  const isLevel = ({ index }: PrintedGrid): boolean => depthOf?.has(index) ?? recursive;
  const levels = whole.grids.filter(isLevel).map((grid) => ({ ...grid, depth: depthOf?.get(grid.index) }));
  const layouts = whole.grids.filter((grid) => !isLevel(grid)).map((grid) => [grid]);
  return { layouts, stacks: levels.length > 0 ? gatherLevels(levels, rest) : [], rest };
}
