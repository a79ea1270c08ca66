// Starts a process so that it can be stopped together with its descendants, even when the benchmark itself is stopped.

import { type ChildProcess, type SpawnOptions, spawn, spawnSync } from 'node:child_process';
import { atEnd, IS_WINDOWS, tellWatchdog } from './clean-up.js';

const running = new Set<number>();

function killGroup(leader: number): void {
  try {
    process.kill(-leader, 'SIGKILL');
  } catch {
    // The process leads no group, or the whole group has already ended.
  }
}

/** The result includes the process itself. */
function descendantsOf(pid: number): Set<number> {
  const table = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' }).stdout ?? '';
  const rows = [...table.matchAll(/(\d+) +(\d+)/g)];
  const found = new Set([pid]);
  for (const parent of found) for (const [, child, of] of rows) if (Number(of) === parent) found.add(Number(child));
  return found;
}

export function stopTree(child: ChildProcess): void {
  const { pid } = child;
  if (pid === undefined || !running.has(pid)) return;
  if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  // A descendant that was detached leads a group of its own.
  else for (const each of descendantsOf(pid)) killGroup(each);
  // taskkill may be missing from PATH, or may lack /t, as under Wine.
  child.kill('SIGKILL');
}

export function startTree(program: string, args: readonly string[], options: SpawnOptions): ChildProcess {
  const child = spawn(program, args, { ...options, detached: !IS_WINDOWS });
  const { pid } = child;
  if (pid === undefined) return child;
  tellWatchdog([...running.add(pid)]);
  const forget = atEnd(() => stopTree(child));
  child.once('exit', () => {
    // Processes that the child left running would take processor time from the next row.
    if (!IS_WINDOWS) killGroup(pid);
    running.delete(pid);
    tellWatchdog([...running]);
    forget();
  });
  return child;
}

/** Keeps the end of what a process writes to its standard error. */
export function complaintOf(child: ChildProcess): () => string {
  let complaint = '';
  child.stderr?.on('data', (data) => {
    complaint = `${complaint}${data}`.slice(-20_000);
  });
  return () => complaint;
}

/** How long the pipes of a process that has ended may take to drain. A detached descendant may hold them for ever. */
const DRAIN_MILLISECONDS = 200;

/** Resolves with how the process ended, such as `exit status 1`, once what it printed has been read. */
export function endOf(child: ChildProcess): Promise<string> {
  return new Promise((resolve) => {
    child.on('error', (error) => child.pid === undefined && resolve(error.message));
    child.once('exit', (status, signal) => {
      const finish = (): void => {
        clearTimeout(timer);
        for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe?.destroy();
        resolve(signal ?? `exit status ${status}`);
      };
      const timer = setTimeout(finish, DRAIN_MILLISECONDS);
      child.once('close', finish);
    });
  });
}
