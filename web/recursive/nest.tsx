// The levels one inside the other. Only those near the depth in focus are large enough to see.

import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Levels } from '../../src/index.js';
import { moveFocusInGrid } from '../parts/keys.js';
import { Steady } from '../parts/pieces.js';
import { useZoom } from '../parts/use-zoom.js';
import { around, fateOf, hasBug, nameOf, type Place } from './cell.js';

/** The share of the frame that the level in focus fills. The rest shows the ring of the level around it. */
const FOCUS_SIZE = 0.74;
/** A level is labelled only if so many percent of the frame show it, beside the level inside. */
const LABEL_ROOM = 9;
export const CENTRE = 12;
/** The levels that are drawn, counted from the level in focus. */
const OFFSETS = [-1, 0, 1, 2, 3];

/** On a phone the labels stand above the picture, and say where their levels are. */
const PLACES = ['rim', 'grid', 'centre'];

const LONGEST_EXPLANATION =
  'The centre of each grid holds another. Point at a cell to see its fate, and its neighbours in orange. Scroll or pinch to go through the depths. __';

interface Props {
  readonly levels: Levels;
  readonly depth: number;
  onZoom(levelsInward: number): void;
}

export function Nest({ levels, depth: zoom, onZoom }: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const focus = Math.round(zoom);
  // A cell that was pointed at is forgotten at another depth, where it may be out of sight.
  const [last, setLast] = useState<{ place: Place | undefined; focus: number }>();
  const setPointed = (place: Place | undefined): void => setLast({ place, focus });
  if (last && last.focus !== focus) setLast(undefined);
  const pointed = last?.place;
  useZoom(frame, ({ factor }) => onZoom(Math.log(factor) / Math.log(5)), {
    canZoomIn: zoom < levels.maxDepth + 1,
    canZoomOut: zoom > levels.minDepth - 1,
    canDrag: false,
  });

  /** How far a level's corner is from that of the frame, in percent. */
  const cornerOf = (depth: number): number => Math.max(0, 50 - 50 * FOCUS_SIZE * 5 ** (zoom - depth));
  const labelled = [focus - 1, focus, focus + 1].filter((depth) => cornerOf(depth + 1) >= LABEL_ROOM);
  const marked = pointed ? around(pointed) : [];
  const cellAt = (place: Place): JSX.Element => {
    const isHere = ({ depth, cell }: Place): boolean => depth === place.depth && cell === place.cell;
    const isBug = hasBug(levels, place);
    const classes = [
      'cell',
      isBug && 'bug',
      pointed && isHere(pointed) && 'pointed',
      marked.some(isHere) && 'neighbour',
    ];
    return (
      <button
        key={place.cell}
        type="button"
        class={classes.filter(Boolean).join(' ')}
        tabIndex={place.depth === focus && place.cell === 0 ? 0 : -1}
        aria-label={`${nameOf(place)}: ${isBug ? 'bug' : 'empty'}`}
        onPointerEnter={() => setPointed(place)}
        onFocus={() => setPointed(place)}
        onKeyDown={moveFocusInGrid}
      />
    );
  };

  return (
    <>
      <div class="nest-frame">
        <div
          class="nest"
          ref={frame}
          onPointerLeave={(event) => event.pointerType === 'mouse' && setPointed(undefined)}
        >
          {OFFSETS.map((offset) => {
            const depth = focus + offset;
            const size = `${100 * FOCUS_SIZE * 5 ** (zoom - depth)}%`;
            return (
              <div
                // A level that leaves the view hands its element on. Removing the element would end a pinch that began on it.
                key={((depth % OFFSETS.length) + OFFSETS.length) % OFFSETS.length}
                class={offset < 0 ? 'level outer' : offset > 0 ? 'level inner' : 'level'}
                style={{ width: size, height: size }}
              >
                {Array.from({ length: 25 }, (_, cell) =>
                  cell === CENTRE ? <span key={cell} /> : cellAt({ depth, cell }),
                )}
              </div>
            );
          })}
        </div>
        <div class="depth-labels">
          {labelled.map((depth) => (
            <span
              key={depth}
              class="depth-label"
              data-place={PLACES[depth - focus + 1]}
              style={{ '--corner': `${cornerOf(depth)}%` }}
            >
              <span>depth </span>
              {depth}
            </span>
          ))}
        </div>
      </div>
      <p class="explanation" role="status">
        <Steady longest={LONGEST_EXPLANATION}>
          {pointed ? (
            <>
              <strong>{nameOf(pointed)}.</strong> {fateOf(levels, pointed)}
            </>
          ) : (
            <>
              The centre of each grid holds another. Point at a cell to see its fate, and its neighbours in{' '}
              <b>orange</b>. Scroll or pinch to go through the depths.
            </>
          )}
        </Steady>
      </p>
    </>
  );
}
