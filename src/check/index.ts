// `deepgrid/check` checks the answers and output of other people's solvers. It runs in Node and in browsers.
//
// read/ turns a text into grids and figures. A figure is a number in the text, with the words around it. match/
// compares the grids and figures with the true states and answers, which systems/ computes. wording.ts turns the
// findings into sentences.

export type { PartVerdict } from '../base/errors.js';
export { checkBugsAnswer, checkFractalAnswer } from './answers.js';
export { checkBugsOutput, checkFractalOutput } from './output.js';
export type { BugsCheckOptions } from './systems/bugs.js';
export type { FractalCheckOptions } from './systems/fractal.js';
export {
  type AnswerVerdict,
  type Candidate,
  type Difference,
  describeVerdict,
  type Excerpt,
  type Mistake,
  type OutputVerdict,
  type PrintedAnswer,
} from './verdict.js';
