import { cpSync } from 'node:fs';
import { relative } from 'node:path';
import { run } from './process.js';
import { ROOT } from './samples.js';

/** The sources as a fresh clone has them. */
export function copyOfCheckout(folder) {
  const isSource = (path) =>
    !['.git', 'node_modules', 'build', 'dist'].includes(relative(ROOT, path)) && !path.endsWith('.wasm');
  cpSync(ROOT, folder, { recursive: true, filter: isSource });
}

/** The standard output of a program that must not fail. It runs as from a shell, unaware of the test runner. */
export function succeed(program, args, cwd) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(NODE_ENV|VITEST|npm_(package|lifecycle|config_local_prefix))/.test(name),
  );
  const { status, stdout, stderr } = run(program, args, { cwd, env: Object.fromEntries(inherited) });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} ended with ${status}:\n${stdout}${stderr}`);
  return stdout;
}
