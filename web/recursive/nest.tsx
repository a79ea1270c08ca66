// The levels one inside the other. Only those near the depth in focus are large enough to see.

import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Levels } from '../../src/index.js';
import { moveFocusInGrid } from '../parts/grid-keys.js';
import { useZoom } from '../parts/use-zoom.js';
import { around, fateOf, hasBug, nameOf, type Spot } from './spot.js';

/** The share of the frame that the level in focus fills. The rest shows the ring of the level around it. */
const FOCUS_SIZE = 0.74;
const CENTRE = 12;

interface Props {
  readonly levels: Levels;
  readonly depth: number;
  onZoom(levelsInward: number): void;
}

export function Nest({ levels, depth: zoom, onZoom }: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [pointed, setPointed] = useState<Spot>();
  useZoom(frame, ({ factor }) => onZoom(Math.log(factor) / Math.log(5)), false);

  const focus = Math.round(zoom);
  const marked = pointed ? around(pointed) : [];
  const cellAt = (spot: Spot): JSX.Element => {
    const isHere = ({ depth, cell }: Spot): boolean => depth === spot.depth && cell === spot.cell;
    const isBug = hasBug(levels, spot);
    const classes = [
      'cell',
      isBug && 'bug',
      pointed && isHere(pointed) && 'pointed',
      marked.some(isHere) && 'neighbour',
    ];
    return (
      <button
        key={spot.cell}
        type="button"
        class={classes.filter(Boolean).join(' ')}
        tabIndex={spot.depth === focus && spot.cell === 0 ? 0 : -1}
        aria-label={`${nameOf(spot)}: ${isBug ? 'bug' : 'empty'}`}
        onPointerEnter={() => setPointed(spot)}
        onFocus={() => setPointed(spot)}
        onKeyDown={(event) => moveFocusInGrid(event, 5)}
      />
    );
  };

  return (
    <>
      <div class="nest" ref={frame} onPointerLeave={(event) => event.pointerType === 'mouse' && setPointed(undefined)}>
        {[-1, 0, 1, 2, 3].map((offset) => {
          const depth = focus + offset;
          const size = `${100 * FOCUS_SIZE * 5 ** (zoom - depth)}%`;
          return (
            <div key={depth} class={offset < 0 ? 'level outer' : 'level'} style={{ width: size, height: size }}>
              {Array.from({ length: 25 }, (_, cell) =>
                cell === CENTRE ? <span key={cell} /> : cellAt({ depth, cell }),
              )}
            </div>
          );
        })}
      </div>
      <p class="explanation" role="status">
        {pointed ? (
          <>
            <strong>{nameOf(pointed)}.</strong> {fateOf(levels, pointed)}
          </>
        ) : (
          'Point at a cell to see its neighbours and its fate. Scroll or pinch to go through the depths.'
        )}
      </p>
    </>
  );
}
