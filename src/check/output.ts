// From whatever a solver printed to a verdict: reading, matching and wording, one after another.

import { DeepgridError, LIMITS, type RulebookLike, type Whole } from '../index.js';
import { checkText } from '../text/lines.js';
import { readGrids } from '../text/loose/grids.js';
import type { Findings } from './match/findings.js';
import { findingsOf } from './match/index.js';
import type { States } from './match/numbers.js';
import { matchStates } from './match/states.js';
import { sortLevels } from './read/levels.js';
import { checkSize, linesOf, type PrintedGrid, type Printout, printoutOf } from './read/printout.js';
import type { Puzzle } from './read/values.js';
import { type BugsCheckOptions, bugsSystems } from './systems/bugs.js';
import { type FractalCheckOptions, FractalSystem } from './systems/fractal.js';
import type { System } from './systems/system.js';
import type { OutputVerdict } from './verdict.js';
import { outputVerdict } from './wording.js';

function puzzleOf(systems: readonly System[], isRenumbered: boolean): Puzzle {
  const parts = systems.flatMap((system) => system.parts.map((part) => ({ system, ...part })));
  return {
    ...(systems[0].kind === 'fractal' ? { year: 2017, day: 21 } : { year: 2019, day: 24 }),
    steps: parts.map(({ step }) => step),
    isRenumbered,
    isAnswer: (digits) => parts.some(({ system, quantity, step }) => String(system.valueAt(quantity, step)) === digits),
  };
}

/** If the states cannot be read, the answers still get their verdict. */
function judge(text: string, systems: readonly System[], puzzle: Puzzle, readStates: () => States): OutputVerdict {
  checkText(text, LIMITS.stateBytes);
  checkSize(text);
  let findings: Findings;
  try {
    findings = findingsOf(() => linesOf(text), readStates(), puzzle);
  } catch (error) {
    if (!(error instanceof DeepgridError) || error.line === undefined) throw error;
    const states = { printout: printoutOf(linesOf(text), puzzle), traces: [], systems, logged: systems };
    findings = findingsOf(() => linesOf(text), states, puzzle, error);
    // If an option would make the states readable, an unlabelled true number is probably one of their counts, and not
    // an answer.
    if (!findings.parts.some(({ value }) => value && (value.answerTo || !error.option))) throw error;
  }
  return outputVerdict(findings);
}

/** Whether some grids that have no depths are, taken together, the true levels of a minute. */
function areLevels(printout: Printout, recursive: System): boolean {
  return sortLevels(printout, true).stacks.some((stack) => {
    const state = stack.length > 1 && recursive.stateOf(stack);
    return state && recursive.possibleSteps(state).some((step) => step > 0 && recursive.isTrueAt(state, step));
  });
}

/** Compares printed layouts, levels, a log of counts or biodiversities, or final answers with the truth. */
export function checkBugsOutput(start: Whole, text: string, options?: BugsCheckOptions): OutputVerdict {
  const [asked, recursive] = bugsSystems(start, options);
  const puzzle = puzzleOf([asked, recursive], false);
  return judge(text, [asked, recursive], puzzle, () => {
    const printout = printoutOf(
      readGrids(text, (size) => size === 5),
      puzzle,
    );
    const { layouts, stacks, rest } = sortLevels(printout, options?.recursive ?? false);
    if (!options?.recursive && (stacks.length > 0 ? layouts.length === 0 : areLevels(printout, recursive))) {
      const details = { line: printout.grids[0].line, column: 1, option: 'recursive' };
      throw new DeepgridError('wrong-shape', 'these are levels, and the check is of the flat bugs', details);
    }
    // If the output has levels, `minutes` applies to the levels. A flat layout is then the input, or the answer to part
    // 1.
    const [flat] = stacks.length > 0 ? bugsSystems(start, { engine: options?.engine }) : [asked];
    const traces = [
      ...(layouts.length > 0 ? [matchStates(flat, layouts, rest)] : []),
      ...(stacks.length > 0 ? [matchStates(recursive, stacks, rest)] : []),
    ];
    const systems = [flat, recursive];
    return { printout: rest, traces, systems, logged: options?.recursive ? [recursive] : systems };
  });
}

/** Compares printed images, a log of counts or final answers with the truth. */
export function checkFractalOutput(rules: RulebookLike, text: string, options?: FractalCheckOptions): OutputVerdict {
  const system = new FractalSystem(rules, options);
  const puzzle = puzzleOf([system], options?.iterations !== undefined);
  return judge(text, [system], puzzle, () => {
    const printout = printoutOf(
      readGrids(text, (size) => size >= 2),
      puzzle,
    );
    // Images grow, so small grids that share a size or follow a larger one are blocks, unless they are true images.
    const sizes = printout.grids.map(({ rows }) => rows.length);
    const isBlock = (grid: PrintedGrid, at: number): boolean => {
      const size = sizes[at];
      if (size > 4) return false;
      const isOutOfTurn = size < sizes[at - 1] || sizes.indexOf(size) < at || sizes.includes(size, at + 1);
      const image = (isOutOfTurn || !system.hasSize(grid)) && system.stateOf([grid]);
      return !!image && !system.possibleSteps(image).some((step) => system.isTrueAt(image, step));
    };
    const images = printout.grids.flatMap((grid, at) => (isBlock(grid, at) ? [] : [[grid]]));
    const traces = images.length > 0 ? [matchStates(system, images, printout)] : [];
    return { printout, traces, systems: [system], logged: [system] };
  });
}
