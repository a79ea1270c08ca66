import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { readable } from '../../bench/core/units.js';
import type { Spacetime } from '../../src/pictures/index.js';
import { paintShades, ramp, useTheme } from '../parts/canvas.js';
import { clamp } from '../parts/pieces.js';

interface Props {
  readonly data: Spacetime | undefined;
  readonly minute: number;
  onPick(minute: number, depth: number): void;
}

/** The faintest shade of a level that has any bugs. */
const FLOOR = 0.15;

export function SpacetimePicture({ data, minute, onPick }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const theme = useTheme();

  useEffect(() => {
    if (!data || !canvas.current) return;
    const { means, low, high } = data;
    const shares = means.map((mean) =>
      mean === 0 ? 0 : FLOOR + (1 - FLOOR) * clamp((mean - low) / (high - low), 0, 1),
    );
    paintShades(canvas.current, data, shares, ramp([theme.sunken, theme.mid, theme.on]));
  }, [data, theme]);

  const pick = ({ offsetX, offsetY, currentTarget }: MouseEvent & { currentTarget: HTMLElement }): void => {
    if (!data) return;
    const depth = data.minDepth + (offsetX / currentTarget.clientWidth) * (data.maxDepth - data.minDepth);
    onPick(Math.round(clamp(offsetY / currentTarget.clientHeight, 0, 1) * data.minutes), Math.round(depth));
  };

  return (
    <>
      <div class="spacetime" style={{ '--at': data ? minute / data.minutes : 0 }}>
        <canvas
          ref={canvas}
          role="img"
          aria-label="Depth across, time down, bugs on each level as colour"
          onClick={pick}
        />
      </div>
      {data && (
        <p class="scale hint">
          <span>depth {readable(data.minDepth)}</span>
          <span>
            {data.low} <i class="key" /> {data.high} bugs
          </span>
          <span>depth {readable(data.maxDepth)}</span>
        </p>
      )}
    </>
  );
}
