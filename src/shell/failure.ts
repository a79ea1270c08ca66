// How a command ends: its exit status, and one line that says why.

import { printable } from '../base/wording.js';
import { DeepgridError, type ErrorCode } from '../index.js';

export const EXIT = { badInput: 1, badUsage: 2, different: 3, machineFailed: 4, undecided: 5 } as const;

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export class Failure extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

const STATUS_OF_CODE: Partial<Record<ErrorCode, number>> = {
  'invalid-argument': EXIT.badUsage,
  'limit-exceeded': EXIT.badUsage,
  'window-outside': EXIT.badUsage,
  'engine-unavailable': EXIT.machineFailed,
  'worker-failed': EXIT.machineFailed,
};

export function toFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (error instanceof DeepgridError) return new Failure(STATUS_OF_CODE[error.code] ?? EXIT.badInput, error.message);
  return new Failure(EXIT.machineFailed, error instanceof Error ? error.message : String(error));
}

/** A job must outlive whoever was reading its messages. */
export function standardError(): NodeJS.WriteStream {
  if (process.stderr.listenerCount('error') === 0) process.stderr.on('error', () => undefined);
  return process.stderr;
}

/** Everything for standard error goes through here, since it may quote a file name with escape codes in it. */
export function note(message: string): void {
  standardError().write(`${message.split('\n').map(printable).join('\n')}\n`);
}

export function reportFailure(program: string, error: unknown): void {
  // A closed pipe is `| head` having seen enough, and no failure.
  if (systemCode(error) === 'EPIPE') return;
  const { status, message } = toFailure(error);
  note(`${program}: ${message}`);
  process.exitCode = status;
}

/** Such as `ENOENT`. */
export function systemCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? /^E[A-Z]+$/.exec(String(error.code))?.[0] : undefined;
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file or folder',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the file system is read-only',
  ELOOP: 'its links go round in a loop',
  ENAMETOOLONG: 'the name is too long',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is larger than is allowed',
  EBUSY: 'it is in use, or mounted on its own',
  EPIPE: 'its reader has gone',
};

/** Why a file could not be read or written, without Node's decorations. */
export function causeOf(error: unknown): string {
  return CAUSES[systemCode(error) ?? ''] ?? toFailure(error).message;
}

/** Names the file, if the error came from the system. */
export function writeFailure(path: string, error: unknown): unknown {
  const code = systemCode(error);
  if (code === undefined) return error;
  const status = ['ENOENT', 'ENOTDIR', 'EISDIR'].includes(code) ? EXIT.badUsage : EXIT.machineFailed;
  const needsFolder = (error as NodeJS.ErrnoException).syscall === 'mkdir' ? ', and it needs a lock in its folder' : '';
  return new Failure(status, `cannot write ${path}: ${causeOf(error)}${needsFolder}`);
}
