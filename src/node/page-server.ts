// Serves the built simulator on loopback. Its files are read once, and a request only ever looks one up by name,
// so no path can reach anything else.

import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { packageFile } from './package-files.js';

const HOST = '127.0.0.1';

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
};

const HEADERS = {
  'Cache-Control': 'no-cache',
  'X-Content-Type-Options': 'nosniff',
  // These two give the benchmark a finer clock.
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** Resolves with the page's address. */
export async function servePage(port: number): Promise<string> {
  const files = new Map(
    readdirSync(packageFile('dist', 'web')).map((name) => [`/${name}`, readFileSync(packageFile('dist', 'web', name))]),
  );
  const server = createServer(({ method, url = '' }, response) => {
    const [path] = url.split('?');
    const name = path === '/' ? '/index.html' : path;
    const body = files.get(name);
    if (method !== 'GET' && method !== 'HEAD') response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    else if (!body) response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found\n');
    else response.writeHead(200, { ...HEADERS, 'Content-Type': TYPES[extname(name)] ?? 'text/plain' }).end(body);
  });
  await once(server.listen(port, HOST), 'listening');
  return `http://${HOST}:${(server.address() as AddressInfo).port}/`;
}
