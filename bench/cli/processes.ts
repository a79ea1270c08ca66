// The command's side of its child processes.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { EXIT, Failure } from '../../src/cli/shell/failure.js';
import { packageFile } from '../../src/node/package-files.js';
import { quantile } from '../core/compare.js';
import type { Loading } from '../core/run.js';
import { type Field, MESSAGE_MARK, type Message, type Task } from './protocol.js';
import { runtimeArguments } from './runtime.js';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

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

/** With solvers, a process that is silent for `timeout` seconds is stopped. A result that it gave on the way stands. */
export async function inChild<Result>(field: Field, task: Task, timeout: number): Promise<Result> {
  const args = [...runtimeArguments(task.kind !== 'first call'), packageFile('dist', 'bench-child.js')];
  const child = spawn(process.execPath, args);
  let last: Message = {};
  let complaint = '';
  let timer: NodeJS.Timeout | undefined;
  const hear = (message: Message): void => {
    last = { ...last, ...message };
    clearTimeout(timer);
    if (field.puzzle) timer = setTimeout(() => child.kill('SIGKILL'), 1000 * timeout);
  };
  // A solver in an endless loop would outlive the command.
  const stop = (signal: NodeJS.Signals): void => {
    child.kill('SIGKILL');
    process.kill(process.pid, signal);
  };

  for (const signal of STOP_SIGNALS) process.once(signal, stop);
  hear({ doing: 'a solver' });
  createInterface(child.stdout).on(
    'line',
    (line) => line.startsWith(MESSAGE_MARK) && hear(JSON.parse(line.slice(MESSAGE_MARK.length))),
  );
  child.stderr.on('data', (data) => {
    complaint = `${complaint}${data}`.slice(-1000);
  });
  child.stdin.on('error', () => undefined).end(JSON.stringify({ field, task }));
  const [status, signal] = await once(child, 'close');
  clearTimeout(timer);
  for (const name of STOP_SIGNALS) process.off(name, stop);

  if (last.failure) throw new Failure(last.failure.status, last.failure.message);
  if (last.isDone || last.result !== undefined) return last.result as Result;
  const ending = `ended (${signal ?? `exit status ${status}`})${complaint && `: ${complaint.trim()}`}`;
  if (!field.puzzle) throw new Failure(EXIT.machineFailed, `a process of the benchmark ${ending}`);
  const cause = child.killed
    ? `hangs: it gave no answer in ${timeout} s and was stopped (see --timeout)`
    : `gave no answer: its process ${ending}`;
  throw new Failure(EXIT.different, `${last.doing} ${cause}`);
}
