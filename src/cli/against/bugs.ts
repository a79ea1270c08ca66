// `deepgrid bugs --against`: the user's layouts or levels beside the true ones.

import { CENTRE, popcount } from '../../base/cells.js';
import { counted } from '../../base/wording.js';
import { checkMinutes } from '../../bugs/evolve.js';
import { layoutOf, rowsOfLayout } from '../../bugs/layout-text.js';
import { depthRange, readLevels } from '../../bugs/levels-text.js';
import { evolve, firstRepeat, history, type Layout, LIMITS, neighbours } from '../../index.js';
import { errorAt, type Line, noCells, readLines } from '../../text/lines.js';
import { type Row, skipNotes } from '../../text/rows.js';
import { type BugsJob, levelsOf, minutesOf } from '../bugs-job.js';
import { readInput } from '../shell/input.js';
import { type ByDepth, bugsMistake, byDepth } from './bugs-mistakes.js';
import { type Difference, firstCellFinding, report, steps } from './verdict.js';

/** A flat layout is held as depth 0. A string says what is wrong with its size. */
type Yours = ByDepth | string;

interface State {
  readonly minute: number;
  readonly yours: Yours;
}

/** The true state at a minute, and at the one before it. */
type Truth = (minute: number) => Promise<{ now: ByDepth; before: ByDepth | undefined }>;

export async function compareBugs(job: BugsJob, path: string): Promise<void> {
  const states = await readInput(path, LIMITS.stateBytes, (text) => readStates(job, text));
  const truthAt = job.recursive ? recursiveTruth(job) : flatTruth(job);
  const agreed: number[] = [];
  let difference: Difference | undefined;
  for (const state of states) {
    difference = differenceAt(job, state, await truthAt(state.minute));
    if (difference) break;
    agreed.push(state.minute);
  }
  await report({ unit: 'minute', agreed, difference }, job.json);
}

function readStates(job: BugsJob, text: string): State[] {
  const states: State[] = [];
  for (const { heading, lines } of steps(readLines(text))) {
    const found = job.recursive ? [readLevels(lines)] : layoutsIn(lines);
    const first = heading?.value ?? unlabelledMinute(job, found);
    checkMinutes(first + found.length - 1);
    for (const [index, yours] of found.entries()) states.push({ minute: first + index, yours });
  }
  if (states.length === 0) throw noCells(text, 'a layout, levels or a trace of them');
  return states;
}

/** A lone state is the one that the command would print; a trace starts at the input or a minute after it. */
function unlabelledMinute(job: BugsJob, found: readonly Yours[]): number {
  if (found.length > 1) return typeof found[0] !== 'string' && found[0].get(0) === job.layout ? 0 : 1;
  return job.recursive ? minutesOf(job) : (job.minutes ?? firstRepeat(job.layout, job).minute);
}

function layoutsIn(lines: readonly Line[]): Yours[] {
  const depth = lines.find((line) => line.isNote && /^depth\s*[-+]?\d/i.test(line.text));
  if (depth) throw errorAt(depth, 0, 'wrong-shape', 'these are levels: add --recursive');
  const { rows } = skipNotes(lines, rowsOfLayout);
  const count = Math.max(1, Math.round(rows.length / 5));
  return Array.from({ length: count }, (_, index) =>
    sized(rows.slice(5 * index, index === count - 1 ? undefined : 5 * index + 5)),
  );
}

function sized(rows: readonly Row[]): Yours {
  const misfit = rows.find(({ cells }) => cells.length !== 5);
  if (misfit) {
    return `your row on line ${misfit.line.number} has ${counted(misfit.cells.length, 'cell')}, and it should have 5`;
  }
  return rows.length === 5
    ? new Map([[0, layoutOf(rows)]])
    : `your layout has ${counted(rows.length, 'row')}, and it should have 5`;
}

function flatTruth(job: BugsJob): Truth {
  const layouts = history(job.layout, job);
  const { minute: repeatsAt, period } = firstRepeat(job.layout, job);
  const at = (minute: number): ByDepth =>
    new Map([[0, layouts[minute < repeatsAt ? minute : repeatsAt - period + ((minute - repeatsAt) % period)]]]);
  return async (minute) => ({ now: at(minute), before: minute > 0 ? at(minute - 1) : undefined });
}

function recursiveTruth(job: BugsJob): Truth {
  let latest = { minute: 0, levels: evolve(job.layout, 0, job) };
  return async (minute) => {
    if (minute === 0) return { now: byDepth(evolve(job.layout, 0, job)), before: undefined };
    const before = latest.minute === minute - 1 ? latest.levels : await levelsOf(job, minute - 1);
    latest = { minute, levels: evolve(before, 1, job) };
    return { now: byDepth(latest.levels), before: byDepth(before) };
  };
}

function differenceAt(
  job: BugsJob,
  { minute: step, yours }: State,
  { now, before }: Awaited<ReturnType<Truth>>,
): Difference | undefined {
  if (typeof yours === 'string') return { step, findings: [`Wrong size: ${yours}.`] };
  const wrongBits = (depth: number): Layout => (yours.get(depth) ?? 0) ^ (now.get(depth) ?? 0);
  const depths = [...new Set([...yours.keys(), ...now.keys()])].filter(wrongBits).sort((a, b) => a - b);
  if (depths.length === 0) return undefined;

  const [depth] = depths;
  const index = 31 - Math.clz32(wrongBits(depth) & -wrongBits(depth));
  const cells = depths.reduce((count, each) => count + popcount(wrongBits(each)), 0);
  const place = { row: Math.floor(index / 5), column: index % 5 };
  const findings = [
    ...(job.recursive ? depthFindings(yours, now) : []),
    firstCellFinding(cells, placeName(job, depth, index), hasBug(yours, depth, index)),
    ...origin(job, before, { depth, index }),
  ];
  const mistake = bugsMistake(job, { minute: step, yours, now, before });
  return { step, cell: job.recursive ? { depth, ...place } : place, cells, findings, mistake };
}

function hasBug(state: ByDepth, depth: number, cell: number): boolean {
  return (((state.get(depth) ?? 0) >> cell) & 1) === 1;
}

function placeName({ recursive }: BugsJob, depth: number, cell: number): string {
  return `${recursive ? `depth ${depth}, ` : ''}row ${Math.floor(cell / 5)}, column ${cell % 5}`;
}

function depthFindings(yours: ByDepth, truth: ByDepth): string[] {
  const [yourSpan, trueSpan] = [yours, truth].map((state) => {
    const { minDepth, maxDepth } = depthRange([...state.keys()].filter((depth) => state.get(depth)));
    return minDepth <= maxDepth ? `depths ${minDepth} to ${maxDepth}` : 'no depth';
  });
  return yourSpan === trueSpan ? [] : [`Wrong size: your bugs are on ${yourSpan}, and they should be on ${trueSpan}.`];
}

/** The neighbours that decide a cell. */
function origin(
  job: BugsJob,
  before: ByDepth | undefined,
  { depth, index }: { depth: number; index: number },
): string[] {
  if (job.recursive && index === CENTRE) return ['That is the centre, which holds the next level and never a bug.'];
  if (!before) return ['That is in the input, before any minute has passed.'];
  const around = neighbours(index, job).map((next) => ({
    name: placeName(job, depth + next.depth, next.cell),
    isBug: hasBug(before, depth + next.depth, next.cell),
  }));
  const [state, rule] = hasBug(before, depth, index)
    ? ['a bug', 'A bug lives on only with exactly 1 neighbouring bug.']
    : ['empty', 'An empty cell gets a bug only with 1 or 2 neighbouring bugs.'];
  return [
    `A minute earlier it was ${state}, with ${counted(around.filter(({ isBug }) => isBug).length, 'bug')} among its ${around.length} neighbours:`,
    ...around.map(({ name, isBug }) => `  ${isBug ? '#' : '.'} ${name}`),
    rule,
  ];
}
