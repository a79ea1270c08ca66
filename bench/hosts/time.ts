// Times contenders on a host, with fresh children for every round.

import type { Row, Timing } from '../timing/result.js';
import { type RoundOptions, type StartRound, timeInRounds } from '../timing/rounds.js';
import { type Host, type SessionOptions, withSessions } from './session.js';
import type { TurnMethods } from './turns.js';

export interface HostedOptions<Load, Finding> extends RoundOptions, SessionOptions {
  /** What a child must load for a row. */
  loadOf(row: Row): Load;
  /** Whether all the rows of a round run in one child, as deepgrid's own may. */
  readonly isShared?: boolean;
  /** Hears what a child found after a row's last turn. If this throws, the row has failed. */
  onFinding?(row: Row, finding: Finding): void;
}

export function timeOn<Load, Finding = never>(
  host: Host,
  rows: readonly Row[],
  options: HostedOptions<Load, Finding>,
): Promise<Timing[]> {
  const { loadOf, isShared, onFinding } = options;
  const startRound: StartRound = (players, play) =>
    withSessions<TurnMethods<Load, Finding>, void>(host, isShared ? 1 : players.length, options, (idle) =>
      play(async (row) => {
        // Children are dealt out in the random order of the warm-ups, so no row always gets the one started first.
        const [call] = isShared ? idle : idle.splice(0, 1);
        const firstCall = await call('warmUp', row.contender, loadOf(row));
        return {
          firstCall: isShared ? undefined : firstCall,
          takeTurn: () => call('takeTurn', row.contender),
          async finish() {
            const finding = await call('finish', row.contender);
            if (finding !== undefined) onFinding?.(row, finding);
          },
        };
      }),
    );
  return timeInRounds(rows, startRound, options);
}
