import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** A path within the installed package, wherever the bundler has put the code that asks. */
export function packageFile(...path: string[]): string {
  return join(dirname(createRequire(import.meta.url).resolve('deepgrid/package.json')), ...path);
}
