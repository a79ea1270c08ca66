import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ROOT } from '../support/samples.js';

it('gives the page the licence and the notice of the loader, and the licences of its worker', () => {
  expect(readFileSync(`${ROOT}dist/web/licenses.txt`, 'utf8')).toMatch(
    /# @assemblyscript\/loader.*Apache License.*Version 2\.0.*contributions to AssemblyScript.*# tinybench/s,
  );
});
