// A fresh process for one task. So no job finds the compilers or the heap as another left them, and a solver that
// hangs, exits or prints harms nothing.

import { text } from 'node:stream/consumers';
import { toFailure } from '../../src/cli/shell/failure.js';
import { writeOut } from '../../src/cli/shell/output.js';
import type { Job } from '../core/job.js';
import { type Environment, measure } from '../core/measure.js';
import { measureSweep, sweeps } from '../core/sweep.js';
import { allJobs } from './node-jobs.js';
import { type Field, MESSAGE_MARK, type Message, type Task } from './protocol.js';
import { checkSolver } from './solver-check.js';
import { solverJobs } from './solver-jobs.js';
import { loadSolver } from './solvers.js';

const post = (message: Message): Promise<void> => writeOut(`\n${MESSAGE_MARK}${JSON.stringify(message)}\n`);

function found<Item>(items: readonly Item[], isWanted: (item: Item) => boolean): Item {
  const item = items.find(isWanted);
  if (item === undefined) throw new Error('a child process was asked for something that it does not have');
  return item;
}

async function perform({ inputs, isQuick, puzzle, solvers }: Field, task: Task): Promise<unknown> {
  if (task.kind === 'check') return checkSolver(task.solver, puzzle ?? 'bugs', inputs, { isQuick, post });

  // Only a solver can hang, and only its jobs need the signs of life.
  const environment: Environment = { now: () => performance.now() };
  if (puzzle) environment.onSample = ({ name }) => void post({ doing: `${name}, while it was being timed,` });
  if (task.kind === 'sweep') {
    return measureSweep(
      found(sweeps(inputs, isQuick), ({ id }) => id === task.id),
      (job) => measure(job, task.pace, environment),
    );
  }

  const jobs: Job[] = puzzle ? solverJobs(puzzle, inputs, await Promise.all(solvers.map(loadSolver))) : allJobs(inputs);
  const job = found(jobs, ({ id }) => id === task.id);
  if (task.kind !== 'first call') return measure(job, task.pace, environment);
  const { run } = found(job.contenders(), ({ name }) => name === task.contender);
  const start = performance.now();
  await run();
  return performance.now() - start;
}

// What a solver logs would only be thrown away, and is no part of its work.
for (const method of ['log', 'info', 'debug', 'warn', 'error', 'table'] as const) console[method] = () => undefined;

const { field, task } = JSON.parse(await text(process.stdin));
await perform(field, task).then(
  (result) => post({ result, isDone: true }),
  (error) => post({ failure: { status: toFailure(error).status, message: toFailure(error).message }, isDone: true }),
);
// A solver may have left a timer running.
process.exit();
