// Finds the runtimes that --on names.

import { accessSync, constants, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, join, resolve } from 'node:path';
import { wideningFlag } from '../../src/common/widening.js';
import { EXIT, Failure } from '../../src/shell/failure.js';
import type { Runtime } from '../timing/result.js';
import { IS_WINDOWS } from './clean-up.js';
import { type FileHost, type Program, processHost, THIS_PROGRAM } from './process.js';
import type { thisRuntime } from './runtime.js';
import { withSession } from './session.js';

const { PATH = '', ProgramFiles, LOCALAPPDATA } = process.env;
const WINDOWS_FOLDERS = [ProgramFiles, process.env['ProgramFiles(x86)'], LOCALAPPDATA].flatMap((each) => each ?? []);

const onWindows = (path: string): string[] => WINDOWS_FOLDERS.map((folder) => join(folder, path));
const onMac = (app: string, name = app): string => `/Applications/${app}.app/Contents/MacOS/${name}`;

/** For each kind: its names on PATH, its usual places, and what the name of its file looks like. */
const KINDS: Readonly<Record<Program['kind'], { names: string[]; places: string[]; file: RegExp }>> = {
  node: { names: ['node'], places: onWindows('nodejs/node'), file: /node/i },
  bun: { names: ['bun'], places: [join(homedir(), '.bun/bin/bun')], file: /bun/i },
  deno: { names: ['deno'], places: [join(homedir(), '.deno/bin/deno')], file: /deno/i },
  chromium: {
    names: [
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
      'chrome',
      'microsoft-edge',
      'msedge',
    ],
    places: [
      ...['Chromium', 'Google Chrome', 'Microsoft Edge'].map((app) => onMac(app)),
      ...['Google/Chrome/Application/chrome', 'Microsoft/Edge/Application/msedge'].flatMap(onWindows),
      '/opt/google/chrome/chrome',
    ],
    file: /chrom|edge/i,
  },
  firefox: {
    names: ['firefox', 'firefox-esr'],
    places: [onMac('Firefox', 'firefox'), ...onWindows('Mozilla Firefox/firefox')],
    file: /firefox/i,
  },
};
const KIND_NAMES = Object.keys(KINDS) as Program['kind'][];

const isBrowser = (kind: Program['kind']): boolean => kind === 'chromium' || kind === 'firefox';

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

const onPath = (name: string): string[] => PATH.split(delimiter).flatMap((each) => (each ? resolve(each, name) : []));

function findProgram(given: string): Program | undefined {
  const name = given.toLowerCase();
  if (name === THIS_PROGRAM.kind) return THIS_PROGRAM;
  const kind = KIND_NAMES.find((each) => KINDS[each].file.test(basename(given)));
  if (!kind) throw new Failure(EXIT.badUsage, `--on ${given}: name one of ${KIND_NAMES.join(', ')}, or give its path`);
  // On Windows, Node puts a header before each message to a child, and Deno does not.
  if (IS_WINDOWS && !isBrowser(kind) && (kind === 'deno') !== (THIS_PROGRAM.kind === 'deno')) {
    throw new Failure(
      EXIT.badUsage,
      `--on ${given}: on Windows, ${THIS_PROGRAM.kind} cannot exchange messages with ${kind}. Start deepgrid-bench itself with ${kind}, and leave out --on`,
    );
  }
  const isPath = basename(given) !== given;
  const places = name === kind ? [...KINDS[kind].names.flatMap(onPath), ...KINDS[kind].places] : onPath(given);
  const path = (isPath ? [resolve(given)] : places)
    .map((each) => (IS_WINDOWS ? each.replace(/(\.exe)?$/i, '.exe') : each))
    .find(isProgram);
  return path === undefined ? undefined : { kind, path };
}

export function findPrograms(names: readonly string[]): Program[] {
  const programs = names.map(findProgram);
  const missing = names.filter((_, index) => !programs[index]);
  if (missing.length === 0) return programs as Program[];
  throw new Failure(EXIT.machineFailed, `--on: cannot find ${missing.join(' or ')}. Install it, or give its path`);
}

async function openHost(program: Program): Promise<FileHost> {
  return isBrowser(program.kind) ? (await import('./browser.js')).browserHost(program) : processHost(program);
}

/** Opens a program as a host, asks it which runtime it is, and closes it after `use`. */
export async function withHost<Result>(
  program: Program,
  use: (host: FileHost, runtime: Runtime) => Promise<Result>,
): Promise<Result> {
  const host = await openHost(program);
  let flaggedHost: FileHost | undefined;
  try {
    const runtime = await withSession<{ thisRuntime: typeof thisRuntime }, Runtime>(host, {}, (call) =>
      call('thisRuntime'),
    );
    const flag = wideningFlag(runtime.name, runtime.version, process.arch);
    if (flag === undefined) return await use(host, runtime);
    // A host starts nothing until its first child is needed.
    flaggedHost = await openHost({ ...program, v8Flag: flag });
    return await use({ ...host, flagged: flaggedHost }, runtime);
  } finally {
    await Promise.all([host.close(), flaggedHost?.close()]);
  }
}
