// The pages of the manual, and the files that they name.

import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from './samples.js';

export const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

export const read = (page) => readFileSync(join(ROOT, page), 'utf8');

/** The targets of a page's links and pictures, from the root of the project. */
export const linksIn = (page) =>
  Array.from(read(page).matchAll(/\]\((?!http)([^)#]+)|src="(.+?)"/g), (found) =>
    join(dirname(page), found[1] ?? found[2]),
  );
