// From whatever a solver printed to a verdict: the three stages, one after another.

import { DeepgridError, type RulebookLike, type Whole } from '../index.js';
import { type BugsCheckOptions, bugsSystems } from './bugs-system.js';
import type { Claim, Findings, Series, Trace } from './findings.js';
import { type FractalCheckOptions, FractalSystem } from './fractal-system.js';
import { readLevels } from './levels.js';
import { matchNumbers, observationsOf } from './match-numbers.js';
import { matchStates } from './match-states.js';
import { isSquare, type PrintedGrid, type Printout, readPrintout } from './printout.js';
import { mistakesGiving, type System } from './system.js';
import type { OutputVerdict } from './verdict.js';
import { outputVerdict } from './wording.js';

/** The first wrong state or else the first wrong number, and the mistakes that give the file from there to its end. */
function firstFault(traces: readonly Trace[], series: readonly Series[]): Findings['first'] {
  const trace = traces.find(({ fault }) => fault);
  const claims = series.find((each) => each.claims.some(({ isTrue }) => !isTrue))?.claims ?? [];
  const claim = claims.find(({ isTrue }) => !isTrue);
  const system = trace?.system ?? claim?.system;
  const own = observationsOf(claims.filter((each) => each.system === system && (!each.part || each === claim)));
  const fault = trace?.fault ?? (claim && { kind: 'number', line: claim.figure.line, claim, rest: own });
  if (!fault || !system) return undefined;
  const isLaterAnswer = (each: Claim): boolean =>
    each.system === system && each.part !== undefined && each.figure.line >= fault.line;
  const answers = observationsOf(series.flatMap((each) => each.claims.filter(isLaterAnswer)));
  const right = traces.find((each) => each.system === system)?.right ?? [];
  return {
    system,
    fault,
    mistakes: fault.rest.length > 0 ? mistakesGiving(system, right, [...fault.rest, ...answers]) : [],
  };
}

/** `logged` are the systems that a log may be of, the likeliest first; an answer may be of any of `systems`. */
function judge(
  printout: Printout,
  traces: readonly Trace[],
  systems: readonly System[],
  logged = systems,
  strays: readonly PrintedGrid[] = [],
): OutputVerdict {
  // After a state that is wrong or unreadable, only the answers can still be placed.
  const isStopped = traces.some(({ fault, unreadable }) => fault || unreadable);
  const headings = traces.map((trace) => trace.headings?.column);
  const columns = printout.columns.filter((column) => !isStopped || column[0].part);
  const series = matchNumbers(columns, traces, systems, logged);
  const used = [...headings, ...series.flatMap(({ column, stepColumn }) => [column, stepColumn])];
  const usedLines = new Set(used.flatMap((column) => column?.map(({ line }) => line) ?? []));
  const leftOut = [
    ...printout.columns.flat().filter(({ line }) => !usedLines.has(line)),
    ...[...printout.strays, ...strays].map(({ line, rows }) => ({ line, text: rows.join('/') })),
  ];
  return outputVerdict({ system: logged[0], traces, series, leftOut, first: firstFault(traces, series) });
}

/** Holds layouts, levels, a log of counts or biodiversities, or final answers against the true ones. */
export function checkBugsOutput(start: Whole, text: string, options?: BugsCheckOptions): OutputVerdict {
  const [asked, recursive] = bugsSystems(start, options);
  const { layouts, stacks, printout } = readLevels(
    readPrintout(text, (size) => size === 5),
    options?.recursive ?? false,
  );
  if (!options?.recursive && stacks.length > 0 && layouts.length === 0)
    throw new DeepgridError('wrong-shape', 'these are levels: add --recursive', { line: stacks[0][0].line, column: 1 });
  // Beside levels, the minutes that the caller names are theirs, and a layout is the input or the answer to part 1.
  const [flat] = stacks.length > 0 ? bugsSystems(start, { engine: options?.engine }) : [asked];
  const traces = [
    ...(layouts.length > 0 ? [matchStates(flat, layouts, printout)] : []),
    ...(stacks.length > 0 ? [matchStates(recursive, stacks, printout)] : []),
  ];
  return judge(printout, traces, [flat, recursive], options?.recursive ? [recursive] : [flat, recursive]);
}

/** Holds images, a log of counts or final answers against the true ones. */
export function checkFractalOutput(rules: RulebookLike, text: string, options?: FractalCheckOptions): OutputVerdict {
  const system = new FractalSystem(rules, options);
  const printout = readPrintout(text, (size) => size >= 2);
  // Images grow, so small grids that share a size or follow a larger one are blocks, unless they are true images.
  const sizes = printout.grids.map(({ rows }) => rows.length);
  const isBlock = (grid: PrintedGrid, at: number): boolean => {
    const isOutOfTurn = sizes[at] < sizes[at - 1] || sizes.indexOf(sizes[at]) < at || sizes.includes(sizes[at], at + 1);
    const image = sizes[at] <= 4 && isSquare(grid) && (isOutOfTurn || !system.hasSize(grid)) && system.stateOf([grid]);
    return !!image && !system.possibleSteps(image).some((step) => system.isTrueAt(image, step));
  };
  const blocks = new Set(printout.grids.filter(isBlock));
  const images = printout.grids.flatMap((grid) => (blocks.has(grid) ? [] : [[grid]]));
  return judge(
    printout,
    images.length > 0 ? [matchStates(system, images, printout)] : [],
    [system],
    [system],
    [...blocks],
  );
}
