import { EXIT, Failure } from './failure.js';

export const TERMINAL_LIMIT = 1_000_000;
const PIECE = 64 * 1024;

/** Text made as it is needed, so that a long view streams and a closed pipe ends the work. */
export type View = Iterable<string>;

export function tooMuchForTerminal(instead: string): Failure {
  return new Failure(
    EXIT.badUsage,
    `this would put more than 1 MB on the terminal; ${instead} or redirect it (> FILE)`,
  );
}

/** Writes to standard output. A terminal gets all of a view or, if it is too long, none; `instead` is the advice. */
export async function show(view: View, instead = 'ask for less'): Promise<void> {
  const { stdout } = process;
  // The same error reaches the write's callback.
  if (stdout.listenerCount('error') === 0) stdout.on('error', () => undefined);
  const write = (text: string): Promise<void> =>
    new Promise((resolve, reject) => stdout.write(text, (error) => (error ? reject(error) : resolve())));

  let held = '';
  try {
    for (const text of view) {
      held += text;
      if (held.length <= (stdout.isTTY ? TERMINAL_LIMIT : PIECE)) continue;
      const piece = held;
      held = '';
      if (stdout.isTTY) throw tooMuchForTerminal(instead);
      await write(piece);
    }
  } finally {
    // A trace that meets a missing rule still shows the steps before it.
    if (held !== '') await write(held);
  }
}

export function jsonLine(value: unknown): string {
  return `${JSON.stringify(value)}\n`;
}

/** An object's JSON with one more field, an array whose items are streamed. There is no line break at the end. */
export function* jsonWithList(object: object, field: string, items: Iterable<unknown>): Generator<string> {
  yield JSON.stringify({ ...object, [field]: [] }).slice(0, -2);
  let comma = '';
  for (const item of items) {
    yield comma + JSON.stringify(item);
    comma = ',';
  }
  yield ']}';
}
