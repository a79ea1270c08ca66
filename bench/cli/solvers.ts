// Loads a user's solver: a module that exports `part1(text)`, `part2(text)` or both.

import * as nodeModule from 'node:module';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe } from '../../src/base/wording.js';
import { EXIT, Failure } from '../../src/cli/shell/failure.js';
import { instantiateManaged } from '../../src/engines/wasm/kernels.js';
import { packageFile } from '../../src/node/package-files.js';
import type { Answer, PartName, SolverBuild, TextForm } from './protocol.js';
import { RUNTIME } from './runtime.js';

export const PARTS: readonly PartName[] = ['part1', 'part2'];

export type Solver = Partial<Record<PartName, (text: string) => Answer | Promise<Answer>>>;

type Exported = Record<string, unknown>;

/** What gives JavaScript `i32()`, `unchecked()` and the like. */
const PORTABLE = 'assemblyscript/std/portable/index.js';

/** From lines joined by LF. */
export function inForm(input: string, { lineBreak, endsInBreak }: TextForm): string {
  return input.replaceAll('\n', lineBreak) + (endsInBreak ? lineBreak : '');
}

/** The error with the place that threw it. */
export function describeError(error: unknown): string {
  const place = error instanceof Error ? error.stack?.split('\n').find((line) => /^\s+at /.test(line)) : undefined;
  return place && !/deepgrid-bench|bench-child|[\\/]dist[\\/]bench/.test(place)
    ? `${error}, ${place.trim()}`
    : String(error);
}

function answerOf(value: unknown): Answer {
  const isWhole =
    typeof value === 'bigint' || Number.isInteger(value) || (typeof value === 'string' && /^\s*\d+\s*$/.test(value));
  return isWhole ? Number(value) : describe(value);
}

async function importModule({ path, build }: SolverBuild): Promise<Exported> {
  // Bun and Deno run TypeScript by themselves.
  if (/\.m?ts$/.test(path) && RUNTIME.name === 'Node')
    nodeModule.register(pathToFileURL(packageFile('dist', 'bench-typescript.js')));
  if (build) await import(PORTABLE);
  const module = await import(pathToFileURL(path).href);
  // CommonJS exports arrive under `default`.
  return PARTS.some((part) => part in module) || !module.default ? module : module.default;
}

/** Each function takes the text, which is copied in within the call's time, as the garbage is collected. */
function instantiateModule(base64: string, collectsWhenAsked: boolean): Exported {
  const module = instantiateManaged<Exported>(Buffer.from(base64, 'base64'));
  const own = Object.entries(module).filter(([name, value]) => typeof value === 'function' && !name.startsWith('__'));
  return Object.fromEntries(
    own.map(([name, solve]) => [
      name,
      (text: string) => {
        const answer = (solve as (text: number) => unknown)(module.__newString(text));
        if (collectsWhenAsked) module.__collect();
        return answer;
      },
    ]),
  );
}

function lacksParts({ file, path, build }: SolverBuild, exported: Exported): Failure {
  const names =
    typeof exported === 'function' ? ['default'] : Object.keys(exported).filter((name) => name !== 'module.exports');
  const functions = names.filter((name) => typeof exported[name] === 'function' || name === 'default');
  const [first = 'solve', second = first] = functions;
  const wrapper = build
    ? [
        `import { ${[...new Set([first, second])].join(', ')} } from './${basename(path, '.ts')}';`,
        ...[first, second].map(
          (name, index) => `export function ${PARTS[index]}(text: string): i32 { return ${name}(text); }`,
        ),
      ]
    : [
        `import ${path.endsWith('.cjs') || first === 'default' ? 'mine' : '* as mine'} from './${basename(path)}';`,
        ...[first, second].map(
          (name, index) =>
            `export const ${PARTS[index]} = (text) => mine${name === 'default' ? '' : `.${name}`}(text);`,
        ),
      ];
  const lines = [
    `${file} exports no function part1(text) or part2(text). It exports ${names.join(', ') || 'nothing'}.`,
    `Save this beside it as wrapper${build ? '.as.ts' : path.endsWith('ts') ? '.ts' : '.mjs'}, fit it to your functions, and give that file to --solver:`,
    ...wrapper.map((line) => `  ${line}`),
  ];
  return new Failure(EXIT.badInput, lines.join('\n'));
}

export class LoadFailure extends Failure {
  constructor(
    name: string,
    readonly reason: string,
  ) {
    super(EXIT.badInput, `${name} could not be loaded: ${reason}`);
  }
}

export async function loadSolver(solver: SolverBuild): Promise<Solver> {
  let exported: Exported;
  try {
    exported = solver.wasm
      ? instantiateModule(solver.wasm.bytes, solver.build === 'fast-port')
      : await importModule(solver);
  } catch (error) {
    throw new LoadFailure(solver.name, String(error));
  }
  const parts: Solver = {};
  for (const part of PARTS) {
    const solve = exported[part];
    if (typeof solve !== 'function') continue;
    parts[part] = (text) => {
      const value = solve.call(exported, text);
      return typeof value?.then === 'function' ? Promise.resolve(value).then(answerOf) : answerOf(value);
    };
  }
  if (Object.keys(parts).length === 0) throw lacksParts(solver, exported);
  return parts;
}
