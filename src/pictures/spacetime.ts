// The whole history of the recursive bugs in one picture: depth across, time down, population as colour.

import { CELLS, popcount, reachOf } from '../base/cells.js';
import { checkCallback, checkedCount, checkedInteger, checkInteger, invalid, type Whole } from '../base/checks.js';
import { startingLevels } from '../bugs/levels.js';
import { Run, shareOfWork } from '../bugs/run.js';
import { selectEngine } from '../engines/select.js';
import { type EngineOptions, type Levels, LIMITS } from '../index.js';
import { type Colour, checkGrid, type Picture } from './picture.js';
import { blankPicture, CAPTION_HEIGHT, drawCaption, drawText, fillBox, INK, MARGIN, PALETTE } from './sketch.js';

export interface Spacetime {
  width: number;
  height: number;
  /** Row by row: the mean number of bugs on a level, over the depths and minutes that the entry covers. */
  means: Float64Array;
  /** The span of the means that are not 0, less the rare extremes: a good range for a colour scale. */
  low: number;
  high: number;
  /** The depths and minutes covered. Column 0 starts at `minDepth`, and row 0 at minute 0. */
  minDepth: number;
  maxDepth: number;
  minutes: number;
  depthsPerColumn: number;
  minutesPerRow: number;
}

export interface SpacetimeOptions extends EngineOptions {
  /** The most columns and rows, up to 2,048; the default is 1,024. */
  size?: Whole | undefined;
  /** Gets the share of the work done, from 0 to 1. */
  onProgress?: ((share: number) => void) | undefined;
}

export function spacetime(start: Whole | Levels, lastMinute: Whole, options?: SpacetimeOptions): Spacetime {
  const minutes = checkedCount('minutes of a spacetime', lastMinute, 0, LIMITS.spacetimeMinutes);
  const engine = selectEngine(options);
  const levels = startingLevels(start);
  const { size: wanted = 1024, onProgress } = options ?? {};
  const size = checkedInteger('size', wanted, 1, 2048);
  checkCallback('onProgress', onProgress);

  const startWidth = levels.layouts.length;
  const minDepth = levels.minDepth - reachOf(minutes);
  const depths = startWidth + 2 * reachOf(minutes);
  const depthsPerColumn = Math.ceil(depths / size);
  const minutesPerRow = Math.ceil((minutes + 1) / size);
  const width = Math.ceil(depths / depthsPerColumn);
  const height = Math.ceil((minutes + 1) / minutesPerRow);
  const means = new Float64Array(width * height);
  // A row that starts at an odd minute may allow for one level more, at each end, than the whole run can reach.
  const padded = new Uint32Array(depths + 2);
  const bugsByDepth = padded.subarray(1, -1);

  bugsByDepth.set(levels.layouts.map(popcount), reachOf(minutes));
  for (let row = 0, minute = 0, { layouts } = levels; row < height; row++, bugsByDepth.fill(0)) {
    const last = Math.min((row + 1) * minutesPerRow - 1, minutes);
    const rowMinutes = last + 1 - row * minutesPerRow;
    const first = reachOf(minutes) - reachOf(minute) - reachOf(last - minute);
    const tally = { by: 'level', totals: padded.subarray(first + 1) } as const;
    // Not `evolve`, which would count the bugs of every row once more.
    const run = new Run(engine, { layouts, minDepth: levels.minDepth - reachOf(minute) }, last - minute, { tally });
    while (!run.isDone) run.stepStage();
    const spare = reachOf(minute) + reachOf(last - minute) - reachOf(last);
    layouts = run.layouts().subarray(spare, spare + startWidth + 2 * reachOf(last));
    minute = last;
    const unreached = reachOf(minutes) - reachOf(last);
    averageColumns(bugsByDepth, unreached, depthsPerColumn, rowMinutes, means.subarray(row * width));
    onProgress?.(shareOfWork(startWidth, minute + 1, minutes + 1));
  }
  return {
    width,
    height,
    means,
    ...usualRange(means),
    minDepth,
    maxDepth: minDepth + depths - 1,
    minutes,
    depthsPerColumn,
    minutesPerRow,
  };
}

/** Fills a row of means, except for the columns that lie within the `unreached` depths at either end. */
function averageColumns(
  bugs: Uint32Array,
  unreached: number,
  depths: number,
  minutes: number,
  row: Float64Array,
): void {
  const { length } = bugs;
  for (let column = Math.floor(unreached / depths); column * depths < length - unreached; column++) {
    const end = Math.min((column + 1) * depths, length);
    let sum = 0;
    for (let depth = column * depths; depth < end; depth++) sum += bugs[depth];
    row[column] = sum / ((end - column * depths) * minutes);
  }
}

/** From the 1st percentile to the 99.9th, widened to tenths. Counting the means in tenths spares sorting them. */
function usualRange(means: Float64Array): { low: number; high: number } {
  const [roundedDown, roundedUp] = [0, 1].map(() => new Uint32Array(10 * CELLS));
  let count = 0;
  for (let index = 0; index < means.length; index++) {
    if (means[index] === 0) continue;
    roundedDown[Math.floor(10 * means[index])]++;
    roundedUp[Math.ceil(10 * means[index])]++;
    count++;
  }
  const tenthsAt = (counts: Uint32Array, share: number): number => {
    let [tenths, seen] = [0, counts[0]];
    while (seen <= Math.floor(share * (count - 1))) seen += counts[++tenths];
    return tenths;
  };
  const low = tenthsAt(roundedDown, 0.01);
  return { low: low / 10, high: Math.max(low + 1, tenthsAt(roundedUp, 0.999)) / 10 };
}

const SHADES = 128;
const RAMP_STOPS: readonly Colour[] = [
  [36, 44, 96],
  [44, 84, 150],
  [30, 140, 156],
  [94, 234, 180],
  [255, 232, 140],
];
const RAMP = Array.from({ length: SHADES }, (_, shade): Colour => {
  const position = (shade / (SHADES - 1)) * (RAMP_STOPS.length - 1);
  const stop = Math.min(Math.floor(position), RAMP_STOPS.length - 2);
  const blend = (channel: number): number =>
    Math.round(
      RAMP_STOPS[stop][channel] + (position - stop) * (RAMP_STOPS[stop + 1][channel] - RAMP_STOPS[stop][channel]),
    );
  return [blend(0), blend(1), blend(2)];
});

const SMALLEST_PLOT = 600;
const AXIS_WIDTH = 76;
const AXIS_HEIGHT = 20;
const LEGEND_HEIGHT = 2 * MARGIN + 10;

/** A spacetime with its axes and a colour key. A small one is magnified. */
export function spacetimePicture(data: Spacetime): Picture {
  checkGrid('spacetime', data, 'means', CELLS - 1);
  const { width, height, means, low, high, minDepth, maxDepth, minutes } = data;
  if (![low, high].every(Number.isFinite) || low < 0 || low >= high || high > CELLS) {
    throw invalid('spacetime.low', `a number from 0 up to high, which is at most ${CELLS}`, low);
  }
  checkInteger('spacetime.minutes', minutes, 0, LIMITS.spacetimeMinutes);
  checkInteger('spacetime.minDepth', minDepth, Number.MIN_SAFE_INTEGER);
  checkInteger('spacetime.maxDepth', maxDepth, minDepth);

  const scale = Math.ceil(SMALLEST_PLOT / Math.max(width, height));
  const top = CAPTION_HEIGHT + AXIS_HEIGHT;
  const right = AXIS_WIDTH + width * scale;
  const bottom = top + height * scale;
  const picture = blankPicture(Math.max(right, SMALLEST_PLOT) + MARGIN, bottom + LEGEND_HEIGHT, [...PALETTE, ...RAMP]);
  means.forEach((mean, index) => {
    const box = { x: AXIS_WIDTH + (index % width) * scale, y: top + Math.floor(index / width) * scale, width: scale };
    const share = Math.min(1, Math.max(0, (mean - low) / (high - low)));
    fillBox(picture, box, mean === 0 ? INK.paper : PALETTE.length + Math.round(share * (SHADES - 1)));
  });

  drawCaption(picture, 'Spacetime', 'minutes from top to bottom');
  drawText(picture, `depth ${minDepth}`, { x: AXIS_WIDTH, y: CAPTION_HEIGHT });
  drawText(picture, `depth ${maxDepth}`, { x: right, y: CAPTION_HEIGHT, anchor: 1 });
  drawText(picture, '0', { x: AXIS_WIDTH - 10, y: top, anchor: 1 });
  drawText(picture, String(minutes), { x: AXIS_WIDTH - 10, y: bottom - 10, anchor: 1 });

  const y = bottom + MARGIN;
  drawText(picture, low.toFixed(1), { x: AXIS_WIDTH - 10, y, anchor: 1 });
  for (let shade = 0; shade < SHADES; shade++) {
    fillBox(picture, { x: AXIS_WIDTH + 2 * shade, y, width: 2, height: 10 }, PALETTE.length + shade);
  }
  drawText(picture, `${high.toFixed(1)} bugs on a level`, { x: AXIS_WIDTH + 2 * SHADES + 10, y });
  return picture;
}
