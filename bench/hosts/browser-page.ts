// The page that a headless browser is given. It starts workers as the server orders, and reports what they say.

import type { Channel } from './session.js';
import { workerHost } from './worker.js';

/** The first order for an id starts that child. An order with no message kills the child. */
export type Order = readonly [child: number, message?: string];
export type Report = readonly [child: number, event: 'message' | 'end', text: string];

const host = workerHost(() => new Worker('child.js', { type: 'module' }));
const children = new Map<number, Channel>();

let reported: Promise<unknown> = Promise.resolve();

/** Reports are sent one after another, so that they arrive in order. */
function report(...content: Report): void {
  reported = reported.then(() => fetch('report', { method: 'POST', body: JSON.stringify(content) }));
}

function start(id: number): Channel {
  const channel = host.connect((message) => report(id, 'message', message));
  channel.ended.then((cause) => report(id, 'end', cause));
  children.set(id, channel);
  return channel;
}

new EventSource('orders').onmessage = ({ data }) => {
  const [id, message]: Order = JSON.parse(data);
  const channel = children.get(id) ?? start(id);
  if (message === undefined) channel.kill();
  else channel.send(message);
};
