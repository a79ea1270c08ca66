// Layouts and levels as panels, still and animated.

import { CELLS, CENTRE, reachOf } from '../base/cells.js';
import { checkedCount, overLimit, type Whole } from '../base/checks.js';
import { grouped } from '../base/wording.js';
import { checkLevels } from '../bugs/levels.js';
import { type EngineOptions, evolve, history, type Layout, type Levels, LIMITS, levelAt } from '../index.js';
import type { Frame, Picture } from './picture.js';
import { blankPicture, CAPTION_HEIGHT, drawCaption, drawText, fillBox, INK, MARGIN, type Point } from './sketch.js';

const MIN_WIDTH = 360;
const LABEL_HEIGHT = 14;
const PANEL_GAP = 14;
const FLAT_CELL = 64;
const HOLD = 2500;

function drawLayout(
  picture: Picture,
  layout: Layout,
  { x, y, pitch, ink, recursive }: Point & { pitch: number; ink: number; recursive: boolean },
): void {
  const width = pitch - Math.ceil(pitch / 16);
  for (let cell = 0; cell < CELLS; cell++) {
    if (recursive && cell === CENTRE) continue;
    const box = { x: x + (cell % 5) * pitch, y: y + Math.floor(cell / 5) * pitch, width };
    fillBox(picture, box, (layout >> cell) & 1 ? ink : INK.empty);
  }
}

export function checkPictureLevels(count: number): void {
  if (count > LIMITS.pictureLevels) {
    throw overLimit(
      `a picture of ${grouped(count)} levels`,
      grouped(LIMITS.pictureLevels),
      'draw their spacetime (--spacetime)',
    );
  }
}

/** A panel for each depth of the range, in rows, with its depth above it. Depth 0 has its own colour. */
function drawLevels(levels: Levels, minDepth: number, maxDepth: number, title: string): Picture {
  const count = maxDepth - minDepth + 1;
  checkPictureLevels(count);
  const pitch = count <= 32 ? 16 : 8;
  const across = 5 * pitch + PANEL_GAP;
  const down = across + LABEL_HEIGHT;
  const columns = Math.ceil(count / Math.round(Math.sqrt(count / 2)));
  const width = Math.max(MIN_WIDTH, 2 * MARGIN + columns * across - PANEL_GAP);
  const picture = blankPicture(width, CAPTION_HEIGHT + Math.ceil(count / columns) * down - PANEL_GAP + MARGIN);
  drawCaption(picture, title, `bugs: ${levels.bugs}`);
  for (let depth = minDepth, index = 0; depth <= maxDepth; depth++, index++) {
    const x = MARGIN + (index % columns) * across;
    const y = CAPTION_HEIGHT + Math.floor(index / columns) * down;
    const label = String(depth);
    drawText(picture, label, { x, y, scale: label.length > 6 ? 1 : 2, ink: depth === 0 ? INK.accent : INK.label });
    const ink = depth === 0 ? INK.accent : INK.lit;
    drawLayout(picture, levelAt(levels, depth), { x, y: y + LABEL_HEIGHT, pitch, ink, recursive: true });
  }
  return picture;
}

/** The levels as panels labelled by depth, outermost first. */
export function levelsPicture(levels: Levels): Picture {
  checkLevels(levels);
  return drawLevels(levels, levels.minDepth, levels.maxDepth, 'Levels by depth');
}

/** A frame for each minute of the flat system up to the first repeat, whose two sightings have their own colour. */
export function flatFrames(layout: Whole, options?: EngineOptions): Iterable<Frame> {
  const layouts = history(layout, options);
  return framesOf(layouts, (state, minute) => {
    const picture = blankPicture(5 * FLAT_CELL + 2 * MARGIN, CAPTION_HEIGHT + 5 * FLAT_CELL + 2 * MARGIN + 5);
    const isRepeat = state === layouts.at(-1);
    const sighting = minute === layouts.length - 1 ? 'repeated' : 'first seen';
    drawCaption(picture, `Minute ${minute}`, isRepeat ? sighting : '');
    const ink = isRepeat ? INK.accent : INK.lit;
    drawLayout(picture, state, { x: MARGIN + 2, y: CAPTION_HEIGHT, pitch: FLAT_CELL, ink, recursive: false });
    drawText(picture, `biodiversity ${state}`, { x: MARGIN, y: picture.height - MARGIN - 10 });
    return { ...picture, delay: isRepeat ? HOLD : 200 };
  });
}

/** A frame for each minute of the recursive system. Each depth keeps its place as the bugs spread. */
export function levelFrames(start: Whole | Levels, minutes: Whole, options?: EngineOptions): Iterable<Frame> {
  const last = checkedCount(
    'minutes of an animation',
    minutes,
    0,
    LIMITS.animationMinutes,
    'draw their spacetime (--spacetime)',
  );
  const states = [evolve(start, 0, options)];
  const minDepth = states[0].minDepth - reachOf(last);
  const maxDepth = states[0].maxDepth + reachOf(last);
  checkPictureLevels(maxDepth - minDepth + 1);
  while (states.length <= last) states.push(evolve(states[states.length - 1], 1, options));
  return framesOf(states, (levels, minute) => ({
    ...drawLevels(levels, minDepth, maxDepth, `Minute ${minute}`),
    delay: minute === last ? HOLD : last > 40 ? 100 : 400,
  }));
}

/** Draws each frame only when it is asked for, so that an animation is never in memory whole. */
function framesOf<State>(states: readonly State[], draw: (state: State, minute: number) => Frame): Iterable<Frame> {
  return {
    *[Symbol.iterator]() {
      for (const [minute, state] of states.entries()) yield draw(state, minute);
    },
  };
}
