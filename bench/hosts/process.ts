// Node, Bun or Deno as a host: each child is a process.

import { pathToFileURL } from 'node:url';
import { packageFile } from '../../src/node/package-files.js';
import { complaintOf, endOf, startTree, stopTree } from './process-tree.js';
import type { Host } from './session.js';

export interface Program {
  readonly kind: 'node' | 'bun' | 'deno' | 'chromium' | 'firefox';
  readonly path: string;
  /** A V8 flag to start Node or Chromium with. */
  readonly v8Flag?: string;
}

/** A host of the command, whose children can load files. */
export interface FileHost extends Host {
  readonly kind: Program['kind'];
  readonly isBrowser: boolean;
  /** The URL from which a child loads a file. A browser is served only the files that were passed to this method. */
  urlOf(path: string): string;
  close(): Promise<void>;
}

export const THIS_PROGRAM: Program = {
  kind: process.versions.bun ? 'bun' : process.versions.deno ? 'deno' : 'node',
  path: process.execPath,
};

/** The folder of the one program that every child runs, and its first file. */
export const CHILD = { folder: packageFile('dist', 'bench-child'), file: 'child.js' };

/** What a runtime needs before the name of any script. */
export const scriptArguments = ({ kind }: Program): string[] => (kind === 'deno' ? ['run', '--allow-all'] : []);

/** Node and Deno print this message last, above a native stack trace. */
const OUT_OF_MEMORY = /out of memory|invalid (?:table size|size error)/i;

function causeOf(ending: string, complaint: string): string {
  if (OUT_OF_MEMORY.test(complaint)) return 'ran out of memory';
  const error = /^\w*Error\b.*/m.exec(complaint)?.[0] ?? complaint.trim().slice(-300);
  return `gave no answer: its process ended (${ending})${error && `: ${error}`}`;
}

export function processHost(program: Program): FileHost {
  const inherited = program.kind === THIS_PROGRAM.kind ? process.execArgv : [];
  const flags = program.kind === 'deno' ? ['--v8-flags=--expose-gc'] : [...inherited, '--expose-gc'];
  if (program.v8Flag) flags.push(program.v8Flag);
  const args = [...scriptArguments(program), ...flags, `${CHILD.folder}/${CHILD.file}`];
  return {
    kind: program.kind,
    isBrowser: false,
    urlOf: (path) => pathToFileURL(path).href,
    close: async () => undefined,
    connect(receive, env) {
      const child = startTree(program.path, args, {
        env: { ...process.env, ...env },
        stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
        // JSON is the only serialisation that all three runtimes share.
        serialization: 'json',
      });
      const complaint = complaintOf(child);
      child.on('message', (message) => receive(String(message)));
      return {
        send: (message) => void (child.connected && child.send(message, () => undefined)),
        kill: () => stopTree(child),
        ended: endOf(child).then((ending) => causeOf(ending, complaint())),
      };
    },
  };
}
