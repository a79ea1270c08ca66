// The next step after users' code has failed, and the causes that may explain a difference.

import { counted, grouped } from '../../src/base/wording.js';
import { IF_SLOW, NoResult } from '../hosts/session.js';
import { type Build, isCompiled, portingPage } from './build.js';
import type { Difference } from './values.js';

const ASSEMBLYSCRIPT_TYPE = /(?::\s*|<)(?:[iu](?:8|16|32|64|size)|f32|f64)\b/;

export function aboutPlainTypeScript({ kind, path, file, source }: Build): string[] {
  const isLikely = kind === 'script' && path.endsWith('.ts') && ASSEMBLYSCRIPT_TYPE.test(source);
  return isLikely ? [`${file} was run as TypeScript. If it is AssemblyScript, give it with --as.`] : [];
}

export function nextSteps(build: Build, error: Error): string[] {
  if (error instanceof NoResult && error.reason === 'late') return [IF_SLOW];
  const isForPage = /(?:variable: |Error: )(?:document|window|self|importScripts)\b/.test(error.message);
  return [
    ...aboutPlainTypeScript(build),
    ...(isForPage ? ['It is written for a page or a worker. Race a file that has only the functions.'] : []),
    ...(/a browser does not have/.test(error.message)
      ? ['Race it with --on node, bun or deno, or do without that import.']
      : []),
  ];
}

export function aboutExports(build: Build, names: readonly string[]): string[] {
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

export const HOW_TO_PICK = [
  'If a function has another name in each file, give --jobs a module with a job that picks:',
  '  export const job = (contender) => { const f = contender.one ?? contender.other; return () => f(1000); };',
];

/** Each cause, and what a source in AssemblyScript must have for it to fit. */
const CAUSES: readonly (readonly [RegExp, string])[] = [
  [
    /\b[ui](?:8|16)\b|[Ii]nt(?:8|16)(?:Clamped)?Array/,
    'u8 + u8 wraps round in wasm with no cast, as do the other small integers. Write i32(a) + i32(b).',
  ],
  [/[^/*]\/[^/*]/, 'In JavaScript, / on integers keeps its fraction. Write i32(a / b).'],
  [
    /\b[ui](?:32|64)\b/,
    'Integers overflow in wasm and wrap round, and in JavaScript they do not. An unsigned one is never below 0.',
  ],
  [/\bf32\b|Mathf/, 'An f32 has about seven digits, and JavaScript computes with sixteen.'],
  [/\bas [uif]\d|[^\w]<[uif]\d+>/, 'A cast changes a value in wasm, and does nothing in JavaScript.'],
  [/\bclass\b|new Array\b/, 'A field or an element that is never set is 0 in wasm, and undefined in JavaScript.'],
  [
    /export function[^)]*(?:Array|\[\])/,
    'The bindings copy an array into wasm, and never copy a change back. Have the function return the array.',
  ],
];

/** Only those that fit the files. Comments and the paths of imports are no evidence. */
export function causesFor(builds: readonly Build[]): string[] {
  if (!builds.some(isCompiled)) return [];
  const sources = builds.filter(isCompiled).map(({ source }) => source.replace(/\/\/.*|\/\*[\s\S]*?\*\/|from .*/g, ''));
  const fitting = CAUSES.flatMap(([sign, cause]) => (sources.some((source) => sign.test(source)) ? `  ${cause}` : []));
  if (fitting.length === 0) return [];
  return [`Causes that fit the source, of which ${portingPage('what-computes-something-else')} says more:`, ...fitting];
}

/** How many values differ and by how much, and the tolerance that would let them pass. */
export function aboutGaps(differences: readonly Difference[], compared: number): string[] {
  const count = differences.reduce((sum, difference) => sum + difference.count, 0);
  const largest = Math.max(...differences.map((difference) => difference.largest));
  const howMany =
    compared > 1
      ? `${grouped(count)} of ${counted(compared, 'value')} ${count === 1 ? 'differs' : 'differ'}`
      : 'They differ';
  if (!Number.isFinite(largest)) return compared > 1 ? [`${howMany}.`] : [];
  // Rounded up, so that it would do as a tolerance.
  const gap = Number.isInteger(largest) ? largest : Number((1.05 * largest).toPrecision(2));
  const ifRounding = gap <= 2 ? ` If that is only rounding, give --tolerance ${gap}.` : '';
  return [`${howMany}, by ${count > 1 || gap !== largest ? 'at most ' : ''}${gap}.${ifRounding}`];
}
