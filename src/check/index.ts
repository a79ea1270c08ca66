// `deepgrid/check`: other people's output and mistakes. It runs in Node and in browsers.
//
// A verdict needs evidence. read/ turns a text into grids and numbers. match/ compares those
// with the true states and answers, which systems/ computes. wording.ts puts what was found into sentences.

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
