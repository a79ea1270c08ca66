// Other programs that some tests need. Each is found on PATH, or named by a variable such as DEEPGRID_CHROMIUM.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const FOLDERS = (process.env.PATH ?? '').split(delimiter);

/** The tests of a program that is missing are skipped, except in CI, where that would hide a failure. */
export function findProgram(variable, ...names) {
  const path =
    process.env[`DEEPGRID_${variable}`] ||
    names.flatMap((name) => FOLDERS.map((folder) => join(folder, name))).find(existsSync);
  if (!path && process.env.DEEPGRID_SKIP_NOTHING) throw new Error(`DEEPGRID_${variable} names no program`);
  return path;
}
