// From whatever a solver printed to a verdict.

import { checkedLayout } from '../bugs/layout.js';
import { checkedRulebook } from '../fractal/rulebook.js';
import { DeepgridError, LIMITS, type RulebookLike, render, type Whole } from '../index.js';
import { checkText, noCells } from '../text/lines.js';
import { checkedBugsOptions, checkedFractalOptions } from './answers.js';
import { type BugsCheckOptions, BugsSystem } from './bugs-system.js';
import { type FractalCheckOptions, FractalSystem } from './fractal-system.js';
import type { Heading } from './headings.js';
import { checkLog, type LogEntry, logEntries } from './logs.js';
import { readPrinted } from './printed.js';
import { type Captioned, caption, depthColumn, gatherLevels, snapshotsOf } from './snapshots.js';
import { checkStates } from './states.js';
import type { OutputVerdict } from './verdict.js';

function logIn(headings: readonly Heading[], text: string, wanted: string): LogEntry[] {
  const entries = logEntries(headings);
  if (entries.length === 0)
    throw noCells(text, `${wanted}, or a log of counts; for a final answer alone, check that number`);
  return entries;
}

const oneByOne = (grids: readonly Captioned[]): Captioned[][] => grids.map((grid) => [grid]);

/** Holds a layout, levels, a trace of either, or a log of counts or biodiversities against the true ones. */
export function checkBugsOutput(start: Whole, text: string, options?: BugsCheckOptions): OutputVerdict {
  const layout = checkedLayout(start);
  checkText(text, LIMITS.stateBytes);
  const { recursive = false, engine, minutes } = checkedBugsOptions(options);
  const [flat, levels] = [false, true].map((isRecursive) => new BugsSystem(layout, isRecursive, { engine, minutes }));
  const { grids, loose } = caption(readPrinted(text, (size) => size === 5));
  if (grids.length === 0) {
    const measures = [
      {
        system: flat,
        field: 'rating',
        name: 'biodiversities',
        valueAt: (step: number) => BigInt(flat.trueAt(step).layouts[0]),
      },
      {
        system: flat,
        field: 'count',
        name: 'the bugs on the flat grid',
        valueAt: (step: number) => flat.countAt(step),
      },
      {
        system: levels,
        field: 'count',
        name: 'the bugs on all levels',
        valueAt: (step: number) => levels.countAt(step),
      },
    ] as const;
    return checkLog(
      logIn(loose, text, 'a layout, levels or a trace of them'),
      recursive ? measures.slice(2) : measures,
    );
  }

  const column = depthColumn(grids);
  const hasDepths =
    column !== undefined && (recursive || column[0].hint === 'depth' || column.some(({ value }) => value < 0));
  if (!hasDepths && !recursive) return checkStates(flat, snapshotsOf(oneByOne(grids)));

  // A flat layout may come before the levels, as the input or the answer to part 1. Only a rating is about it.
  const isFlatFirst =
    grids.length > 1 && hasDepths && !grids[0].headings.some(({ figures }) => figures.includes(column[0]));
  if (!isFlatFirst && !recursive)
    throw new DeepgridError('wrong-shape', 'these are levels: add --recursive', {
      line: grids[0].grid.line,
      column: 1,
    });
  if (!isFlatFirst) return checkStates(levels, snapshotsOf(gatherLevels(grids, column)));

  const [first, ...rest] = grids;
  const withFigures = (isRating: boolean): Heading[] =>
    first.headings.map((heading) => ({
      ...heading,
      figures: heading.figures.filter(
        ({ hint, column: name }) => (hint === 'rating') === isRating && !name.includes('initial'),
      ),
    }));
  rest[0].headings.unshift(...withFigures(false));
  const before = checkStates(
    new BugsSystem(layout, false, { engine }),
    snapshotsOf([[{ grid: first.grid, headings: withFigures(true) }]]),
  );
  if (!before.same) return before;
  const after = checkStates(levels, snapshotsOf(gatherLevels(rest, column)));
  return {
    ...after,
    notes: [
      `The layout on line ${first.grid.line} is right too, as the flat one of minute ${before.steps[0]}.`,
      ...after.notes,
    ],
  };
}

/** Holds an image, a trace of images, or a log of counts against the true ones. */
export function checkFractalOutput(rules: RulebookLike, text: string, options?: FractalCheckOptions): OutputVerdict {
  const checked = checkedFractalOptions(options);
  checkText(text, LIMITS.stateBytes);
  const rulebook = checkedRulebook(rules);
  // This checks the engine and the start, whatever the text turns out to hold.
  render(rulebook, 0, checked);
  const system = new FractalSystem(rulebook, checked);
  const { grids, loose } = caption(readPrinted(text, (size) => size % 2 === 0 || size % 3 === 0));
  if (grids.length > 0) return checkStates(system, snapshotsOf(oneByOne(grids)));
  return checkLog(logIn(loose, text, 'an image or a trace of them'), [
    { system, field: 'count', name: 'lit pixels', valueAt: (step) => system.countAt(step) },
  ]);
}
