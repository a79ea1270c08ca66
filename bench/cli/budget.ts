// How long a job may sample, and how much evidence its verdicts need.

import type { Budget } from '../timing/rounds.js';
import { type Flags, isFirstScreen, isUsersCode } from './flags.js';

/** In seconds: for a job, and for the whole of the first screen, whose jobs share what is left of it. */
const MAX_TIME = { job: 15, firstScreen: 25 };

export function budgetFor(flags: Flags, tasksLeft: number, secondsSoFar: number): Budget {
  // The fewest rounds. They decide only a wide gap, so they need few turns.
  if (flags.quick) return { maxTime: 0, turns: 3, trustsWideGaps: true };
  const maxTime =
    flags.maxTime ?? (isFirstScreen(flags) ? (MAX_TIME.firstScreen - secondsSoFar) / tasksLeft : MAX_TIME.job);
  return isUsersCode(flags)
    ? { maxTime, completesIntervals: flags.maxTime === undefined }
    : { maxTime, trustsWideGaps: true };
}
