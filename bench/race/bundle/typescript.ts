// Compiles a TypeScript file as `tsc` does in that file's project. Only the module format is ours, since the result is
// bundled.

import { createRequire } from 'node:module';
import { dirname, relative, resolve } from 'node:path';
import type TypeScript from 'typescript-api';
import { nearest } from '../compiler.js';

type Compiler = typeof TypeScript & {
  /** The target that applies where tsconfig.json names none. It differs between versions. */
  getEmitScriptTarget(options: TypeScript.CompilerOptions): TypeScript.ScriptTarget;
};

export interface Compiled {
  readonly code: string;
  readonly map: string | null;
}

/**
 * The project's own compiler, if its version is 5.4 to 6. Later versions lack this API, so deepgrid's copy of 6 stands
 * in for them.
 */
async function compilerOf(config: string | undefined): Promise<Compiler> {
  const manifest = config && nearest(config, 'node_modules/typescript/package.json');
  const own = manifest && createRequire(manifest)(dirname(manifest));
  return own?.createProgram && own.ModuleKind.Preserve ? own : ((await import('typescript-api')).default as Compiler);
}

function failOn(ts: Compiler, diagnostic: TypeScript.Diagnostic | undefined): void {
  if (!diagnostic) return;
  const { file, start = 0, messageText } = diagnostic;
  const place = file ? `${relative('.', file.fileName)}:${file.getLineAndCharacterOfPosition(start).line + 1}: ` : '';
  throw new Error(place + ts.flattenDiagnosticMessageText(messageText, '\n'));
}

/** "No inputs were found", and options that are unknown or have an unknown value, as another version's may. */
const HARMLESS_IN_CONFIG = [18002, 18003, 5023, 5025, 6046];

/** A tsconfig.json may only list other projects, as Vite's does. The project that includes the file then counts. */
function projectOf(ts: Compiler, config: string, path: string): TypeScript.ParsedCommandLine {
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic: (error: TypeScript.Diagnostic) => failOn(ts, error) };
  const read = (file: string): TypeScript.ParsedCommandLine =>
    ts.getParsedCommandLineOfConfigFile(file, {}, host) as TypeScript.ParsedCommandLine;
  const top = read(config);
  const listed = (top.projectReferences ?? []).map((each) => ts.resolveProjectReferencePath(each));
  const includesFile = ({ fileNames }: TypeScript.ParsedCommandLine): boolean =>
    fileNames.some((name) => resolve(name) === path);
  const project = includesFile(top) ? top : (listed.filter(ts.sys.fileExists).map(read).find(includesFile) ?? top);
  failOn(
    ts,
    ts.getConfigFileParsingDiagnostics(project).find(({ code }) => !HARMLESS_IN_CONFIG.includes(code)),
  );
  return project;
}

function programFor(ts: Compiler, config: string | undefined, path: string): TypeScript.Program {
  const { options, fileNames } = config ? projectOf(ts, config, path) : { options: {}, fileNames: [] };
  const { ScriptTarget, JsxEmit } = ts;
  const target = config ? ts.getEmitScriptTarget(options) : ScriptTarget.ESNext;
  const keepsJsx = [undefined, JsxEmit.Preserve, JsxEmit.ReactNative].includes(options.jsx);
  const { outFile, emitDeclarationOnly, inlineSourceMap, mapRoot, sourceRoot, outDir, rootDir, ...kept } = options;
  // Declaration files may hold constant enums, which the compiler inlines.
  return ts.createProgram([path, ...fileNames.filter((name) => name.endsWith('.d.ts'))], {
    ...kept,
    // ESNext would leave decorators to the runtime, and none has them yet.
    target: target === ScriptTarget.ESNext ? ScriptTarget.ES2023 : target,
    ...(keepsJsx && { jsx: JsxEmit.ReactJSX }),
    module: ts.ModuleKind.Preserve,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    // Types are not checked, so their libraries are not needed.
    ...{ noLib: true, types: [], noEmit: false, noEmitOnError: false, declaration: false, composite: false },
    sourceMap: true,
  });
}

/** Returns a function that compiles one file. Files of one project share a program, as they do under `tsc`. */
export function typeScriptCompiler(): (path: string) => Promise<Compiled> {
  const programs = new Map<string | undefined, TypeScript.Program>();
  return async (path) => {
    const config = nearest(path, 'tsconfig.json');
    const ts = await compilerOf(config);
    const known = programs.get(config);
    const hasFile = (file = known?.getSourceFile(path)): unknown =>
      file && !known?.isSourceFileFromExternalLibrary(file);
    const program = known && hasFile() ? known : programFor(ts, config, path);
    programs.set(config, program);
    const file = program.getSourceFile(path);
    failOn(ts, program.getSyntacticDiagnostics(file)[0]);
    const outputs = new Map<boolean, string>();
    program.emit(file, (name, text) => outputs.set(name.endsWith('.map'), text));
    const code = outputs.get(false);
    if (code === undefined) throw new Error(`${relative('.', path)}: TypeScript compiles nothing for this file`);
    return { code: code.replace(/\/\/# sourceMappingURL=.*\s*$/, ''), map: outputs.get(true) ?? null };
  };
}
