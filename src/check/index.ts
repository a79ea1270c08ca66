// `deepgrid/check`: other people's output and mistakes. It runs in Node and in browsers.
//
// Its one rule is that a verdict needs evidence. A text goes through three stages, with plain data between them:
//
//   reading    printout.ts, figures.ts, levels.ts       text → grids and columns of numbers; knows no truth
//   matching   match-states.ts, match-numbers.ts        those → findings, against a `System`; makes no sentence
//   wording    wording.ts                               findings → a verdict, or the reason that there is none

export { checkBugsAnswer, checkFractalAnswer } from './answers.js';
export type { BugsCheckOptions } from './bugs-system.js';
export type { FractalCheckOptions } from './fractal-system.js';
export { checkBugsOutput, checkFractalOutput } from './output.js';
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
