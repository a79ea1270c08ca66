import type { ComponentChildren, JSX } from 'preact';
import type { Task } from '../work/tasks.js';

interface Props {
  readonly task: Task<unknown>;
  readonly label: string;
  onCancel(): void;
  /** The buttons for a task that has stopped short. */
  readonly children?: ComponentChildren;
}

/** Progress and Cancel while a task runs; after that, why it has no result. */
export function TaskBar({ task: { status, share, failure }, label, onCancel, children }: Props): JSX.Element | null {
  if (status === 'done') return null;
  return (
    <div class={`task ${status}`}>
      <span role="status">
        {label}
        {{ running: '…', cancelled: ' was cancelled.', failed: ` failed: ${failure}` }[status]}
      </span>
      {status === 'running' && <progress value={share} aria-label={label} />}
      <div class="buttons">
        {status === 'running' ? (
          <button type="button" onClick={() => onCancel()}>
            Cancel
          </button>
        ) : (
          children
        )}
      </div>
    </div>
  );
}
