// Tasks and their results, kept above the views so that switching views loses nothing.
//
// Each is filed under a key that spells out all that it was computed from. A view asks for the key of what it is
// showing, so it cannot be given a result that belongs to anything else.

import { redraw } from '../state/redraw.js';
import type { InputOf, ResultOf, Task, TaskName } from './tasks.js';

/** Scrubbing asks for many things in a row, and only the last is worth a worker. */
const START_DELAY = 30;

/** Of each name. The oldest go first. */
const MOST_KEPT = 12;

const tasks: Record<TaskName, Map<string, Task<unknown>>> = {
  levels: new Map(),
  charts: new Map(),
  benchmark: new Map(),
  check: new Map(),
};
const running = new Map<TaskName, { key: string; earlier: Task<unknown> | undefined; stop(): void }>();

export function taskOf<Name extends TaskName>(name: Name, key: string): Task<ResultOf<Name>> | undefined {
  return tasks[name].get(key) as Task<ResultOf<Name>> | undefined;
}

/** The task of a name that last had news, whatever its key. */
export const latestTaskOf = (name: TaskName): Task<unknown> | undefined => [...tasks[name].values()].at(-1);

export function forgetTask(name: TaskName, key: string): void {
  tasks[name].delete(key);
  redraw();
}

function file(name: TaskName, key: string, task: Task<unknown>): void {
  forgetTask(name, key);
  if (tasks[name].set(key, task).size > MOST_KEPT) tasks[name].delete([...tasks[name].keys()][0]);
}

/**
 * The task keeps what it has so far, and says that it was cancelled, unless an earlier run of it had finished.
 * `isWanted` is as for `dropTask`.
 */
export function cancelTask(name: TaskName, isWanted?: (key: string) => boolean): void {
  const current = running.get(name);
  if (!current || isWanted?.(current.key)) return;
  current.stop();
  const { key, earlier } = current;
  file(name, key, earlier?.status === 'done' ? earlier : { share: 0, ...taskOf(name, key), status: 'cancelled' });
}

/** Ends the running task of a name and leaves no trace, unless `isWanted` says that its key is still of use. */
export function dropTask(name: TaskName, isWanted?: (key: string) => boolean): void {
  const current = running.get(name);
  if (!current || isWanted?.(current.key)) return;
  current.stop();
  forgetTask(name, current.key);
}

/** One task of each name runs at a time, so this drops any other. */
export function startTask<Name extends TaskName>(
  name: Name,
  key: string,
  input: InputOf<Name>,
  onReport?: (task: Task<ResultOf<Name>>) => void,
): void {
  dropTask(name);
  let worker: Worker | undefined;
  const stop = (): void => {
    clearTimeout(timer);
    if (worker) worker.onmessage = null;
    worker?.terminate();
    running.delete(name);
  };
  const receive = (task: Task<ResultOf<Name>>): void => {
    if (task.status !== 'running') stop();
    file(name, key, task);
    onReport?.(task);
  };
  const timer = setTimeout(() => {
    const fail = (): void => receive({ status: 'failed', share: 0, failure: 'the worker could not run' });
    try {
      worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    } catch {
      return fail();
    }
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = fail;
    worker.postMessage({ name, input });
  }, START_DELAY);
  // Only a benchmark is run again for a new result. A run to a far minute must stay cancelled.
  running.set(name, { key, earlier: name === 'benchmark' ? taskOf(name, key) : undefined, stop });
  file(name, key, { status: 'running', share: 0 });
}
