// Reads the puzzle inputs of a run, and restores the user's input files if a solver overwrites them.

import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { EXAMPLE_LAYOUT, EXAMPLE_SEED } from '../../src/common/puzzles.js';
import { randomRulebook } from '../../src/common/seeded.js';
import { formatLayout, formatRulebook, LIMITS, parseLayout, parseRulebook } from '../../src/index.js';
import { causeOf, note } from '../../src/shell/failure.js';
import { readCells } from '../../src/shell/input.js';
import type { Inputs } from '../jobs/job.js';
import { textsGiven } from '../race/puzzles.js';
import type { Flags } from './flags.js';

/** The inputs are normalised, so that every row can read them and the same input always has the same hash. */
export async function readInputs({ layout, rulebook, chart }: Flags): Promise<Inputs> {
  const read = async (path: string | undefined, example: string, tidy: (text: string) => string): Promise<string> =>
    path === undefined ? tidy(example) : readCells(path, LIMITS.inputBytes, tidy, { outputs: { '--chart': chart } });
  return {
    layout: await read(layout, EXAMPLE_LAYOUT, (text) => formatLayout(parseLayout(text))),
    rulebook: await read(rulebook, randomRulebook(EXAMPLE_SEED), (text) => formatRulebook(parseRulebook(text))),
  };
}

/** Saves a text as `PATH.changed`, or as `PATH.changed.2` and so on if that file holds another text. */
function saveBeside(path: string, content: Buffer): string {
  for (let copy = 1; ; copy++) {
    const name = `${path}.changed${copy > 1 ? `.${copy}` : ''}`;
    if (!existsSync(name)) writeFileSync(name, content, { flag: 'wx' });
    if (readFileSync(name).equals(content)) return name;
  }
}

/**
 * A solver may overwrite the user's input file with the text that it was given. The returned function restores such a
 * file. Any other new text may be the user's own edit, so the function saves that text first.
 */
export function guardInputFiles({ puzzle, layout, rulebook }: Flags, inputs: Inputs): () => void {
  const isFile = (path: string | undefined): path is string =>
    path !== undefined && existsSync(path) && statSync(path).isFile();
  const files = new Map((puzzle ? [layout, rulebook] : []).filter(isFile).map((path) => [path, readFileSync(path)]));
  const told = new Set<string>();
  return () => {
    for (const [path, original] of files) {
      let message = `${path} changed during the run`;
      try {
        const content = existsSync(path) ? readFileSync(path) : undefined;
        if (!puzzle || content?.equals(original)) continue;
        const isOurs = !content || textsGiven({ puzzle, inputs }).includes(String(content));
        const saved = isOurs ? '' : ` The new text is in ${saveBeside(path, content)}`;
        writeFileSync(path, original);
        message += `, so it was put back as it was.${saved}`;
      } catch (error) {
        message += `, and could not be put back (${causeOf(error)}). It held:\n${original}`;
      }
      if (!told.has(message)) note(`deepgrid-bench: ${message}`);
      told.add(message);
    }
  };
}
