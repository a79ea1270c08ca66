// How a command ends: its exit status, and one line that says why.

import { DeepgridError, type ErrorCode } from '../../index.js';

export const EXIT = { badInput: 1, badUsage: 2, different: 3, machineFailed: 4 } as const;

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

export function reportFailure(program: string, error: unknown): void {
  // A closed pipe is `| head` having seen enough, and no failure.
  if (systemCode(error) === 'EPIPE') return;
  const { status, message } = toFailure(error);
  process.stderr.write(`${program}: ${message}\n`);
  process.exitCode = status;
}

export function systemCode(error: unknown): string | undefined {
  return error instanceof Error && 'syscall' in error && 'code' in error ? String(error.code) : undefined;
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file or folder',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'permission denied',
  ENOSPC: 'the disk is full',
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
  return new Failure(status, `cannot write ${path}: ${causeOf(error)}`);
}
