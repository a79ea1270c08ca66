// Times contenders on a host, with fresh children for every round.

import type { Row, Timing } from '../timing/result.js';
import { type RoundOptions, type Runner, type StartRound, timeInRounds } from '../timing/rounds.js';
import { type Host, type Session, type SessionOptions, withSessions } from './session.js';
import type { TurnMethods } from './turns.js';

export interface HostedOptions<Load, Finding> extends RoundOptions, SessionOptions {
  /** What a child must load for a row. */
  loadOf(row: Row): Load;
  /** Whether all the rows of a round run in one child, as deepgrid's own may. Rows with a flag share another. */
  readonly isShared?: boolean;
  /** Gets what a child found after a row's last turn. If this callback throws, the row has failed. */
  onFinding?(row: Row, finding: Finding): void;
}

export function timeOn<Load, Finding = never>(
  host: Host,
  rows: readonly Row[],
  options: HostedOptions<Load, Finding>,
): Promise<Timing[]> {
  const { loadOf, isShared, onFinding } = options;
  type Child = Session<TurnMethods<Load, Finding>>;
  async function warmUp(row: Row, call: Child): Promise<Runner> {
    const cold = await call('warmUp', row.contender, loadOf(row));
    return {
      ...(!isShared && cold),
      takeTurn: () => call('takeTurn', row.contender),
      async finish() {
        const finding = await call('finish', row.contender);
        if (finding !== undefined) onFinding?.(row, finding);
      },
    };
  }
  const startRound: StartRound = (players, play) => {
    const flagged = players.filter(({ needsFlag }) => needsFlag).length;
    const withChildren = (on: Host, count: number, use: (idle: Child[]) => Promise<void>): Promise<void> =>
      withSessions(on, isShared ? Math.min(1, count) : count, options, use);
    return withChildren(host, players.length - flagged, (plain) =>
      withChildren(host.flagged ?? host, flagged, (withFlag) =>
        play((row) => {
          const idle = row.needsFlag ? withFlag : plain;
          // Rows get their children in the random order of the warm-ups, so no row always gets the child that started
          // first.
          return warmUp(row, isShared ? idle[0] : idle.splice(0, 1)[0]);
        }),
      ),
    );
  };
  return timeInRounds(rows, startRound, options);
}
