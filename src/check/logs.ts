// Holds a log of numbers alone, such as `Step 3 bugs: 36`, against the true ones.

import { type Figure, groupBy, type Heading, risesEvenly } from './headings.js';
import { type System, withMistakes } from './system.js';
import type { OutputVerdict } from './verdict.js';

export interface LogEntry {
  readonly step: number | undefined;
  readonly figure: Figure;
}

/** One thing that the numbers of a log may be. */
export interface Measure<State> {
  readonly system: System<State>;
  readonly field: 'count' | 'rating';
  /** Such as "the bugs on all levels". */
  readonly name: string;
  valueAt(step: number): bigint;
}

/** A step further than this from its place in the log is more likely some other number. */
const MOST_STEP = 100_000;
const MOST_OBSERVATIONS = 200;

export function logEntries(headings: readonly Heading[]): LogEntry[] {
  const lines = headings.filter(({ template }) => !/\bpart\b/.test(template));
  const figures = lines
    .flatMap((heading) => heading.figures)
    .filter(({ hint }) => hint !== 'other' && hint !== 'depth');
  // A bare list, on one line or wrapped over several.
  if (
    lines.some((heading) => heading.figures.length > 3 && !heading.figures[1].hint) &&
    !figures.some(({ hint }) => hint === 'step')
  ) {
    return figures.map((figure) => ({ step: undefined, figure }));
  }

  const columns = [...groupBy(figures, ({ column }) => column).values()];
  const longest = columns.filter(
    (column) => columns.every((other) => 2 * column.length >= other.length) || column[0].hint,
  );
  const named = longest.filter(([{ hint }]) => hint === 'step');
  const rising = longest
    .filter((column) => longest.length > 1 && risesEvenly(column.map(({ value }) => value)))
    .slice(0, 1);
  const steps = new Set((named.length > 0 ? named : rising).flat());
  const others = longest.filter(([first]) => !steps.has(first));
  const hint = others.find(([first]) => first.hint)?.[0].hint;
  const values = new Set(hint ? others.filter(([first]) => first.hint === hint).flat() : others.at(-1));

  // A step belongs to the value on its own line, or else to the next one.
  const entries: LogEntry[] = [];
  let step: number | undefined;
  for (const heading of lines) {
    step = heading.figures.find((figure) => steps.has(figure))?.value ?? step;
    const figure = heading.figures.find((each) => values.has(each));
    if (!figure) continue;
    entries.push({
      step: step !== undefined && step >= 0 && step <= MOST_STEP + entries.length ? step : undefined,
      figure,
    });
    step = undefined;
  }
  return entries;
}

export function checkLog<State>(entries: readonly LogEntry[], measures: readonly Measure<State>[]): OutputVerdict {
  const isNumbered = entries.some(({ step }) => step !== undefined);
  const readings = measures.flatMap((measure) => {
    const lone =
      entries.length === 1 && !isNumbered ? (measure.system.askedStep ?? measure.system.puzzleStep) : undefined;
    // A log may begin before the first step or after it, and its counter may be one off.
    const offsets = lone !== undefined ? [lone] : entries.length === 1 ? [0] : isNumbered ? [0, 1, -1] : [0, 1];
    return offsets.map((offset) => {
      let label = -1;
      const steps = entries.map(({ step }) => {
        label = step ?? label + 1;
        return label + offset;
      });
      const wrong = entries.findIndex(
        ({ figure }, at) => steps[at] < 0 || BigInt(figure.digits) !== measure.valueAt(steps[at]),
      );
      const right = wrong < 0 ? entries.length : wrong;
      const observations = entries
        .slice(right, right + MOST_OBSERVATIONS)
        .map(({ figure }, at) => ({ step: steps[right + at], [measure.field]: BigInt(figure.digits) }));
      // One number is too easily matched by chance, so a mistake must give all the rest.
      const fits =
        steps[0] < 0 || wrong < 0
          ? []
          : measure.system
              .explain(observations, 0)
              .filter(({ fitted }) => fitted === observations.length || fitted > 8);
      return {
        measure,
        offset,
        steps,
        right,
        fits,
        score: wrong < 0 ? Number.POSITIVE_INFINITY : right + (fits[0]?.fitted ?? 0),
      };
    });
  });

  const { measure, offset, steps, right, fits } = readings.reduce((best, reading) =>
    reading.score > best.score ? reading : best,
  );
  const { unit, noun } = measure.system;
  const notes = [`The file has no cells, so its numbers were read as ${measure.name}, from ${unit} ${steps[0]} on.`];
  if (isNumbered && offset !== 0)
    notes.push(
      `Your ${unit}s are 1 ${offset > 0 ? 'behind' : 'ahead of'} the true ones, which are the ones named here.`,
    );
  const verdict = { same: right === entries.length, unit, agreed: right, steps: steps.slice(0, right), notes };
  if (verdict.same) return verdict;

  const [step, { figure }] = [steps[right], entries[right]];
  const findings = [`Line ${figure.line} has ${figure.digits}, and it should be ${measure.valueAt(step)}.`];
  if (fits[0]?.fitted === 1) findings.push('A single number can match a mistake by chance.');
  const advice = `A right number can hide wrong cells, so the fault may be earlier. Print a trace, with the ${noun} after every ${unit}.`;
  return { ...verdict, difference: withMistakes({ step, findings }, fits, [advice]) };
}
