// What a run must not leave behind, however it ends: processes, a temporary folder, a changed input file.

import { type ChildProcess, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { causeOf, EXIT, Failure, STOP_SIGNALS } from '../../src/shell/failure.js';

export const IS_WINDOWS = process.platform === 'win32';
const SIGNALS: readonly NodeJS.Signals[] = IS_WINDOWS ? STOP_SIGNALS : [...STOP_SIGNALS, 'SIGQUIT'];

/** The run's temporary folder, which is made when it is first needed. */
let scratch = '';

const tasks = new Set<() => void>();

/** Runs `task` when the run ends, before the tasks that were added earlier. The returned function cancels the task. */
export function atEnd(task: () => void): () => void {
  tasks.add(task);
  return () => void tasks.delete(task);
}

let hasScratch = false;

export class ScratchFailure extends Failure {}

/** Runs code that writes to the temporary folder. If that fails, the machine is at fault and not the user's file. */
export function inScratch<Result>(write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    throw new ScratchFailure(EXIT.machineFailed, `cannot write to the temporary folder ${tmpdir()}: ${causeOf(error)}`);
  }
}

/** A folder for this run alone. */
export function scratchFolder(name: string): string {
  if (!hasScratch) mkdirSync(scratch, { mode: 0o700 });
  hasScratch = true;
  mkdirSync(join(scratch, name), { recursive: true });
  return join(scratch, name);
}

/**
 * A child that is stuck in a loop cannot notice that the benchmark was killed with SIGKILL. So this shell script is
 * told which process groups are running. When its input closes, it kills those groups and removes the temporary folder.
 * Windows ends a process's children by itself.
 */
const WATCHDOG = `while read -r line; do groups=$line; done
[ -z "$groups" ] || { kill -s KILL -- $groups; sleep 1; }
rm -rf -- "$1"`;

let watchdog: ChildProcess | undefined;

export function tellWatchdog(leaders: readonly number[]): void {
  watchdog?.stdin?.write(`${leaders.map((pid) => -pid).join(' ')}\n`);
}

export async function withCleanUp<Result>(run: () => Promise<Result>): Promise<Result> {
  scratch = resolve(tmpdir(), `deepgrid-${randomBytes(6).toString('hex')}`);
  function cleanUp(signal?: NodeJS.Signals | number): void {
    for (const task of [...tasks].reverse()) task();
    tasks.clear();
    tellWatchdog([]);
    if (hasScratch) rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
    hasScratch = false;
    watchdog?.stdin?.end();
    watchdog = undefined;
    for (const name of SIGNALS) process.off(name, cleanUp);
    if (typeof signal === 'string') process.kill(process.pid, signal);
  }
  for (const name of SIGNALS) process.on(name, cleanUp);
  if (!IS_WINDOWS) {
    watchdog = spawn('/bin/sh', ['-c', WATCHDOG, 'sh', scratch], {
      detached: true,
      stdio: ['pipe', 'ignore', 'ignore'],
    });
    watchdog.on('error', () => undefined).stdin?.on('error', () => undefined);
  }
  try {
    return await run();
  } finally {
    cleanUp();
  }
}
