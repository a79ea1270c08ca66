// The server that a headless browser talks to. It listens on loopback, under a random path, and serves only the
// files that it was given. It is also the browser's proxy for every other address, and refuses all of those.

import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import type { Order, Report } from './browser-page.js';
import { CHILD } from './process.js';

export interface BrowserServer {
  readonly address: string;
  /** Serves one more file, and returns its address, which ends in the file's whole path. */
  offer(path: string): string;
  order(...order: Order): void;
  /** Stops listening to the page, so that another may open. */
  forgetPage(): void;
  close(): void;
}

export interface PageEvents {
  onOpen(): void;
  onReport(...report: Report): void;
  /** The page has gone, as when its process has crashed. */
  onClose(): void;
}

/** These two headers isolate the page, which gives `performance.now` a finer resolution. */
const ISOLATION = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

const TYPES: Readonly<Record<string, string>> = {
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.json': 'application/json',
  '.wasm': 'application/wasm',
};

const PAGE = '<!doctype html><title>deepgrid</title><script type="module" src="browser-page.js"></script>';

export async function startServer({ onOpen, onReport, onClose }: PageEvents): Promise<BrowserServer> {
  const root = `/${randomUUID()}/`;
  const files = new Map(readdirSync(CHILD.folder).map((name) => [root + name, join(CHILD.folder, name)]));
  let orders: ServerResponse | undefined;

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const start = (type: string): ServerResponse => response.writeHead(200, { ...ISOLATION, 'Content-Type': type });
    // A request to a proxy has an absolute URL, where an ordinary request has only a path.
    if (!request.url?.startsWith('/')) return response.destroy();
    const file = files.get(decodeURIComponent(request.url.replace(/\?.*/, '')));
    if (file) {
      const content = await readFile(file);
      return start(TYPES[extname(file)] ?? 'application/octet-stream').end(content);
    }
    if (request.url === root) return start('text/html').end(PAGE);
    if (request.url === `${root}report`) {
      onReport(...((await json(request)) as Report));
      return start('text/plain').end();
    }
    if (request.url !== `${root}orders` || orders) return response.writeHead(404, ISOLATION).end();
    orders = start('text/event-stream').once('close', onClose);
    orders.write('\n');
    return onOpen();
  }

  const server = createServer((request, response) => respond(request, response).catch(() => response.destroy()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    address: origin + root,
    offer(path) {
      const url = `${root}files${pathToFileURL(path).pathname}`;
      files.set(decodeURIComponent(url), path);
      return origin + url;
    },
    order: (...order) => void orders?.write(`data: ${JSON.stringify(order)}\n\n`),
    forgetPage() {
      orders?.off('close', onClose);
      orders = undefined;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
