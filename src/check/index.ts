// `deepgrid/check`: other people's output and mistakes. It runs in Node and in browsers.
//
// A text goes through printed.ts, headings.ts and snapshots.ts, and is judged in states.ts or logs.ts.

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
} from './verdict.js';
