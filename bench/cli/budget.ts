// How long a job may sample, and how much evidence its verdicts need.

import type { Budget } from '../timing/rounds.js';
import { type Flags, isFirstScreen, isUsersCode } from './flags.js';

/** The seconds that one job may take, and that all the jobs of a run with no options share. */
const MAX_TIME = { job: 15, firstScreen: 25 };

export function budgetFor(flags: Flags, tasksLeft: number, secondsSoFar: number): Budget {
  // --quick runs three rounds. Three rounds decide only a wide gap, so each round needs few turns.
  if (flags.quick) return { maxTime: 0, turns: 3, trustsWideGaps: true };
  const maxTime =
    flags.maxTime ?? (isFirstScreen(flags) ? (MAX_TIME.firstScreen - secondsSoFar) / tasksLeft : MAX_TIME.job);
  return isUsersCode(flags)
    ? { maxTime, completesIntervals: flags.maxTime === undefined }
    : { maxTime, trustsWideGaps: true };
}
