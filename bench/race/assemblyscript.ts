// From a source in AssemblyScript to its builds.

import { existsSync, mkdtempSync, writeFileSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { EXIT, Failure } from '../../src/shell/failure.js';
import { inScratch, scratchFolder } from '../hosts/clean-up.js';
import type { CompiledBuild, FasterFlag, PortableBuild, UserFile } from './build.js';
import { type Compilation, compilerFor, IF_OLDER, nearest } from './compiler.js';
import { portingPage } from './judge/wording.js';

const FASTER_FLAGS: Readonly<Record<FasterFlag, readonly string[]>> = {
  unchecked: ['--uncheckedBehavior', 'always'],
  minimal: ['--runtime', 'minimal'],
};

/** 1 GiB, unless the project sets a cap of its own. */
const MAXIMUM_PAGES = 16_384;

/**
 * The bindings and the .wat file are named after the wasm. A separate folder keeps them from overwriting the user's
 * files.
 */
function outputOf(file: string, flags: readonly FasterFlag[]): string {
  return `build/fastest/${[file.replace(/(\.as)?\.\w+$/, '').replace(/\W+/g, '-'), ...flags].join('-')}`;
}

const SIMD = /\b(v128|[if]\d+x\d+)\b/;

/** The options that deepgrid needs from a project's resolved asconfig.json. */
interface Options {
  optimize?: boolean;
  optimizeLevel?: number;
  maximumMemory?: number;
  importMemory?: boolean;
  textFile?: string;
  runtime: string;
  uncheckedBehavior?: string;
  exportStart?: string;
  enable?: string[];
}

export const fromHere = (path: string): string => relative('.', path).replaceAll(sep, '/');

export const quoted = (word: string): string =>
  /^[\w./=:@+-]+$/.test(word) ? word : /["$`\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;

function configArguments(config: string | undefined): string[] {
  if (config) return ['--config', fromHere(config), '--target', 'release'];
  // By default the compiler reads the working folder's asconfig.json. It silently ignores a config that does not exist.
  return existsSync('asconfig.json') ? ['--config', 'none'] : [];
}

/** These options name output files, and deepgrid chooses its own outputs. */
const OUTPUT_OPTIONS = ['config', 'target', 'showConfig', 'noColors', 'outFile', 'textFile', 'bindings'];

/** The command line that gives the options which differ from the defaults. */
function asArguments(options: Options, defaults: Options): string[] {
  return Object.entries(options).flatMap(([name, value]) => {
    const isDefault = JSON.stringify(value) === JSON.stringify(defaults[name as keyof Options]);
    if (isDefault || value === false || OUTPUT_OPTIONS.includes(name)) return [];
    if (value === true || value === '') return `--${name}`;
    return [value]
      .flat()
      .flatMap((item) => [`--${name}`, isAbsolute(String(item)) ? `./${fromHere(item)}` : String(item)]);
  });
}

/** Why a file is raced. The purpose decides which builds the file gets. */
export type Purpose = 'race' | 'versions' | 'solver';

/**
 * Each wasm build: the flags that it adds, and its label for each purpose that uses the build. A label is part of a
 * row's id.
 */
const VARIANTS: readonly (readonly [flags: readonly FasterFlag[], labels: Partial<Record<Purpose, string>>])[] = [
  [[], { race: 'as wasm', versions: 'as wasm', solver: 'as wasm' }],
  [['unchecked'], { race: 'as wasm without bounds checks' }],
  [['minimal'], { race: 'as wasm collected between calls' }],
  [['unchecked', 'minimal'], { race: 'as wasm with both flags', solver: 'as wasm with the faster flags' }],
];

export async function assemblyScriptBuilds(
  { file, path }: UserFile,
  purpose: Purpose,
): Promise<[PortableBuild, ...CompiledBuild[]]> {
  const compiler = await compilerFor(path);
  // The compiler accepts only file names that end in `.ts`.
  const entry = fromHere(path.endsWith('.ts') ? path : `${path}.ts`);
  const checked = (compilation: Compilation): Compilation => {
    if (compilation.hasFailed)
      throw new Failure(
        EXIT.badInput,
        `${file} does not compile:\n${compilation.log}\nSee ${portingPage('what-does-not-compile')}. ${IF_OLDER}`,
      );
    return compilation;
  };

  async function settingsWith(args: readonly string[]): Promise<{ options: Options; entries: string[] }> {
    const { log } = checked(await compiler.run([entry, ...args, '--showConfig']));
    return JSON.parse(log.slice(log.indexOf('{')));
  }
  let config = configArguments(purpose === 'solver' ? undefined : nearest(path, 'asconfig.json'));
  const { options, entries } = await settingsWith(config);
  // The compiler adds a config's `entries` to every build, and no flag stops that. So the config's options are passed
  // as flags.
  if (entries.some((each) => resolve(each) !== resolve(entry))) {
    const none = configArguments(undefined);
    config = [...none, ...asArguments(options, (await settingsWith(none)).options)];
  }
  // An imported memory must fit the limits that the module declares.
  const ourCap = options.maximumMemory || options.importMemory ? undefined : MAXIMUM_PAGES;
  const common = [
    entry,
    ...(options.optimize || options.optimizeLevel !== undefined ? [] : ['-O3']),
    ...config,
    ...(ourCap ? ['--maximumMemory', String(ourCap)] : []),
    '--exportRuntime',
  ];
  const argumentsFor = (flags: readonly FasterFlag[]): string[] => [
    ...common,
    ...flags.flatMap((flag) => FASTER_FLAGS[flag]),
    ...['-o', `${outputOf(file, flags)}.wasm`],
    ...(options.textFile ? ['-t', `${outputOf(file, flags)}.wat`] : []),
  ];
  const compile = (flags: readonly FasterFlag[]): Promise<Compilation> =>
    compiler.run([...argumentsFor(flags), '--bindings', 'raw']);
  let first = await compile([]);
  if (!options.enable?.includes('simd') && Object.values(first.sources).some((text) => SIMD.test(text))) {
    common.push('--enable', 'simd');
    first = await compile([]);
  }
  const source = Object.values(checked(first).sources).join('\n');

  const builds: CompiledBuild[] = [];
  for (const [fasterFlags, { [purpose]: label }] of VARIANTS) {
    if (label === undefined) continue;
    const output = outputOf(file, fasterFlags);
    const { outputs } = fasterFlags.length === 0 ? first : checked(await compile(fasterFlags));
    const bytes = Uint8Array.from(outputs[resolve(`${output}.wasm`)] as Uint8Array);
    const original = builds.find((build) => Buffer.compare(build.bytes, bytes) === 0);
    if (original) {
      original.copies.push(label.replace('as wasm ', ''));
      continue;
    }
    // Some runtimes can import a module only from a file.
    const bindings = join(
      inScratch(() => mkdtempSync(join(scratchFolder('code'), 'bindings-'))),
      'bindings.mjs',
    );
    inScratch(() => writeFileSync(bindings, outputs[resolve(`${output}.js`)]));
    builds.push({
      kind: 'compiled',
      id: `${file} ${label}`,
      file,
      path,
      source,
      bytes,
      bindings,
      copies: [],
      args: argumentsFor(fasterFlags),
      output,
      fasterFlags,
      runtime: fasterFlags.includes('minimal') ? 'minimal' : options.runtime,
      hasBoundsChecks: !fasterFlags.includes('unchecked') && options.uncheckedBehavior !== 'always',
      maximumPages: options.maximumMemory || ourCap,
      start: options.exportStart === '' ? '_start' : options.exportStart,
    });
  }
  const library = compiler.portableLibrary;
  return [{ kind: 'portable', id: `${file} as JavaScript`, file, path, source, library }, ...builds];
}
