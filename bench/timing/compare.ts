// Every two rows of a job are compared, by their times in the rounds that both took part in.

import type { Comparison, Measured, Point, Timing } from './result.js';
import { type Estimate, estimate, inverted, type Standard, type Verdict, verdictOf } from './statistics.js';

export type Pair = readonly [of: Timing, to: Timing];

const pairsOf = (timings: readonly Timing[]): Pair[] =>
  timings.flatMap((to, index) => timings.slice(0, index).map((of): Pair => [of, to]));

/** How many times as fast the second row is as the first. */
export function estimateOf([of, to]: Pair, choices = 1, standard: Standard = {}): Estimate {
  const ratios = of.rounds.slice(0, to.rounds.length).map((time, round) => time / to.rounds[round]);
  return estimate(ratios, choices, standard);
}

const canWin = ({ isForScale, needsFlag }: Timing): boolean => !isForScale && !needsFlag;

/** The rows that a report may pick as the best wasm or the best JavaScript: those within twice the best time. */
const finalistsOf = (timings: readonly Timing[]): Timing[] =>
  timings.filter(
    (row) =>
      canWin(row) &&
      timings.every((other) => !canWin(other) || other.isWasm !== row.isWasm || row.median < 2 * other.median),
  );

export function compare(timings: readonly Timing[], standard: Standard = {}): Comparison[] {
  const finalists = finalistsOf(timings);
  const sidesOf = (pair: Pair): string => String(pair.map(({ isWasm }) => isWasm).sort());
  // Picking the best of several pairs gives several chances of a false winner, so each pair needs more evidence.
  const choicesFor = (pair: Pair): number =>
    pair.every((row) => finalists.includes(row))
      ? pairsOf(finalists).filter((each) => sidesOf(each) === sidesOf(pair)).length
      : 1;
  return pairsOf(timings).map((pair) => {
    const found = estimateOf(pair, choicesFor(pair), standard);
    const { ratio, low, high } = found;
    return {
      of: pair[0].contender,
      to: pair[1].contender,
      ratio,
      low,
      high,
      verdict: verdictOf(found),
      ...(!found.isConfident && { hasFewRounds: true }),
    };
  });
}

export const measuredFrom = (timings: readonly Timing[], standard?: Standard): Measured => ({
  timings,
  comparisons: compare(timings, standard),
});

const OPPOSITE: Readonly<Record<Verdict, Verdict>> = {
  faster: 'slower',
  slower: 'faster',
  same: 'same',
  undecided: 'undecided',
};

/** What the row `to` gains on the row `of`, whichever way round the two were compared. */
export function gainOn({ comparisons }: Measured, of: string | undefined, to: string): Comparison | undefined {
  const found = comparisons.find((each) => (each.of === of ? each.to === to : each.of === to && each.to === of));
  if (!found || found.to === to) return found;
  return { ...inverted(found), of: found.to, to, verdict: OPPOSITE[found.verdict] };
}

/**
 * Rows are ranked by their ratios. Medians would mislead, since rows that ran in different rounds met different machine
 * speeds.
 */
export function fastestOf(measured: Measured, timings: readonly Timing[]): Timing | undefined {
  const isAhead = (row: Timing, best: Timing): boolean =>
    (gainOn(measured, best.contender, row.contender)?.ratio ?? best.median / row.median) > 1;
  return timings.length === 0 ? undefined : timings.reduce((best, row) => (isAhead(row, best) ? row : best));
}

/** The best wasm against the best JavaScript. */
export function leadOf(measured: Measured): Comparison | undefined {
  const [script, wasm] = [false, true].map((side) =>
    fastestOf(
      measured,
      measured.timings.filter((row) => row.isWasm === side && canWin(row)),
    ),
  );
  return wasm && gainOn(measured, script?.contender, wasm.contender);
}

/**
 * A job's main comparisons: the best wasm against the best JavaScript. If either is missing, each file against the
 * first file.
 */
export function headlinesOf(measured: Measured): Comparison[] {
  const lead = leadOf(measured);
  if (lead) return [lead];
  const [first, ...others] = measured.timings.filter(({ file }, index, all) => file && file !== all[index - 1]?.file);
  return others.flatMap(({ contender }) => gainOn(measured, first.contender, contender) ?? []);
}

/**
 * The undecided comparisons that a report needs: each row against the row that it builds on, and the candidates for the
 * best row.
 */
export function undecidedPairs(timings: readonly Timing[], standard: Standard): Pair[] {
  const measured = measuredFrom(timings, standard);
  const verdictFor = ([of, to]: Pair): Verdict | undefined => gainOn(measured, of.contender, to.contender)?.verdict;
  const racing = timings.filter(canWin);
  const unbeaten = racing.filter((row) =>
    racing.every((other) => other.isWasm !== row.isWasm || verdictFor([other, row]) !== 'slower'),
  );
  const isStep = ([a, b]: Pair): boolean => a.buildsOn === b.contender || b.buildsOn === a.contender;
  return pairsOf(timings).filter(
    (pair) => (isStep(pair) || pair.every((row) => unbeaten.includes(row))) && verdictFor(pair) === 'undecided',
  );
}

export function wasmAheadFrom(points: readonly Point[]): number | null {
  return points[points.findLastIndex((point) => leadOf(point)?.verdict !== 'faster') + 1]?.size ?? null;
}
