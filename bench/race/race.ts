// One job of a race at one size: results first, then times, then what explains them.

import { printable } from '../../src/base/wording.js';
import { EXIT, Failure } from '../../src/shell/failure.js';
import { NoResult } from '../hosts/session.js';
import { timeOn } from '../hosts/time.js';
import { measuredFrom, type Pair, undecidedPairs } from '../timing/compare.js';
import { gateChecks } from '../timing/gate.js';
import type { Measured, Row, Timing } from '../timing/result.js';
import type { Budget } from '../timing/rounds.js';
import { hasFasterFlags, isExtra, rowOf } from './build.js';
import { checkJob, isSteady, noRow, placeOf, type Tried } from './check.js';
import type { Entry, RaceJob } from './entry.js';
import { explain } from './explain.js';
import { aboutDropped } from './loading.js';
import type { Race } from './plan.js';
import type { Difference } from './values.js';

/** A shorter call was cached, optimised away, or is too small to compare. */
const SHORTEST_MILLISECONDS = 30e-6;

function aboutTimes(timings: readonly Timing[]): string | undefined {
  const tiny = timings.find(({ median }) => median < SHORTEST_MILLISECONDS);
  if (tiny)
    return `a call of ${tiny.contender} takes under 30 ns, so it was cached, optimised away or is too small to compare. Give it more work, and clear any cache in the call`;
  return timings.length < 2 ? 'there is no other result to compare with. Give a second file' : undefined;
}

function rowsOf(tried: readonly Tried[]): Row[] {
  const builds = tried.map(({ build }) => build);
  return tried.map(({ build, usesWasm }) => ({ ...rowOf(build, builds), isWasm: usesWasm }));
}

const aboutDrift = (difference: Difference): string =>
  `gives ${difference.values[0]}${placeOf(difference)} in its first calls, and ${difference.values[1]} once it is warm`;

export async function raceJob(race: Race, job: RaceJob, size: number | undefined, budget: Budget): Promise<Measured> {
  const { rows, agreement, ...checked } = await checkJob(race, { job, size });
  const { failIfSlower } = race.flags;
  const dropped = [...checked.dropped];
  const triedAs = ({ contender }: Row): Tried => rows.filter(({ build }) => build.id === contender)[0];
  /** The rows whose result was steady, and was another after the timing. */
  const drifted = new Map<Tried, Difference>();

  function openPairs(timings: readonly Timing[]): readonly Pair[] {
    if (checked.doubt || aboutTimes(timings) || [...drifted.keys()].some(({ build }) => !hasFasterFlags(build)))
      return [];
    if (failIfSlower === undefined) return undecidedPairs(timings.filter((timing) => !drifted.has(triedAs(timing))));
    return gateChecks(timings, failIfSlower).flatMap(({ pair, outcome }) => (outcome === 'undecided' ? [pair] : []));
  }
  const timed = await timeOn<Entry, Difference>(race.host, rowsOf(rows), {
    ...budget,
    timeout: race.timeout,
    loadOf: (row) => triedAs(row).entry,
    openPairs,
    onFinding: (row, difference) => !checked.doubt && isSteady(triedAs(row)) && drifted.set(triedAs(row), difference),
    onFailure(row, error) {
      if (!(error instanceof NoResult)) throw error;
      if (!isExtra(triedAs(row).build)) throw noRow(triedAs(row), { job, size }, error);
      dropped.push(aboutDropped(triedAs(row).build, error.message));
    },
  });

  // If every row moves on, none is singled out. But each made another number of calls, so they cannot be compared.
  const allDrifted = timed.every((timing) => drifted.has(triedAs(timing)));
  for (const [{ build }, difference] of allDrifted ? [] : drifted) {
    if (hasFasterFlags(build)) dropped.push(aboutDropped(build, aboutDrift(difference)));
    else {
      const advice = 'It keeps state from one call to the next. Reset it in each call.';
      throw new Failure(EXIT.different, `${job.name} has no times: ${build.id} ${aboutDrift(difference)}.\n${advice}`);
    }
  }
  const kept = timed.filter((timing) => allDrifted || !drifted.has(triedAs(timing)));
  const left = kept.map(triedAs);
  const timings = rowsOf(left).map((row, index) => ({ ...kept[index], ...row }));
  const drift = allDrifted
    ? 'every result is steady at first, and changes later. Reset the state in each call'
    : undefined;
  const doubt = checked.doubt ?? drift ?? aboutTimes(timings);

  const notes = [doubt ? `Unchecked: ${doubt}.` : agreement, ...race.notes, ...dropped];
  const measured = doubt ? { timings, comparisons: [], isUnchecked: true } : measuredFrom(timings);
  const { sentences, advice } = await explain(race, measured, left);
  return {
    ...measured,
    notes: [...notes, ...sentences].map(printable),
    advice: advice.length > 0 ? advice.map((lines) => lines.map(printable)) : undefined,
  };
}
