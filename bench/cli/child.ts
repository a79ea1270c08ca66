// A fresh process for one request. So no job finds the compilers or the heap as another left them, and a solver that
// hangs, exits or prints harms nothing.

import { text } from 'node:stream/consumers';
import { toFailure } from '../../src/cli/shell/failure.js';
import type { Job } from '../core/job.js';
import { measure } from '../core/measure.js';
import type { Environment } from '../core/sampler.js';
import { measureSweep, sweeps } from '../core/sweep.js';
import { labelOf } from '../core/wording.js';
import { allJobs } from './node-jobs.js';
import { MESSAGE_MARK, type Message, type Request, SolverFault, type Workload } from './protocol.js';
import { checkSolver } from './solver-check.js';
import { solverJobs } from './solver-jobs.js';

const write = process.stdout.write.bind(process.stdout);
const post = (message: Message): Promise<void> =>
  new Promise((resolve) => write(`\n${MESSAGE_MARK}${JSON.stringify(message)}\n`, () => resolve()));

function found<Item>(items: readonly Item[], isWanted: (item: Item) => boolean): Item {
  const item = items.find(isWanted);
  if (item === undefined) throw new Error('a child process was asked for something that it does not have');
  return item;
}

async function perform({ inputs, isQuick, puzzle, solvers }: Workload, request: Request): Promise<unknown> {
  // A solver's promise that never settles would otherwise end the process quietly, as having nothing left to do.
  if (puzzle) setInterval(() => undefined, 60_000);
  if (request.kind === 'check') return checkSolver(request.solver, puzzle ?? 'bugs', inputs, { isQuick, post });

  // Only a solver can hang, and only its jobs need the signs of life.
  const environment: Environment = { now: () => performance.now() };
  if (puzzle) environment.onSample = ({ name }) => void post({ doing: `${labelOf(name)}, while it was being timed,` });
  if (request.kind === 'sweep') {
    return measureSweep(
      found(sweeps(inputs, isQuick), ({ id }) => id === request.id),
      (job) => measure(job, request.pace, environment),
    );
  }

  const jobs: Job[] = puzzle ? await solverJobs(puzzle, inputs, solvers) : allJobs(inputs);
  const job = found(jobs, ({ id }) => id === request.id);
  if (request.kind !== 'first call') return measure(job, request.pace, environment);
  const contender = found(job.contenders(), ({ name }) => name === request.contender);
  environment.onSample?.(contender);
  const start = performance.now();
  await contender.run();
  return performance.now() - start;
}

function failureOf(error: unknown): Message {
  if (error instanceof SolverFault) return { fault: error.fault };
  const { status, message } = toFailure(error);
  return { failure: { status, message } };
}

// What a solver prints would only be thrown away, and is no part of its work.
for (const method of ['log', 'info', 'debug', 'warn', 'error', 'table'] as const) console[method] = () => undefined;
process.stdout.write = process.stderr.write = (...args: unknown[]): boolean => {
  const done = args.at(-1);
  if (typeof done === 'function') done();
  return true;
};

const { workload, request } = JSON.parse(await text(process.stdin));
await post({ ...(await perform(workload, request).then((result) => ({ result }), failureOf)), isDone: true });
// A solver may have left a timer running.
process.exit();
