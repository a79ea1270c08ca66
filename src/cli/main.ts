#!/usr/bin/env node

// The `deepgrid` command. Each subcommand is one file beside this.

import { reportFailure } from '../shell/failure.js';
import { bugsCommand } from './bugs.js';
import { censusCommand } from './census.js';
import { fractalCommand } from './fractal.js';
import { loadParser } from './late.js';
import { serveCommand } from './serve.js';

const subcommands = [bugsCommand, fractalCommand, censusCommand, serveCommand];

async function main([name, file, ...rest]: string[]): Promise<void> {
  const command = subcommands.find((each) => each.name === name);
  // `deepgrid bugs FILE` has no options to parse.
  if (command?.argument && /^[^-]/.test(file ?? '') && rest.length === 0) return command.run?.({}, file);
  return (await loadParser()).runProgram({
    name: 'deepgrid',
    description: 'Solves, draws and checks two grid puzzles from Advent of Code, on WebAssembly SIMD.',
    subcommands,
    examples: ['deepgrid bugs input.txt', 'deepgrid fractal input.txt', 'deepgrid serve', 'deepgrid help fractal'],
    seeAlso: [
      'To find the mistake in your own solution, give the checker your answer or your output:',
      '  deepgrid bugs input.txt --answer 1979',
      '  deepgrid fractal input.txt --against my-output.txt',
      '',
      'To race JavaScript against WebAssembly, on your own code or on deepgrid’s:',
      '  deepgrid-bench --help',
    ],
  });
}

main(process.argv.slice(2)).catch((error) => reportFailure('deepgrid', error));
