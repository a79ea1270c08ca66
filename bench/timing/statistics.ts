// From one ratio for each round to an interval and a verdict.
//
// If two contenders are equal, each is ahead in a round with a chance of one half, however their times are spread. So
// the evidence is the count of rounds on each side of a value: the sign test. The benchmark looks at the result after
// every round, which would make an ordinary p-value wrong too often. So it uses a likelihood ratio. By Ville's
// inequality, the chance that this ratio ever reaches 40 for equal contenders is at most 1 in 40.

export type Verdict = 'faster' | 'slower' | 'same' | 'undecided';

/** How much evidence a verdict needs. */
export interface Standard {
  /**
   * Whether a wide gap decides before there are enough rounds for a confidence interval. That assumes that the same
   * code seldom runs twice as slowly in one process as in another, and so it is outside the bound of 1 in 40.
   */
  readonly trustsWideGaps?: boolean | undefined;
}

export const WIDE_GAPS: Standard = { trustsWideGaps: true };

export interface Estimate extends Standard {
  /** The median of the rounds' values. */
  readonly ratio: number;
  readonly low: number;
  readonly high: number;
  /** Whether there were enough rounds for a confidence interval. If not, `low` and `high` are just their range. */
  readonly isConfident: boolean;
}

/** A wrong verdict comes at most once in this many comparisons. */
const ODDS = 40;

export const FEWEST_ROUNDS = 3;

/** Times within this factor are the same. */
const SAME = 1.02;

/** A winner must be ahead by more than this, since the mere name or place of a file can move a time a little. */
const LEAST_LEAD = 1.01;

/** The same code may run a third slower in one process than in another. A wide gap is far larger than that noise. */
const WIDE_GAP = { median: 2, everyRound: 1.25 };

export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const position = share * (sorted.length - 1);
  const below = sorted[Math.floor(position)];
  return below + (sorted[Math.ceil(position)] - below) * (position % 1);
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

/** The logarithm of how much likelier these counts are for a coin of unknown bias (Jeffreys' prior) than a fair one. */
function logEvidence(heads: number, tails: number): number {
  let sum = 0;
  for (let seen = 0; seen < heads; seen++) sum += Math.log((2 * seen + 1) / (seen + 1));
  for (let seen = 0; seen < tails; seen++) sum += Math.log((2 * seen + 1) / (heads + seen + 1));
  return sum;
}

/** `choices` is the number of comparisons that this one may be picked from, which share the chance of an error. */
export function estimate(ratios: readonly number[], choices = 1, { trustsWideGaps }: Standard = {}): Estimate {
  const sorted = ratios.toSorted((a, b) => a - b);
  const isEnough = (outside: number): boolean =>
    logEvidence(sorted.length - outside, outside) >= Math.log(ODDS * choices);
  let outside = 0;
  while (isEnough(outside + 1)) outside++;
  const [low, high] = [sorted[outside], sorted[sorted.length - 1 - outside]];
  return { ratio: median(sorted), low, high, isConfident: isEnough(0), trustsWideGaps };
}

/** The fewest rounds that give a confidence interval. */
export function roundsForInterval(choices = 1): number {
  let rounds = 1;
  while (logEvidence(rounds, 0) < Math.log(ODDS * choices)) rounds++;
  return rounds;
}

export function inverted<Ratio extends Pick<Estimate, 'ratio' | 'low' | 'high'>>(given: Ratio): Ratio {
  return { ...given, ratio: 1 / given.ratio, low: 1 / given.high, high: 1 / given.low };
}

/** Whether the true ratio is shown to be above a value. */
export function isAbove({ ratio, low, isConfident, trustsWideGaps = false }: Estimate, value: number): boolean {
  return isConfident
    ? low > value
    : trustsWideGaps && ratio > WIDE_GAP.median * value && low > WIDE_GAP.everyRound * value;
}

export const isBelow = (given: Estimate, value: number): boolean => isAbove(inverted(given), 1 / value);

/** The verdict on a speed ratio, where above 1 means faster. */
export function verdictOf(given: Estimate): Verdict {
  if (given.isConfident && given.low >= 1 / SAME && given.high <= SAME) return 'same';
  const lead = given.isConfident ? LEAST_LEAD : 1;
  if (isAbove(given, lead)) return 'faster';
  return isBelow(given, 1 / lead) ? 'slower' : 'undecided';
}
