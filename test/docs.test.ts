// The manual is complete. test/package/manual.test.ts runs its examples.

import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import * as check from '../src/check/index.js';
import * as library from '../src/index.js';
import * as nodeExports from '../src/node/index.js';
import * as pictures from '../src/pictures/index.js';
import { linksIn, PAGES, read } from './support/manual.js';
import { BENCH, deepgrid, node } from './support/process.js';
import { ROOT } from './support/samples.js';

const anchorsOf = (page) =>
  Array.from(read(page).matchAll(/^#+ (.+)/gm), ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

it.each(PAGES)('%s names only files and sections that exist', (page) => {
  const text = read(page);
  const sources = text.match(/(?<=`)(?:assembly|src|bench|web|test|tools)\/[\w./-]*(?=`)/g) ?? [];
  expect([...linksIn(page), ...sources].filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
  for (const [, file, anchor] of text.matchAll(/\]\(([\w/.-]*)#([^)]+)/g))
    expect(anchorsOf(file ? join(dirname(page), file) : page)).toContain(anchor);
});

it('documents every export, limit and error code', () => {
  const codes = read('src/base/errors.ts').match(/(?<=^ +\| ')[\w-]+/gm);
  const names = [...Object.keys({ ...library, ...pictures, ...check, ...nodeExports, ...library.LIMITS }), ...codes];
  expect(names.filter((name) => !new RegExp(`\`${name}[\`(]`).test(read('docs/api.md')))).toEqual([]);
});

it('documents every option', () => {
  const missing = (pages, { stdout }) => {
    const text = pages.map((name) => read(`docs/${name}.md`)).join();
    return stdout.match(/--[a-z-]+/g).filter((option) => !/^--(help|version)$/.test(option) && !text.includes(option));
  };
  expect([
    ...['bugs', 'fractal', 'census', 'serve'].flatMap((command) =>
      missing(['commands'], deepgrid([command, '--help'])),
    ),
    ...missing(['benchmark', 'racing', 'guarding', 'solvers'], node([BENCH, '--help'])),
  ]).toEqual([]);
});

it('leads from the help of deepgrid to the checker and the benchmark, whose options are grouped by task', () => {
  expect(deepgrid('--help').stdout).toMatch(/--answer.*--against.*deepgrid-bench --help/s);
  expect(node([BENCH, '--help']).stdout).toMatch(/^Guard against slowdowns:\n {2}--base /m);
});
