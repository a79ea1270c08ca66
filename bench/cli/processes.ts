// The command's side of its child processes.

import { type ChildProcess, execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { EXIT, Failure, STOP_SIGNALS } from '../../src/cli/shell/failure.js';
import { packageFile } from '../../src/node/package-files.js';
import { quantile } from '../core/compare.js';
import type { Loading } from '../core/run.js';
import { MESSAGE_MARK, type Message, type Request, SolverFault, type Workload } from './protocol.js';
import { runtimeArguments } from './runtime.js';

export function measureLoading(runs: number): Loading {
  const args = [
    ...runtimeArguments(false),
    packageFile('dist', 'bench-loading.js'),
    pathToFileURL(packageFile('dist', 'index.js')).href,
  ];
  const loads = Array.from(
    { length: runs },
    (): Loading => JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })),
  );
  const median = (field: keyof Loading): number =>
    quantile(
      loads.map((load) => load[field]),
      0.5,
    );
  return { importLibrary: median('importLibrary'), startWasm: median('startWasm') };
}

/**
 * Has glibc map every large array afresh. It would otherwise recycle them for the contenders that are called most often,
 * and only the slow ones would pay for page faults. Users' solvers run as they would anywhere else.
 */
const FRESH_PAGES = { MALLOC_MMAP_THRESHOLD_: '131072' };

const IS_WINDOWS = process.platform === 'win32';

/** Stops a child and every process that it started. Outside Windows, the child leads a group of its own. */
function stopAll({ pid }: ChildProcess): void {
  try {
    if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-Number(pid), 'SIGKILL');
  } catch {
    // They have all ended already.
  }
}

/** Keeps nothing of what is no message, however much a solver prints. */
function onMessages(output: Readable, hear: (message: Message) => void): void {
  let rest = '';
  output.setEncoding('utf8').on('data', (text: string) => {
    const lines = (rest + text).split('\n');
    const last = lines.pop() ?? '';
    rest = last.startsWith(MESSAGE_MARK) || MESSAGE_MARK.startsWith(last) ? last : '';
    for (const line of lines) if (line.startsWith(MESSAGE_MARK)) hear(JSON.parse(line.slice(MESSAGE_MARK.length)));
  });
}

/** With solvers, a process that is silent for `timeout` seconds is stopped. A result that it gave on the way stands. */
export async function inChild<Result>(workload: Workload, request: Request, timeout: number): Promise<Result> {
  const args = [...runtimeArguments(request.kind !== 'first call'), packageFile('dist', 'bench-child.js')];
  const env = { ...(!workload.puzzle && FRESH_PAGES), ...process.env };
  const child = spawn(process.execPath, args, { env, detached: !IS_WINDOWS });
  let last: Message = {};
  let complaint = '';
  let isLate = false;
  let timer: NodeJS.Timeout | undefined;
  const giveUp = (): void => {
    isLate = true;
    stopAll(child);
  };
  const hear = (message: Message): void => {
    last = { ...last, ...message };
    clearTimeout(timer);
    if (workload.puzzle) timer = setTimeout(giveUp, 1000 * timeout);
  };
  // A solver in an endless loop would outlive the command.
  const stop = (signal: NodeJS.Signals): void => {
    stopAll(child);
    process.kill(process.pid, signal);
  };

  for (const signal of STOP_SIGNALS) process.once(signal, stop);
  hear({ doing: 'a solver' });
  onMessages(child.stdout, hear);
  child.stderr.on('data', (data) => {
    complaint = `${complaint}${data}`.slice(-1000);
  });
  child.stdin.on('error', () => undefined).end(JSON.stringify({ workload, request }));
  // What a solver left running would keep the pipes open, and take time from the next job.
  if (!IS_WINDOWS) child.once('exit', () => stopAll(child));
  const [status, signal] = await once(child, 'close');
  clearTimeout(timer);
  for (const name of STOP_SIGNALS) process.off(name, stop);

  if (last.fault) throw new SolverFault(last.fault);
  if (last.failure) throw new Failure(last.failure.status, last.failure.message);
  if (last.isDone || last.result !== undefined) return last.result as Result;
  const ending = `ended (${signal ?? `exit status ${status}`})${complaint && `: ${complaint.trim()}`}`;
  if (!workload.puzzle) throw new Failure(EXIT.machineFailed, `a process of the benchmark ${ending}`);
  const cause = isLate
    ? `gave no answer in ${timeout} s and was stopped. If it is only slow, allow more with --timeout`
    : `gave no answer: its process ${ending}`;
  throw new Failure(EXIT.different, `${last.doing} ${cause}`);
}
