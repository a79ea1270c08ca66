// The one loop that times everything. A round starts the contenders afresh, lets them take short turns in random
// order, and keeps one time for each. Rounds go on for the rows that are undecided.

import { type Pair, undecidedPairs } from './compare.js';
import type { Row, Timing } from './result.js';
import { FEWEST_ROUNDS, median, quantile, roundsForInterval, type Standard } from './statistics.js';

/** A contender that is warm, in a process that serves one round. */
export interface Runner {
  readonly load?: number | undefined;
  readonly firstCall?: number | undefined;
  /** Returns the samples of one turn. */
  takeTurn(): Promise<readonly number[]>;
  /** Called after its last turn. */
  finish?(): Promise<void>;
}

/** Starts fresh processes for some rows, lets `play` warm each row up in them, and ends them. */
export type StartRound = (
  rows: readonly Row[],
  play: (warmUp: (row: Row) => Promise<Runner>) => Promise<void>,
) => Promise<void>;

export interface Budget extends Standard {
  /** A round after the third starts only if it is expected to end within this many seconds of the job's start. */
  readonly maxTime: number;
  /** Whether rounds go on past `maxTime` until the undecided pairs have had enough for a confidence interval. */
  readonly completesIntervals?: boolean;
  /** The most turns that a row takes in a round. */
  readonly turns?: number;
  /** Called at the start of each round. */
  onRound?(round: number): void;
}

export interface RoundOptions extends Budget {
  /** The pairs that need more rounds. */
  openPairs?(timings: readonly Timing[], standard: Standard): readonly Pair[];
  /** If this returns, the row is dropped and the others go on. By default a failure ends the job. */
  onFailure?(row: Row, error: unknown): void;
  now?(): number;
  random?(): number;
}

const TURNS = 8;

/** A slow row sits out the rest of a round once its turns have taken this long. */
const TURNS_MILLISECONDS = 150;

interface Tally {
  readonly rounds: number[];
  readonly samples: number[];
  readonly loads: number[];
  readonly firstCalls: number[];
}

function shuffled<Item>(items: Iterable<Item>, random: () => number): Item[] {
  const keyed = Array.from(items, (item) => ({ item, key: random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

function timingOf([row, { rounds, samples, loads, firstCalls }]: [Row, Tally]): Timing {
  return {
    ...row,
    median: median(rounds),
    spread: (quantile(samples, 0.75) - quantile(samples, 0.25)) / 2 / median(rounds),
    samples: samples.length,
    rounds: [...rounds],
    load: loads.length > 0 ? median(loads) : undefined,
    firstCall: firstCalls.length > 0 ? median(firstCalls) : undefined,
  };
}

export async function timeInRounds(rows: readonly Row[], start: StartRound, options: RoundOptions): Promise<Timing[]> {
  const { turns = TURNS, openPairs = undecidedPairs, now = () => performance.now(), random = Math.random } = options;
  const tallies = new Map(
    rows.map((row): [Row, Tally] => [row, { rounds: [], samples: [], loads: [], firstCalls: [] }]),
  );

  /** Rows act one at a time, so that they never compete for a core or a file. */
  async function inRandomOrder(players: readonly Row[], act: (row: Row) => unknown): Promise<void> {
    for (const row of shuffled(players, random)) {
      try {
        if (tallies.has(row)) await act(row);
      } catch (error) {
        if (!options.onFailure) throw error;
        options.onFailure(row, error);
        tallies.delete(row);
      }
    }
  }

  async function play(players: readonly Row[], warmUp: (row: Row) => Promise<Runner>): Promise<void> {
    const warm = new Map<Row, { runner: Runner; samples: number[]; spent: number }>();
    await inRandomOrder(players, async (row) => warm.set(row, { runner: await warmUp(row), samples: [], spent: 0 }));
    for (let turn = 0; turn < turns; turn++) {
      await inRandomOrder(players, async (row) => {
        const [player, began] = [warm.get(row), now()];
        if (!player || player.spent >= TURNS_MILLISECONDS) return;
        player.samples.push(...(await player.runner.takeTurn()));
        player.spent += now() - began;
      });
    }
    await inRandomOrder(players, (row) => warm.get(row)?.runner.finish?.());
    for (const [row, { runner, samples }] of warm) {
      tallies.get(row)?.rounds.push(median(samples));
      tallies.get(row)?.samples.push(...samples);
      if (runner.load !== undefined) tallies.get(row)?.loads.push(runner.load);
      if (runner.firstCall !== undefined) tallies.get(row)?.firstCalls.push(runner.firstCall);
    }
  }

  const timings = (): Timing[] => Array.from(tallies, timingOf);
  const deadline = now() + 1000 * options.maxTime;
  for (let [round, players] = [1, rows]; players.length > 0; round++) {
    options.onRound?.(round);
    const began = now();
    await start(players, (warmUp) => play(players, warmUp));
    const count = players.length;
    players = players.filter((row) => tallies.has(row));
    if (round < FEWEST_ROUNDS) continue;
    // A row that has left never comes back, so that equal indices of `rounds` always ran side by side.
    const open = openPairs(timings(), options).filter((pair) => pair.every(({ rounds }) => rounds.length === round));
    players = players.filter((row) => open.flat().some(({ contender }) => contender === row.contender));
    if (options.completesIntervals && round < roundsForInterval((rows.length * (rows.length - 1)) / 2)) continue;
    if (now() + ((now() - began) * players.length) / count > deadline) break;
  }
  return timings();
}
