// The subcommands and their options. Each subcommand loads what only some runs need when they need it, to start quickly.

import { addBugsCommand } from './bugs.js';
import { addCensusCommand } from './census.js';
import { addFractalCommand } from './fractal.js';
import { addServeCommand } from './serve.js';
import { newProgram, withExamples } from './shell/program.js';

export const program = newProgram('deepgrid', 'Two grid systems from Advent of Code, on WebAssembly SIMD.');
addBugsCommand(program);
addFractalCommand(program);
addCensusCommand(program);
addServeCommand(program);
withExamples(program, [
  'deepgrid bugs input.txt',
  'deepgrid fractal input.txt',
  'deepgrid serve',
  'deepgrid help fractal',
]);
