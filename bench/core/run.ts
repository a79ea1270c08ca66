// A run of the benchmark, as the command and the page save it.

import type { Inputs, JobResult } from './job.js';
import type { SweepResult } from './sweep.js';

/** Saved runs must open in every later release. Fields may be added; any other change needs a new version. */
export const FORMAT_VERSION = 1;

export interface Runtime {
  /** Such as `Bun` or `Firefox`. */
  readonly name: string;
  readonly version: string;
  /** The JavaScript engine, with its version where that is known. */
  readonly engine: string;
  /** What the runtime was started with, such as `--no-liftoff`. */
  readonly flags?: readonly string[] | undefined;
}

export interface Setting {
  readonly formatVersion: number;
  readonly cpu: string;
  readonly cores: number;
  readonly runtime: Runtime;
  /** Node's version or, on another runtime, that runtime's name and version. */
  readonly node: string;
  /** Tells inputs apart without holding them: puzzle inputs are not for sharing. */
  readonly inputHash: string;
}

/** In milliseconds. */
export interface Loading {
  readonly importLibrary: number;
  /** Compiling and instantiating the wasm, which the first call that needs it pays. */
  readonly startWasm: number;
}

export interface BenchmarkRun extends Setting {
  /** A page has no fresh processes to time this in. */
  readonly loading?: Loading | undefined;
  readonly jobs: readonly JobResult[];
  readonly sweeps: readonly SweepResult[];
  /** It was stopped before all its jobs were done. */
  readonly isCutShort?: boolean | undefined;
}

export async function settingOf(inputs: Inputs, machine: Pick<Setting, 'cpu' | 'cores' | 'runtime'>): Promise<Setting> {
  const { name, version } = machine.runtime;
  // A page that came over plain HTTP has no `subtle`.
  const digest = await crypto.subtle?.digest(
    'SHA-256',
    new TextEncoder().encode(`${inputs.layout}\0${inputs.rulebook}`),
  );
  const hash = digest
    ? Array.from(new Uint8Array(digest, 0, 6), (byte) => byte.toString(16).padStart(2, '0')).join('')
    : 'unknown';
  return {
    formatVersion: FORMAT_VERSION,
    ...machine,
    node: name === 'Node' ? `v${version}` : `${name} ${version}`,
    inputHash: hash,
  };
}

export const formatRun = (run: BenchmarkRun): string => `${JSON.stringify(run, undefined, 2)}\n`;

/** The order matters: Edge also calls itself Chrome, and Chrome also calls itself Safari. */
const BROWSERS = [
  ['Firefox', /Firefox\/(\d+)/, 'SpiderMonkey'],
  ['Edge', /Edg\/(\d+)/, 'V8'],
  ['Chromium', /Chrome\/(\d+)/, 'V8'],
  ['WebKit', /AppleWebKit\/([\d.]+)/, 'JavaScriptCore'],
] as const;

export function browserRuntime(userAgent: string): Runtime {
  for (const [name, pattern, engine] of BROWSERS) {
    const version = pattern.exec(userAgent)?.[1];
    if (version) return { name, version, engine };
  }
  return { name: 'an unknown browser', version: '', engine: 'an unknown engine' };
}
