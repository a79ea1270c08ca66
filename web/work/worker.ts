// Runs one task. The page cancels it by ending the worker.

import { type Report, TASKS, type TaskName } from './tasks.js';

const post = (report: Report<unknown>): void => postMessage(report);

addEventListener('message', async ({ data }: MessageEvent<{ name: TaskName; input: never }>) => {
  try {
    const result = await TASKS[data.name](data.input, (share: number, soFar?: unknown) =>
      post({ share, result: soFar }),
    );
    post({ share: 1, result, isDone: true });
  } catch (error) {
    post({ share: 0, failure: error instanceof Error ? error.message : String(error) });
  }
});
