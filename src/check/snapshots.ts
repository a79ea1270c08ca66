// From grids and headings to snapshots: the states that a program printed, each with what it claimed about them.

import { overLimit } from '../base/checks.js';
import { LIMITS } from '../base/limits.js';
import { type Figure, groupBy, type Heading, headingsOf, risesEvenly } from './headings.js';
import type { Grid } from './printed.js';
import type { Remark } from './printed-lines.js';

/** A grid with the headings above it, and the remarks below it that belong to it. */
export interface Captioned {
  readonly grid: Grid;
  readonly headings: Heading[];
  depth?: number;
}

/** A count or a rating that is printed with a state. */
export interface Claim extends Figure {
  readonly hint: 'count' | 'rating';
  /** The grid that it stands beside, and the step that its own line names. */
  readonly beside: Captioned;
  readonly step: number | undefined;
}

export interface Snapshot {
  /** One grid, or one for each level. */
  readonly parts: readonly Captioned[];
  /** The steps that its headings name, the nearest last. */
  readonly steps: readonly number[];
  /** Whether a word says that they are steps, or they only rise like steps. */
  readonly isNamed: boolean;
  readonly claims: readonly Claim[];
}

/** Beyond this, a rising number with no word beside it is more likely a clock than a step. */
const MOST_UNNAMED_STEP = 100_000;

export const litIn = ({ rows }: Grid): number =>
  rows.reduce((lit, row) => lit + row.length - row.replaceAll('#', '').length, 0);
export const ratingOf = ({ rows }: Grid): number =>
  [...rows.slice(0, 5).join('').slice(0, 25)].reduce((sum, mark, cell) => sum | (Number(mark === '#') << cell), 0);
const figuresOf = ({ headings }: Captioned): Figure[] => headings.flatMap(({ figures }) => figures);

/** Counted without keeping them, since one line may have millions. */
function numbersIn(text: string): number {
  let count = 0;
  for (const number = /\d+/g; number.test(text); ) count++;
  return count;
}

/** With no grids, all the headings are left `loose`. */
export function caption(items: Iterable<Grid | Remark>): { grids: Captioned[]; loose: Heading[] } {
  const grids: Grid[] = [];
  const placed: { heading: Heading; gridsAbove: number }[] = [];
  let numbers = 0;
  for (const item of items) {
    if ('text' in item) numbers += numbersIn(item.text);
    if (Math.max(numbers, grids.length) > LIMITS.printedItems) throw overLimit('this output', '2^21 grids or numbers');
    if ('rows' in item) grids.push(item);
    else for (const heading of headingsOf(item)) placed.push({ heading, gridsAbove: grids.length });
  }
  if (grids.length === 0) return { grids: [], loose: placed.map(({ heading }) => heading) };

  // A kind of remark stands below its grids if none comes before the first grid, and one comes after the last.
  const kinds = groupBy(placed, ({ heading }) => heading.template);
  const captioned = grids.map((grid): Captioned => ({ grid, headings: [] }));
  for (const { heading, gridsAbove } of placed) {
    const kind = kinds.get(heading.template) ?? [];
    const isBelow = kind[0].gridsAbove > 0 && kind[kind.length - 1].gridsAbove === grids.length;
    captioned[isBelow ? gridsAbove - 1 : gridsAbove]?.headings.push(heading);
  }
  return { grids: captioned, loose: [] };
}

/** The column that numbers the levels: nearly every grid has it, and it mostly moves by one. */
export function depthColumn(grids: readonly Captioned[]): Figure[] | undefined {
  const columns = [
    ...groupBy(grids.flatMap(figuresOf), (figure) => (figure.hint === 'depth' ? 'depth' : figure.column)).values(),
  ];
  const shareOfOnes = (column: readonly Figure[]): number =>
    column.filter(({ value }, at) => Math.abs(value - column[at - 1]?.value) === 1).length /
    Math.max(1, column.length - 1);
  return (
    columns.find(([{ hint }]) => hint === 'depth') ??
    columns
      .filter(
        (column) =>
          column.length >= grids.length - 1 && (column.length > 1 ? shareOfOnes(column) >= 0.4 : grids.length === 1),
      )
      .filter((column) => column[0].hint === undefined || column.some(({ value }) => value < 0))
      .sort((a, b) => shareOfOnes(b) - shareOfOnes(a))[0]
  );
}

/** Gives the grids their depths, and gathers them into states. */
export function gatherLevels(grids: readonly Captioned[], column: readonly Figure[] = []): Captioned[][] {
  const depths = new Set(column);
  for (const each of grids) {
    const figure = figuresOf(each).findLast((other) => depths.has(other));
    if (figure) each.depth = figure.value;
    for (const [at, heading] of each.headings.entries())
      each.headings[at] = { ...heading, figures: heading.figures.filter((other) => !depths.has(other)) };
  }
  // Where depths come in order and then again, a turn in that order starts a new state.
  const moves = column.slice(1).map(({ value }, at) => Math.sign(value - column[at].value));
  const drift = moves.reduce((sum, move) => sum + move, 0) / moves.length;
  const direction =
    Math.abs(drift) >= 0.3 && new Set(column.map(({ value }) => value)).size < column.length ? Math.sign(drift) : 0;
  const columns = groupBy(grids.flatMap(figuresOf), (figure) => figure.column);
  const lastValues = new Map<string, number>();

  const states: Captioned[][] = [];
  let seen = new Set<number | undefined>();
  for (const [index, each] of grids.entries()) {
    const isNewStep =
      figuresOf(each).filter(({ column: name, hint, value, line }) => {
        const isSparse =
          hint === undefined &&
          (columns.get(name)?.length ?? 0) < (column.length > 0 ? grids.length - 1 : Number.POSITIVE_INFINITY);
        const hasChanged = lastValues.get(name) !== value;
        lastValues.set(name, value);
        return line <= each.grid.line && hasChanged && (hint === 'step' || isSparse);
      }).length > 0;
    const hasTurned = direction * ((each.depth ?? 0) - (grids[index - 1]?.depth ?? 0)) < 0;
    if (index === 0 || isNewStep || hasTurned || (each.depth !== undefined && seen.has(each.depth))) {
      states.push([]);
      seen = new Set();
    }
    states[states.length - 1].push(each);
    seen.add(each.depth);
  }
  return states;
}

/** What each column is, going by how it runs beside the states. */
function columnMeanings(states: readonly Captioned[][]): Map<string, Figure['hint']> {
  const entries = states.flatMap((parts, state) => {
    const total = parts.reduce((sum, { grid }) => sum + litIn(grid), 0);
    return parts.flatMap((part) => figuresOf(part).map((figure) => ({ ...figure, state, total, grid: part.grid })));
  });
  const meanings = new Map<string, Figure['hint']>();
  for (const [name, column] of groupBy(entries, (entry) => entry.column)) {
    const mostly = (fits: (entry: (typeof entries)[number]) => boolean): boolean =>
      2 * column.filter(fits).length > column.length;
    const values = column.filter(({ state }, at) => state !== column[at - 1]?.state).map(({ value }) => value);
    const rises =
      values.length > 1 &&
      values.every((value, at) => value >= 0 && value <= MOST_UNNAMED_STEP && !(value <= values[at - 1]));
    const { hint } = column[0];
    if (hint === 'count' && values.length > 2 && risesEvenly(values)) meanings.set(name, 'step');
    else if (hint) meanings.set(name, hint);
    else if (mostly(({ value, total, grid }) => value > 0 && (value === total || value === litIn(grid))))
      meanings.set(name, 'count');
    else if (mostly(({ value, grid }) => value > 0 && value === ratingOf(grid))) meanings.set(name, 'rating');
    else if (rises && !mostly(({ value, grid }) => value === grid.rows.length)) meanings.set(name, 'step');
  }
  return meanings;
}

export function snapshotsOf(states: readonly Captioned[][]): Snapshot[] {
  const meanings = columnMeanings(states);
  const meaningOf = (figure: Figure): Figure['hint'] => meanings.get(figure.column);
  return states.map((parts) => {
    const claims: Claim[] = [];
    const steps: Figure[] = [];
    for (const beside of parts) {
      for (const { figures, template } of beside.headings) {
        const step =
          figures.find((figure) => figure.hint === 'step') ?? figures.find((figure) => meaningOf(figure) === 'step');
        // The line of an answer need not be about the state beside it.
        const isAboutThis = !/\bpart\b/.test(template);
        if (step && (isAboutThis || parts.length > 1)) steps.push(step);
        for (const figure of figures) {
          const hint = meaningOf(figure);
          if ((hint === 'count' || hint === 'rating') && (isAboutThis || step))
            claims.push({ ...figure, hint, beside, step: step?.value });
        }
      }
    }
    const named = steps.filter(({ hint }) => hint === 'step');
    return {
      parts,
      steps: (named.length > 0 ? named : steps).map(({ value }) => value),
      isNamed: named.length > 0,
      claims,
    };
  });
}
