// What to try after users' code has failed to load or to run.

import { relative } from 'node:path';
import { IF_SLOW, NoResult } from '../hosts/session.js';
import { quoted } from './assemblyscript.js';
import { type Build, isCompiled } from './build.js';
import type { Arities } from './child/methods.js';
import type { Entry } from './entry.js';
import { glueOf, TYPESCRIPT } from './kinds.js';

const ASSEMBLYSCRIPT_TYPE = /(?::\s*|<)(?:[iu](?:8|16|32|64|size)|f32|f64)\b/;

export function adviceIfAssemblyScript({ kind, path, file, source }: Build): string[] {
  const isLikely = kind === 'script' && path.endsWith('.ts') && ASSEMBLYSCRIPT_TYPE.test(source);
  return isLikely ? [`${file} was run as TypeScript. If it is AssemblyScript, give it with --as.`] : [];
}

const WRAP_IT = `If deepgrid cannot start this wasm, race a small module that loads it and exports its functions. There is one in deepgrid's docs/racing.md#wasm-that-needs-its-own-loader`;

/** Each piece of advice, with the errors that it fits. */
function adviceOnError(build: Build, error: Error): string[] {
  const fits = (pattern: RegExp, ...advice: string[]): string[] => (pattern.test(error.message) ? advice : []);
  if (error instanceof NoResult && error.reason === 'late') return [IF_SLOW];
  if (build.kind === 'binary') return fits(/needs the import|wasi/i, WRAP_IT);
  if (build.kind === 'compiled')
    return fits(/needs the import/, 'Supply the import in an object named "imports", exported by the --jobs module.');
  return [
    ...fits(/is not defined|find variable|\.ts:\d+: /, ...adviceIfAssemblyScript(build)),
    ...fits(
      /(?:variable: |Error: )(?:document|window|self|importScripts)\b/,
      'This file is written for a page or a worker. Race a file that has only the functions.',
    ),
    ...fits(/a browser does not have/, 'Race it with --on node, bun or deno, or do without that import.'),
  ];
}

export function adviceOnLoad(build: Build, error: Error): string[] {
  const advice = adviceOnError(build, error);
  if (glueOf(build)) return [...advice, WRAP_IT];
  if (advice.length > 0) return advice;
  return error.message.includes('ReferenceError')
    ? ['Each file is loaded alone, so it must define or import all that it uses.']
    : [];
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
      ([, name]) => `The export ${name} is a constant, which wasm cannot call. Write: export function ${name}(…) { … }`,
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

/** For a solver that is written as a script: it has no exports, or it reads its input while it loads. */
export function adviceToUseCommand({ kind, path }: Build): string[] {
  if (kind !== 'script') return [];
  const command = quoted(`${TYPESCRIPT.test(path) ? 'npx tsx' : 'node'} ${quoted(relative('.', path))}`);
  return [
    `To run a script as it is, use --command ${command} in place of --solver. ` +
      'If it reads its own input file, give that file to --layout or --rulebook.',
  ];
}
