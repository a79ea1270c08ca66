import { once } from 'node:events';
import { request } from 'node:http';
import { afterAll, expect, it } from 'vitest';
import { deepgrid, serve } from '../support/process.js';

const server = await serve();
afterAll(() => server.stop());

/** `fetch` would tidy the path before sending it. */
async function statusOf(path, method = 'GET') {
  const [response] = await once(request(server.address, { path, method }).end(), 'response');
  return response.resume().statusCode;
}

it('serves the page and what it names, on loopback', async () => {
  expect(new URL(server.address).hostname).toBe('127.0.0.1');
  const page = await (await fetch(server.address)).text();
  const responses = await Promise.all(
    Array.from(page.matchAll(/(?:src|href)="(.*?)"/g), ([, name]) => fetch(new URL(name, server.address))),
  );
  expect(responses.map(({ headers }) => headers.get('content-type').split(';')[0]).sort()).toEqual([
    'image/svg+xml',
    'text/css',
    'text/javascript',
  ]);
});

it.each(['/package.json', '/../index.js', '/../../package.json', '/%2e%2e/index.js', '/%', '/__proto__'])(
  'serves no other file: %s',
  async (path) => {
    expect(await statusOf(path)).toBe(404);
  },
);

it('only reads', async () => {
  expect([await statusOf('/', 'HEAD'), await statusOf('/', 'POST')]).toEqual([200, 405]);
});

it('says so when its port is in use', () => {
  const { port } = new URL(server.address);
  expect(deepgrid(`serve --port ${port}`)).toMatchObject({ status: 4, stderr: expect.stringContaining('in use') });
});
