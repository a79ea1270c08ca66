// Runs one task. The page cancels it by ending the worker.

import { TASKS, type Task, type TaskName } from './tasks.js';

const post = (task: Task<unknown>): void => postMessage(task);

addEventListener('message', async ({ data }: MessageEvent<{ name: TaskName; input: never }>) => {
  try {
    const result = await TASKS[data.name](data.input, (share: number, soFar?: unknown) =>
      post({ status: 'running', share, result: soFar }),
    );
    post({ status: 'done', share: 1, result });
  } catch (error) {
    post({ status: 'failed', share: 0, failure: error instanceof Error ? error.message : String(error) });
  }
});
