// Runs a whole program once, and keeps what it prints.

import { LIMITS } from '../../src/index.js';
import { endOf, startTree, stopTree } from './process-tree.js';
import { IF_SLOW, watchSilence } from './session.js';

/** A line for the shell, or a program and its arguments, which need no shell and so no quoting. */
export type Command = string | readonly [program: string, ...args: string[]];

export interface Printed {
  readonly stdout: string;
  readonly stderr: string;
}

export interface CommandRun extends Printed {
  /** The wall time from the program's start to its exit. */
  readonly milliseconds: number;
  /** Why the program failed. The cause starts with a verb. */
  readonly failure: { readonly cause: string; readonly advice?: readonly string[] } | undefined;
}

export async function runCommand(command: Command, input: string, timeout: number): Promise<CommandRun> {
  const start = performance.now();
  const child =
    typeof command === 'string' ? startTree(command, [], { shell: true }) : startTree(command[0], command.slice(1), {});
  let milliseconds = 0;
  child.prependOnceListener('exit', () => {
    milliseconds = performance.now() - start;
  });
  let stoppedFor: CommandRun['failure'];
  const stop = (cause: string, ...advice: string[]): void => {
    if (stoppedFor === undefined) stopTree(child);
    stoppedFor ??= { cause, advice };
  };
  const watch = watchSilence(timeout, () => stop(`did not end in ${timeout} s and was stopped`, IF_SLOW));
  const printed = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream]?.setEncoding('utf8').on('data', (text: string) => {
      if (printed[stream].length <= LIMITS.stateBytes) printed[stream] += text;
      else stop(`printed more than ${LIMITS.stateBytes / 2 ** 20} MiB and was stopped`);
    });
  }
  // A program may exit without reading its input, which is no error.
  child.stdin?.on('error', () => undefined).end(input);
  const ending = await endOf(child);
  watch.stop();
  return {
    ...printed,
    milliseconds,
    failure: stoppedFor ?? (child.exitCode === 0 ? undefined : { cause: `failed (${ending})` }),
  };
}
