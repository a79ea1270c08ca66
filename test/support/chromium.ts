import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

export const CHROMIUM =
  process.env.DEEPGRID_CHROMIUM ||
  NAMES.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name))).find(
    existsSync,
  );

export function teardown() {
  if (!CHROMIUM) console.log('The browser tests were left out: no Chromium is on PATH or named by DEEPGRID_CHROMIUM.');
}
