// A child's side of the protocol, in a process or in a browser's worker.

import { parse, stringify } from 'devalue';
import { EXIT_MESSAGE, HEARTBEAT_MILLISECONDS, type Methods, type Reply, type Request } from './session.js';

const { process } = globalThis as Partial<typeof globalThis>;

// The channel is taken and hidden now, because users' code must run as in an ordinary process, which has no channel.
const sendToParent = process?.send?.bind(process);
const sendToPage = globalThis.postMessage?.bind(globalThis) as (message: string) => void;

function post(reply: Reply): Promise<void> | void {
  const message = stringify(reply);
  return process ? new Promise((resolve) => sendToParent?.(message, () => resolve())) : sendToPage(message);
}

let lastHeartbeat = 0;

/** Sends a heartbeat. Heartbeats are throttled, since each wakes the parent and disturbs the samples. */
export async function heartbeat(): Promise<void> {
  if (performance.now() - lastHeartbeat < HEARTBEAT_MILLISECONDS) return;
  lastHeartbeat = performance.now();
  await post({});
}

/** Output from users' code is discarded here, so that the cost of printing is not timed. */
function dropOutput(): void {
  for (const method of ['log', 'info', 'debug', 'warn', 'error', 'table'] as const) console[method] = () => undefined;
  if (!process) return;
  process.stdout.write = process.stderr.write = (...args: unknown[]): boolean => {
    const done = args.at(-1);
    if (typeof done === 'function') done();
    return true;
  };
}

/** `describe` puts whatever a method throws on one line. */
export function serve(methods: Methods, describe: (error: unknown) => string = String): void {
  dropOutput();
  const exit = process ? process.exit.bind(process) : () => new Promise(() => sendToPage(EXIT_MESSAGE));
  const offered: Methods = { ...methods, ready: () => undefined, exit };
  async function answer(message: unknown): Promise<void> {
    const [method, ...args]: Request = parse(String(message));
    try {
      await post({ done: { result: await offered[method](...(args as never[])) } });
    } catch (error) {
      await post({ failure: describe(error) });
    }
  }
  if (process) {
    Reflect.set(process, 'send', undefined);
    process.on('disconnect', exit).on('message', answer);
  } else {
    addEventListener('message', (event) => {
      // Users' code may listen for messages too.
      event.stopImmediatePropagation();
      answer(event.data);
    });
  }
}
