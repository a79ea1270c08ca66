// Rewrites AssemblyScript so that, with its types stripped, it computes the same as JavaScript. Line numbers are kept.

import type { ESTree } from 'rolldown/utils';
import type { Utils } from './scripts.js';
import type { Compiled } from './typescript.js';

const TYPED_ARRAYS: Readonly<Record<string, string>> = {
  i8: 'Int8Array',
  u8: 'Uint8Array',
  i16: 'Int16Array',
  u16: 'Uint16Array',
  i32: 'Int32Array',
  u32: 'Uint32Array',
  isize: 'Int32Array',
  usize: 'Uint32Array',
  f32: 'Float32Array',
  f64: 'Float64Array',
  number: 'Float64Array',
};

const HINT = /(?<![^\s;{}])@(?:inline|lazy|final|unsafe|unmanaged)(?=\s)/;
const COMMENT_OR_STRING = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\[\s\S]|[^`\\])*`/;

/** Blanks the hints to the compiler. No parser of TypeScript accepts a decorator on a function, so this comes first. */
export const withoutHints = (source: string): string =>
  source.replace(new RegExp(`(${COMMENT_OR_STRING.source})|${HINT.source}`, 'g'), (_, kept = '') => kept);

/** Replaces the text from `start` to `end`. */
type Edit = readonly [start: number, end: number, text: string];

/** Makes each `StaticArray` the array that its elements call for, and has `sort()` order numbers as numbers. */
export function asJavaScript(source: string, { parseSync, Visitor }: Utils): string {
  const { program } = parseSync('source.ts', source);
  const textOf = ({ start, end }: ESTree.Span): string => source.slice(start, end);
  const declared = new Map<string, string>();
  new Visitor({
    TSTypeAliasDeclaration: ({ id, typeAnnotation }) => void declared.set(id.name, textOf(typeAnnotation)),
    ClassDeclaration: ({ id }) => void declared.set(id?.name ?? '', 'string'),
  }).visit(program);

  /** A type that is not known here is left to fail, since a wrong guess would compute something else. */
  function arrayOf(types: ESTree.TSTypeParameterInstantiation | null | undefined): string | undefined {
    const written = types?.params[0] ? textOf(types.params[0]) : '';
    const type = declared.get(written) ?? written;
    return TYPED_ARRAYS[type] ?? (/^(?:string|bool)$|Array$|\W/.test(type) ? 'Array' : undefined);
  }

  const edits: Edit[] = [];
  function convert(literal: ESTree.Expression | null, type: ESTree.TSType | undefined): void {
    if (literal?.type !== 'ArrayExpression' || type?.type !== 'TSTypeReference') return;
    const array = textOf(type.typeName) === 'StaticArray' && arrayOf(type.typeArguments);
    if (array) edits.push([literal.start, literal.start, `${array}.from(`], [literal.end, literal.end, ')']);
  }
  new Visitor({
    NewExpression({ callee, typeArguments, end }) {
      const array = textOf(callee) === 'StaticArray' && arrayOf(typeArguments);
      if (array) edits.push([callee.start, callee.end, array]);
      if (array && typeArguments && textOf(typeArguments) === '<bool>') edits.push([end, end, '.fill(false)']);
    },
    CallExpression({ callee, typeArguments, arguments: args, start, end }) {
      const array = textOf(callee) === 'StaticArray.fromArray' && arrayOf(typeArguments);
      if (array) edits.push([callee.start, callee.end, `${array}.from`]);
      if (callee.type === 'MemberExpression' && textOf(callee.property) === 'sort' && args.length === 0)
        edits.push([start, start, '__sort('], [callee.object.end, end, ')']);
    },
    VariableDeclarator: ({ id, init }) =>
      convert(
        init,
        (id as ESTree.BindingIdentifier & { typeAnnotation?: ESTree.TSTypeAnnotation }).typeAnnotation?.typeAnnotation,
      ),
    PropertyDefinition: ({ value, typeAnnotation }) => convert(value, typeAnnotation?.typeAnnotation),
    TSAsExpression: ({ expression, typeAnnotation }) => convert(expression, typeAnnotation),
  }).visit(program);
  return edits
    .sort((a, b) => a[0] - b[0])
    .reduceRight((text, [start, end, replacement]) => text.slice(0, start) + replacement + text.slice(end), source);
}

/** AssemblyScript as JavaScript. No tsconfig.json applies: the semantics are those of `asc`. */
export function compilePortable(path: string, source: string, utils: Utils): Compiled {
  const { code, map, errors } = utils.transformSync(path, asJavaScript(withoutHints(source), utils), {
    lang: 'ts',
    sourceType: 'unambiguous',
    sourcemap: true,
    tsconfig: false,
    decorator: { legacy: true },
    // A field's initial value may read a parameter property.
    assumptions: { setPublicClassFields: true },
    typescript: { removeClassFieldsWithoutInitializer: true },
  });
  if (errors.length > 0) throw errors[0];
  return { code, map: JSON.stringify(map) };
}
