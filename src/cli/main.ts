#!/usr/bin/env node
// The `deepgrid` command. Most runs are `deepgrid bugs FILE` or `deepgrid fractal FILE`, which have no options to
// parse. Those go straight to their action: loading the parser would take longer than all the rest.

import { runBugs } from './bugs-action.js';
import { runFractal } from './fractal-action.js';
import { reportFailure } from './shell/failure.js';

async function main([command, file, ...rest]: string[]): Promise<void> {
  if (file !== undefined && !file.startsWith('-') && rest.length === 0) {
    if (command === 'bugs') return runBugs(file, {});
    if (command === 'fractal') return runFractal(file, {});
  }
  const [{ program }, { runProgram }] = await Promise.all([import('./commands.js'), import('./shell/program.js')]);
  return runProgram(program);
}

main(process.argv.slice(2)).catch((error) => reportFailure('deepgrid', error));
