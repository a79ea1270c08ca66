// From the files given to --solver to the rows that they get. A source in AssemblyScript is compiled here.

import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { printable } from '../../src/base/wording.js';
import { causeOf, EXIT, Failure } from '../../src/cli/shell/failure.js';
import FLAGS from '../builds/flags.json' with { type: 'json' };
import type { SolverBuild } from './protocol.js';

const WASM_ROWS = [
  ['port', 'as wasm'],
  ['fast-port', 'as wasm with the faster flags'],
] as const;

const NO_COMPILER =
  'a .as.ts file needs the AssemblyScript compiler. Install it beside deepgrid: npm install assemblyscript, ' +
  'with -g if deepgrid was installed with -g';

async function compile(path: string, flags: readonly string[]): Promise<NonNullable<SolverBuild['wasm']>> {
  const { default: asc } = await import('assemblyscript/asc').catch(() => {
    throw new Failure(EXIT.machineFailed, NO_COMPILER);
  });
  const usesSimd = /\b(v128|[if]\d+x\d+)\b/.test(readFileSync(path, 'utf8'));
  const args = [...flags, ...(usesSimd ? ['--enable', 'simd'] : []), '-o', 'solver.wasm'];
  let bytes = '';
  const { error, stderr } = await asc.main([path, ...args, '--noColors'], {
    // An asconfig.json in the working folder would change the flags unseen.
    readFile: (name, folder) =>
      basename(name) !== 'asconfig.json' && existsSync(resolve(folder, name))
        ? readFileSync(resolve(folder, name), 'utf8')
        : null,
    writeFile(_, contents) {
      bytes = Buffer.from(contents).toString('base64');
    },
  });
  if (error) throw new Failure(EXIT.badInput, `${path} does not compile:\n${String(stderr).trim() || error.message}`);
  const name = basename(path);
  return {
    bytes,
    command: printable(['asc', /^[\w.-]+$/.test(name) ? name : JSON.stringify(name), ...args].join(' ')),
  };
}

/** A file goes by its name, or by its path where that name is taken. */
export async function buildsOf(givenPaths: readonly string[]): Promise<SolverBuild[]> {
  const paths = [...new Set(givenPaths)];
  const taken = ['reference', 'twin', 'wasm', ...paths.map((path) => basename(path))];
  const builds: SolverBuild[] = [];
  for (const given of paths) {
    try {
      statSync(given);
    } catch (error) {
      throw new Failure(EXIT.badInput, `${given}: ${causeOf(error)}`);
    }
    const isUnique = taken.filter((name) => name === basename(given)).length === 1;
    const file = printable(isUnique ? basename(given) : given === basename(given) ? `./${given}` : given);
    const path = resolve(given);
    if (!given.endsWith('.as.ts')) {
      builds.push({ name: file, file, path });
      continue;
    }
    builds.push({ name: `${file} as JavaScript`, file, path, build: 'javascript' });
    for (const [build, label] of WASM_ROWS) {
      builds.push({ name: `${file} ${label}`, file, path, build, wasm: await compile(given, FLAGS[build]) });
    }
  }
  return builds;
}
