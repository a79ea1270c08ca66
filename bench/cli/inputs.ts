// The puzzle inputs of a run, and keeping the user's own files as they were.

import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { EXAMPLE_LAYOUT, EXAMPLE_SEED } from '../../src/common/puzzles.js';
import { randomRulebook } from '../../src/common/seeded.js';
import { formatLayout, formatRulebook, LIMITS, parseLayout, parseRulebook } from '../../src/index.js';
import { causeOf, note } from '../../src/shell/failure.js';
import { readCells } from '../../src/shell/input.js';
import type { Inputs } from '../jobs/job.js';
import type { Flags } from './flags.js';

/** Tidied, so that every contender can read them and the same input always has the same hash. */
export async function readInputs({ layout, rulebook, chart }: Flags): Promise<Inputs> {
  const read = async (path: string | undefined, example: string, tidy: (text: string) => string): Promise<string> =>
    path === undefined ? tidy(example) : readCells(path, LIMITS.inputBytes, tidy, { outputs: { '--chart': chart } });
  return {
    layout: await read(layout, EXAMPLE_LAYOUT, (text) => formatLayout(parseLayout(text))),
    rulebook: await read(rulebook, randomRulebook(EXAMPLE_SEED), (text) => formatRulebook(parseRulebook(text))),
  };
}

/** A solver may write the text that it is given over the user's input file. The result puts any such file back. */
export function guardInputFiles({ puzzle, layout, rulebook }: Flags): () => void {
  const isFile = (path: string | undefined): path is string =>
    path !== undefined && existsSync(path) && statSync(path).isFile();
  const files = new Map((puzzle ? [layout, rulebook] : []).filter(isFile).map((path) => [path, readFileSync(path)]));
  const told = new Set<string>();
  return () => {
    for (const [path, content] of files) {
      try {
        if (existsSync(path) && readFileSync(path).equals(content)) continue;
        writeFileSync(path, content);
        if (!told.has(path)) note(`deepgrid-bench: a solver changed ${path}, so it was put back as it was`);
      } catch (error) {
        note(
          `deepgrid-bench: a solver changed ${path}, and it could not be put back (${causeOf(error)}). It held:\n${content}`,
        );
      }
      told.add(path);
    }
  };
}
