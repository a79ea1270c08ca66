/** Work past these is refused at once, with the code `limit-exceeded`. */
export const LIMITS = Object.freeze({
  /** Bytes of a layout or rulebook as text. */
  inputBytes: 2 ** 20,
  /** Bytes of an image, levels or a trace as one text. */
  stateBytes: 2 ** 26,
  /** In the output that `deepgrid/check` reads: lines in a row that are all cells or all other text. */
  printedRun: 2 ** 20,
  /** In that output: its grids, and the numbers outside them. */
  printedItems: 2 ** 21,
  /** In that output: the words of one line, where a cell that stands apart is a word. */
  printedWords: 2 ** 23,
  minutes: 10_000_000,
  /** Levels that a run starts from, or that are parsed. */
  levels: 2 ** 25,
  /** Iterations of a count or an overview. */
  iterations: 10_000_000,
  windowIterations: 100_000,
  /** Pixels of an image or window in memory. */
  pixels: 2 ** 30,
  /** Pixels of a streamed PNG, after scaling. */
  pngPixels: 2 ** 35,
  pngSide: 2 ** 24,
  /** Pixels of an overview, a drawn picture or a frame. */
  picturePixels: 2 ** 24,
  /** Blocks that `split` returns, each an object. */
  blocks: 2 ** 20,
  /** Levels in a picture of panels. */
  pictureLevels: 4000,
  censusMinutes: 1000,
  spacetimeMinutes: 100_000,
  /** Minutes of an animation of recursive levels. */
  animationMinutes: 200,
  /** The size that the image may reach in an animation of the fractal. */
  animationSize: 108,
  frames: 1000,
  threads: 256,
});
