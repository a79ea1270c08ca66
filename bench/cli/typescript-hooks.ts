// Hooks for Node's module loader, so that a solver in TypeScript runs on Node 20 too. Only the types are taken out.

import { readFileSync } from 'node:fs';
import type { LoadHook, ResolveHook } from 'node:module';
import { transform } from 'sucrase';

const TYPESCRIPT = /\.m?ts$/;

/** AssemblyScript's hints to its compiler, which mean nothing to JavaScript. */
const HINTS = /@(?:inline|lazy|final|unsafe)\b/g;

/** In TypeScript, `./grid` and `./grid.js` both name `./grid.ts`. */
export const resolve: ResolveHook = async (specifier, context, next) => {
  try {
    return await next(specifier, context);
  } catch (error) {
    if (!specifier.startsWith('.') || !TYPESCRIPT.test(context.parentURL ?? '')) throw error;
    return next(specifier.replace(/(\.js)?$/, '.ts'), context);
  }
};

export const load: LoadHook = (url, context, next) => {
  if (!TYPESCRIPT.test(url)) return next(url, context);
  const text = readFileSync(new URL(url), 'utf8').replace(HINTS, '');
  const source = transform(text, { transforms: ['typescript'], disableESTransforms: true }).code;
  return { format: 'module', source, shortCircuit: true };
};
