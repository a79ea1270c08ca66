// The checker on the example inputs.

import { checkBugsOutput, checkFractalOutput } from '../../src/check/index.js';
import { LAYOUT, RULEBOOK } from '../support/samples.js';

export const CHECKS = {
  bugs: (text) => checkBugsOutput(LAYOUT, text),
  fractal: (text) => checkFractalOutput(RULEBOOK, text),
};

export function partsOf(puzzle, text) {
  try {
    return CHECKS[puzzle](text).parts.map(({ status }) => status);
  } catch (error) {
    return (error.parts ?? []).map(({ status }) => status);
  }
}
