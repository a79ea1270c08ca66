// What to try after users' code has failed to load or to run.

import { relative } from 'node:path';
import { IF_SLOW, NoResult } from '../hosts/session.js';
import { quoted } from './assemblyscript.js';
import { type Build, isCompiled } from './build.js';
import type { Arities } from './child/methods.js';
import type { Entry } from './entry.js';
import { TYPESCRIPT } from './scripts.js';

const ASSEMBLYSCRIPT_TYPE = /(?::\s*|<)(?:[iu](?:8|16|32|64|size)|f32|f64)\b/;

export function adviceIfAssemblyScript({ kind, path, file, source }: Build): string[] {
  const isLikely = kind === 'script' && path.endsWith('.ts') && ASSEMBLYSCRIPT_TYPE.test(source);
  return isLikely ? [`${file} was run as TypeScript. If it is AssemblyScript, give it with --as.`] : [];
}

export function adviceOnError(build: Build, error: Error): string[] {
  if (error instanceof NoResult && error.reason === 'late') return [IF_SLOW];
  const isForPage = /(?:variable: |Error: )(?:document|window|self|importScripts)\b/.test(error.message);
  return [
    ...adviceIfAssemblyScript(build),
    ...(isForPage ? ['It is written for a page or a worker. Race a file that has only the functions.'] : []),
    ...(/a browser does not have/.test(error.message)
      ? ['Race it with --on node, bun or deno, or do without that import.']
      : []),
  ];
}

export function describeExports(build: Build, names: readonly string[]): string[] {
  const listed = `${names.slice(0, 20).join(', ')}${names.length > 20 ? ' and more' : ''}`;
  const constants = isCompiled(build)
    ? build.source.matchAll(/^\s*export\s+(?:const|let|var)\s+(\w+)\b[^;\n]*(?:=>|=\s*function\b)/gm)
    : [];
  return [
    `${build.file} exports ${listed || 'no function'}.`,
    ...Array.from(
      constants,
      ([, name]) => `Its ${name} is a constant, which wasm cannot call. Write: export function ${name}(…) { … }`,
    ),
  ];
}

const HOW_TO_PICK = [
  'If a function has a different name in each file, give --jobs a module with a job that picks:',
  '  export const job = (contender) => { const f = contender.one ?? contender.other; return () => f(1000); };',
];

export function adviceOnCall(
  { build, arities }: { readonly build: Build; readonly arities: Arities },
  { size }: Pick<Entry, 'size'>,
  error: NoResult,
): string[] {
  if (size === undefined && /\bsize is not defined|variable: size\b/.test(error.message))
    return ['Give the sizes with --sizes.'];
  const advice = adviceOnError(build, error);
  if (!/is not defined|is not a function|find variable|is undefined/.test(error.message)) return advice;
  return [...describeExports(build, [...arities.keys()]), ...(advice.length > 0 ? advice : HOW_TO_PICK)];
}

/** For a solver that is a script, and so has no exports or needs its input to load. */
export function adviceToUseCommand({ kind, path }: Build): string[] {
  if (kind !== 'script') return [];
  const command = quoted(`${TYPESCRIPT.test(path) ? 'npx tsx' : 'node'} ${quoted(relative('.', path))}`);
  return [
    `To run a script as it is, use --command ${command} in place of --solver. ` +
      'If it reads its own input file, give that file to --layout or --rulebook.',
  ];
}
