import { useEffect, useState } from 'preact/hooks';
import type { InputOf, Report, ResultOf, TaskName } from './tasks.js';

/** Scrubbing asks for many things in a row, and only the last is worth a worker. */
const START_DELAY = 30;

export interface Task<Result> {
  readonly status: 'idle' | 'running' | 'paused' | 'done';
  readonly share: number;
  /** For the present input only: the whole result, or as much as there is so far. */
  readonly result: Result | undefined;
  readonly failure: string | undefined;
  start(): void;
  cancel(): void;
}

/**
 * Runs a task in a worker whenever `input` is a new object, and ends the one before. With `startPaused`, the first
 * input waits for `start`.
 */
export function useTask<Name extends TaskName>(
  name: Name,
  input: InputOf<Name> | undefined,
  startPaused = false,
): Task<ResultOf<Name>> {
  const [pausedFor, setPausedFor] = useState(startPaused ? input : undefined);
  const [latest, setLatest] = useState<Report<ResultOf<Name>> & { input: unknown }>();
  const isPaused = input !== undefined && input === pausedFor;

  useEffect(() => {
    if (input === undefined || isPaused) return undefined;
    let worker: Worker | undefined;
    const receive = (report: Report<ResultOf<Name>>): void => {
      setLatest({ ...report, input });
      if (report.failure !== undefined) setPausedFor(input);
      if (report.isDone) worker?.terminate();
    };
    const timer = setTimeout(() => {
      worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }) => receive(data);
      worker.onerror = () => receive({ share: 0, failure: 'the worker could not run' });
      worker.postMessage({ name, input });
    }, START_DELAY);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [name, input, isPaused]);

  const report = input !== undefined && latest?.input === input ? latest : undefined;
  return {
    status: input === undefined ? 'idle' : report?.isDone ? 'done' : isPaused ? 'paused' : 'running',
    share: report?.share ?? 0,
    result: report?.result,
    failure: report?.failure,
    start() {
      setLatest(undefined);
      setPausedFor(undefined);
    },
    cancel: () => setPausedFor(input),
  };
}
