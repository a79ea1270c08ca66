import type { JSX } from 'preact';
import type { Task } from '../work/use-task.js';

/** Progress and Cancel while a task runs; Start while it is paused. */
export function TaskBar({ task, label }: { task: Task<unknown>; label: string }): JSX.Element | null {
  if (task.status === 'idle' || task.status === 'done') return null;
  const isRunning = task.status === 'running';
  return (
    <div class={`task ${task.status}`}>
      <span role="status">
        {label}
        {isRunning ? '…' : task.failure ? ` failed: ${task.failure}` : ' is paused.'}
      </span>
      {isRunning && <progress value={task.share} aria-label={label} />}
      <button type="button" onClick={isRunning ? task.cancel : task.start}>
        {isRunning ? 'Cancel' : 'Start'}
      </button>
    </div>
  );
}
