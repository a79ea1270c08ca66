// Gives a script's `fetch` the files that lie beside it on the disk. A process cannot fetch a file by itself, and in a
// browser a relative address would start from the worker's own.

import type { Script } from '../entry.js';

let base: string | undefined;

/**
 * A file that a browser asked for and was not served. The failure is recorded, because code may catch the error and do
 * no work.
 */
let missing: Error | undefined;

export function failIfFileMissing(): void {
  if (missing) throw missing;
}

/** Glue often builds an address from the worker's, or from the root of the site. Both stand for the script's folder. */
function addressOf(wanted: string): URL {
  const url = new URL(wanted, base);
  if (url.protocol !== 'http:' || globalThis.process || url.origin !== location.origin) return url;
  const root = new URL('.', location.href).pathname;
  if (url.pathname.startsWith(`${root}files/`)) return url;
  return new URL(`./${url.pathname.slice(url.pathname.startsWith(root) ? root.length : 1)}`, base);
}

export function answerFetches(script: Script): void {
  const isInstalled = base !== undefined;
  ({ base } = script);
  if (isInstalled) return;
  const original = fetch;
  globalThis.fetch = async (wanted, options) => {
    const url = addressOf(wanted instanceof Request ? wanted.url : String(wanted));
    if (url.protocol === 'file:') {
      const { readFile } = await import('node:fs/promises');
      const type = url.pathname.endsWith('.wasm') ? 'application/wasm' : 'application/octet-stream';
      return new Response(await readFile(url), { headers: { 'Content-Type': type } });
    }
    if (globalThis.process || url.origin !== location.origin) return original(wanted, options);
    const response = await original(url, options);
    if (response.ok) return response;
    const name = decodeURIComponent(url.pathname.replace(/.*\//, ''));
    missing = new Error(
      `${name} was not served: a browser gets only files that exist, and whose whole path is a string in the code`,
    );
    throw missing;
  };
}
