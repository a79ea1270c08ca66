import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { formatLayout, type Levels, levelAt } from '../../src/index.js';
import { useSize } from '../parts/canvas.js';
import { moveFocusInGrid } from '../parts/keys.js';
import { Thumbnail } from '../parts/pieces.js';

const THUMBNAIL_WIDTH = 60;

interface Props {
  readonly levels: Levels;
  readonly focus: number;
  onPick(depth: number): void;
}

/** As many levels as fit, side by side, around the one in focus. */
export function Strip({ levels, focus, onPick }: Props): JSX.Element {
  const row = useRef<HTMLDivElement>(null);
  const reach = Math.max(2, Math.floor((useSize(row).width / THUMBNAIL_WIDTH - 1) / 2));
  return (
    <div class="strip" ref={row}>
      {Array.from({ length: 2 * reach + 1 }, (_, index) => {
        const depth = focus - reach + index;
        const cells = formatLayout(levelAt(levels, depth), { separator: '/' });
        return (
          <button
            key={depth}
            type="button"
            aria-label={`Go to depth ${depth}`}
            aria-current={depth === focus}
            tabIndex={depth === focus ? 0 : -1}
            onClick={() => onPick(depth)}
            onKeyDown={(event) => moveFocusInGrid(event)?.click()}
          >
            <Thumbnail cells={`${cells.slice(0, 14)}?${cells.slice(15)}`} />
            {depth}
          </button>
        );
      })}
    </div>
  );
}
