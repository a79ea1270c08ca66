// A bundle is an ES module, and so is strict. Classic and CommonJS scripts need not be, so each goes into the bundle as
// text for `eval`, and keeps its own semantics. The file that the user named exports its top-level names, if it exports
// nothing else.

import { dirname } from 'node:path';
import type { ESTree } from 'rolldown/utils';

export type Utils = typeof import('rolldown/utils');

export interface ParsedScript {
  readonly kind: 'module' | 'commonjs' | 'classic';
  readonly program: ESTree.Program;
}

/** Finds a free variable by trying to replace it: the transformer replaces a name only where no scope declares it. */
function usesCommonJs(path: string, code: string, { transformSync }: Utils): boolean {
  const define = { exports: '__commonJs__', module: '__commonJs__', require: '__commonJs__' };
  const options = { lang: 'js', sourceType: 'commonjs', tsconfig: false, define } as const;
  return transformSync(path, code, options).code.includes('__commonJs__');
}

export function parseScript(path: string, code: string, utils: Utils): ParsedScript {
  const { program } = utils.parseSync(path, code, { lang: 'js', sourceType: 'unambiguous' });
  if (program.sourceType === 'module' || /\.m[jt]s$/.test(path)) return { kind: 'module', program };
  const asCommonJs = utils.parseSync(path, code, { lang: 'js', sourceType: 'commonjs' });
  // The bundler reports a syntax error, with its place.
  if (asCommonJs.errors.length > 0) return { kind: 'module', program };
  const isCommonJs = /\.c[jt]s$/.test(path) || usesCommonJs(path, code, utils);
  return { kind: isCommonJs ? 'commonjs' : 'classic', program: asCommonJs.program };
}

function topLevelNames({ body }: ESTree.Program): string {
  const names = body.flatMap((statement) => {
    if (statement.type === 'FunctionDeclaration' || statement.type === 'ClassDeclaration')
      return statement.id?.name ?? [];
    if (statement.type !== 'VariableDeclaration') return [];
    return statement.declarations.flatMap(({ id }) => (id.type === 'Identifier' ? id.name : []));
  });
  return [...new Set(names)].join(', ');
}

/** The strings that a script spells out. `calledBy` keeps only those that are the argument of that function. */
export function stringsIn(program: ESTree.Program, { Visitor }: Utils, calledBy?: string): string[] {
  const strings = new Set<string>();
  function add(node: ESTree.Node | undefined): void {
    if (node?.type === 'Literal' && typeof node.value === 'string') strings.add(node.value);
    if (node?.type === 'TemplateLiteral' && node.quasis.length === 1) strings.add(node.quasis[0].value.cooked ?? '');
  }
  const addArgument = ({ callee, arguments: [first] }: ESTree.CallExpression): void => {
    if (callee.type === 'Identifier' && callee.name === calledBy) add(first);
  };
  new Visitor(calledBy ? { CallExpression: addArgument } : { Literal: add, TemplateLiteral: add }).visit(program);
  return [...strings];
}

/** A script whose only globals are objects, as in `var Sums = (function () { … })()`, exports their members too. */
const exportsOf = (names: string): string => `((all) => Object.values(all).some((each) => typeof each === 'function')
  ? all : Object.assign({}, ...Object.values(all).filter((each) => each?.constructor === Object), all))({ ${names} })`;

/** The address names the file in errors. */
const evaluated = (code: string, path: string): string =>
  `(0, eval)(${JSON.stringify(`${code}\n//# sourceURL=${encodeURI(path)}`)})`;

export interface Placement {
  readonly path: string;
  /** Whether it is the file that the user named. */
  readonly isEntry: boolean;
  readonly isBrowser: boolean;
}

function wrapCommonJs(
  code: string,
  program: ESTree.Program,
  { path, isEntry, isBrowser }: Placement,
  utils: Utils,
): string {
  // The bundler sees these `require` calls, but not the calls inside the text. A process can still require any other
  // name.
  const cases = stringsIn(program, utils, 'require').map((name) => JSON.stringify(name));
  const others = isBrowser ? `throw new Error('a browser does not have the module ' + name)` : 'return own(name)';
  const own = isBrowser ? '{}' : `process.getBuiltinModule('node:module').createRequire(${JSON.stringify(path)})`;
  const fallback = `if (Object(module.exports).constructor === Object && Object.keys(module.exports).length === 0)
    module.exports = ${exportsOf(topLevelNames(program))};`;
  const wrapper = `(function (exports, require, module, __filename, __dirname) {${code}\n;${isEntry ? fallback : ''}})`;
  const place = isBrowser ? '' : `, ${JSON.stringify(path)}, ${JSON.stringify(dirname(path))}`;
  return `const own = ${own};
    function load(name) {
      switch (name) { ${cases.map((name) => `case ${name}: return require(${name});`).join(' ')} }
      ${others};
    }
    const run = ${evaluated(wrapper, path)};
    run.call(module.exports, module.exports, Object.assign(load, own), module${place});`;
}

/** The code that stands for a script in the bundle. */
export function forBundle(source: string, { kind, program }: ParsedScript, placement: Placement, utils: Utils): string {
  const { path, isEntry } = placement;
  if (kind === 'module') {
    const hasExports = program.body.some(({ type }) => type.startsWith('Export')) || /\bexports\b/.test(source);
    return isEntry && !hasExports ? `${source}\n;export { ${topLevelNames(program)} };` : source;
  }
  const code = source.replace(/^#!/, '//');
  // A file that is imported has a scope of its own, even if it uses nothing of CommonJS.
  if (kind === 'commonjs' || !isEntry) return wrapCommonJs(code, program, placement, utils);
  return `module.exports = ${evaluated(`${code}\n;${exportsOf(topLevelNames(program))}`, path)};`;
}
