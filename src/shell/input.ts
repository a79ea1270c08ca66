import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { DeepgridError, LIMITS } from '../index.js';
import { tooMuchText } from '../text/lines.js';
import { causeOf, EXIT, Failure } from './failure.js';

export function inputName(path: string): string {
  return path === '-' ? 'standard input' : path;
}

/** A file may be endless, so it is read in pieces; a stream would do that too, but adds 4 ms to every start. */
function* chunksOf(path: string): Generator<Buffer> {
  const file = openSync(path, 'r');
  try {
    for (;;) {
      const chunk = Buffer.allocUnsafe(64 * 1024);
      const length = readSync(file, chunk);
      if (length === 0) return;
      yield chunk.subarray(0, length);
    }
  } finally {
    closeSync(file);
  }
}

export interface ReadOptions {
  /** The pictures that the command will write, by option. */
  readonly outputs?: Readonly<Record<string, string | undefined>>;
  /** Whether bytes that are not UTF-8 are replaced, and not refused. */
  readonly isLenient?: boolean;
}

/** `readInput`, unless the argument is itself the cells, as rows joined by `/`. */
export async function readCells<Value>(
  argument: string,
  limit: number,
  parse: (text: string) => Value,
  options?: ReadOptions,
): Promise<Value> {
  return /^[#.?]+(\/[#.?]+)+$/.test(argument) ? parse(argument) : readInput(argument, limit, parse, options);
}

/** A pipe does not say which file it comes from, so that file is known by its content. */
function checkNotReplaced(bytes: Buffer, outputs: ReadOptions['outputs'] = {}): void {
  for (const [option, path] of Object.entries(outputs)) {
    const status = path === undefined ? undefined : statSync(path, { throwIfNoEntry: false });
    if (path && status?.isFile() && status.size > 0 && status.size === bytes.length && readFileSync(path).equals(bytes))
      throw new Failure(EXIT.badUsage, `${path} holds the text that was read; give ${option} a file of its own`);
  }
}

function decoded(bytes: Buffer, fatal: boolean): string {
  try {
    return new TextDecoder('utf-8', { fatal }).decode(bytes);
  } catch {
    throw new DeepgridError('not-utf8', 'these bytes are not UTF-8 text, maybe UTF-16; save the file as UTF-8');
  }
}

/** Reads a file, or standard input for `-`, and parses it. Any failure names the file. */
export async function readInput<Value>(
  path: string,
  limit: number,
  parse: (text: string) => Value,
  { outputs, isLenient }: ReadOptions = {},
): Promise<Value> {
  if (path === '-' && process.stdin.isTTY) {
    throw new Failure(EXIT.badUsage, 'no input: name a file, or pipe one to standard input');
  }
  try {
    const chunks: Buffer[] = [];
    let bytes = 0;
    for await (const chunk of path === '-' ? process.stdin : chunksOf(path)) {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes > limit) throw tooMuchText('the input', limit);
    }
    const whole = Buffer.concat(chunks);
    checkNotReplaced(whole, outputs);
    return parse(decoded(whole, !isLenient));
  } catch (error) {
    if (error instanceof Failure || (error instanceof DeepgridError && error.code === 'engine-unavailable'))
      throw error;
    throw new Failure(EXIT.badInput, `${inputName(path)}: ${causeOf(error)}`);
  }
}

/** What a solver printed. A stray byte in its chatter is no reason to refuse its answers. */
export async function readPrinted(path: string | undefined, options: ReadOptions): Promise<string | undefined> {
  return path === undefined ? path : readInput(path, LIMITS.stateBytes, String, { ...options, isLenient: true });
}
