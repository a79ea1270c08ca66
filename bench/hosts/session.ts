// The protocol between the benchmark and a child, which is a process or a browser's worker: call a method, and get its
// result. The protocol has its own channel, since users' code and the runtime may print anything.

import { parse, stringify } from 'devalue';

/** The functions that a child offers. Their arguments and results are plain data, typed arrays and bigints. */
export type Methods = Record<string, (...args: never[]) => unknown>;

export type Request = readonly [method: string, ...args: unknown[]];

/** A reply with neither field is a heartbeat. */
export interface Reply {
  readonly done?: { readonly result: unknown };
  readonly failure?: string;
}

/** While a child takes samples, it sends at most one heartbeat in this time. */
export const HEARTBEAT_MILLISECONDS = 200;

/** The page that started a worker ends it on this message. */
export const EXIT_MESSAGE = 'exit';

export interface Channel {
  send(message: string): void;
  /** Ends the child at once. */
  kill(): void;
  /** Resolves when the child has ended, with the reason why it gave no answer. The reason starts with a verb. */
  readonly ended: Promise<string>;
}

/** A runtime on which children can be started. */
export interface Host {
  connect(receive: (message: string) => void, env?: Readonly<Record<string, string>>): Channel;
  /** The same runtime with the V8 flag that widens wasm vectors, where it has one. */
  readonly flagged?: Host | undefined;
}

/** A call gave no result. The message starts with a verb, as in "fails with TypeError: …". */
export class NoResult extends Error {
  constructor(
    message: string,
    readonly reason: 'threw' | 'late' | 'ended',
  ) {
    super(message);
  }
}

export type Session<Offered extends Methods> = <Name extends keyof Offered & string>(
  method: Name,
  ...args: Parameters<Offered[Name]>
) => Promise<Awaited<ReturnType<Offered[Name]>>>;

export interface SessionOptions {
  /** The seconds for which a child may be silent. */
  readonly timeout?: number | undefined;
  readonly env?: Readonly<Record<string, string>> | undefined;
}

export const IF_SLOW = 'If the code is only slow, allow more seconds with --timeout.';

const WATCH_MILLISECONDS = 100;

/** The seconds that a runtime gets to start or to exit, however short --timeout is. */
const OWN_TIMEOUT = 60;

type AnyCall = (request: Request, timeout: number | undefined) => Promise<unknown>;

/**
 * Calls `onLate` after some seconds of silence. It counts timer ticks, so a pause by Ctrl-Z counts as only one tick.
 */
export function watchSilence(seconds: number, onLate: () => void): { reset(): void; stop(): void } {
  let silence = 0;
  const timer = setInterval(() => {
    silence += WATCH_MILLISECONDS;
    if (silence <= 1000 * seconds + HEARTBEAT_MILLISECONDS) return;
    clearInterval(timer);
    onLate();
  }, WATCH_MILLISECONDS);
  return {
    reset() {
      silence = 0;
    },
    stop: () => clearInterval(timer),
  };
}

function startChild(host: Host, env: SessionOptions['env']): AnyCall {
  let onReply: (reply: Reply) => void = () => undefined;
  const channel = host.connect((message) => onReply(parse(message)), env);
  return (request, timeout = Number.POSITIVE_INFINITY) => {
    let isLate = false;
    const watch = watchSilence(timeout, () => {
      isLate = true;
      channel.kill();
    });
    return new Promise((resolve, reject) => {
      onReply = ({ done, failure }) => {
        watch.reset();
        if (done) resolve(done.result);
        else if (failure !== undefined) reject(new NoResult(`fails with ${failure}`, 'threw'));
      };
      const late = `gave no answer in ${timeout} s and was stopped`;
      channel.ended.then((cause) => reject(isLate ? new NoResult(late, 'late') : new NoResult(cause, 'ended')));
      channel.send(stringify(request));
    }).finally(watch.stop);
  };
}

/** Starts fresh children, gives them to `use` once all are idle, and ends them. */
export async function withSessions<Offered extends Methods, Result>(
  host: Host,
  count: number,
  { timeout, env }: SessionOptions,
  use: (sessions: Session<Offered>[]) => Promise<Result>,
): Promise<Result> {
  const children = Array.from({ length: count }, () => startChild(host, env));
  try {
    await Promise.all(children.map((call) => call(['ready'], OWN_TIMEOUT))).catch((error) => {
      throw new Error(`a child of the benchmark did not start: it ${error.message}`);
    });
    const sessionOf = (call: AnyCall): unknown => {
      return (...request: Request) => call(request, timeout);
    };
    return await use(children.map(sessionOf) as Session<Offered>[]);
  } finally {
    // They are asked to exit, and not killed, so that a flag such as --cpu-prof has its effect.
    await Promise.allSettled(children.map((call) => call(['exit'], timeout ?? OWN_TIMEOUT)));
  }
}

export function withSession<Offered extends Methods, Result>(
  host: Host,
  options: SessionOptions,
  use: (session: Session<Offered>) => Promise<Result>,
): Promise<Result> {
  return withSessions<Offered, Result>(host, 1, options, ([session]) => use(session));
}
