import { pointer, select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity } from 'd3-zoom';
import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/** The point `p` of the element, in its own pixels, moves to `factor * p + (x, y)`. */
export interface Motion {
  readonly factor: number;
  readonly x: number;
  readonly y: number;
}

/** What a gesture could do now. One that could do nothing is left to scroll the page. */
export interface Freedom {
  readonly canZoomIn: boolean;
  readonly canZoomOut: boolean;
  readonly canDrag: boolean;
}

/**
 * Wheel, drag and pinch as small motions. d3-zoom's own transform is in doubles, so it is never allowed to add up:
 * the caller keeps the position, and the transform is reset after each gesture.
 */
export function useZoom(ref: RefObject<HTMLElement | null>, onMove: (motion: Motion) => void, freedom: Freedom): void {
  const latest = useRef({ onMove, ...freedom });
  latest.current = { onMove, ...freedom };
  useEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const selection = select(element);
    let before = zoomIdentity;
    const reset = (): void => {
      before = zoomIdentity;
      selection.property('__zoom', zoomIdentity);
    };
    const behaviour = zoom<HTMLElement, unknown>()
      .filter((event) => {
        const { canZoomIn, canZoomOut, canDrag } = latest.current;
        if (event.type === 'wheel') return event.deltaY < 0 ? canZoomIn : canZoomOut;
        return event.touches?.length > 1 || (canDrag && !event.button);
      })
      .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        const factor = transform.k / before.k;
        const isWheel = sourceEvent?.type === 'wheel';
        const [x, y] = isWheel
          ? pointer(sourceEvent, element).map((at) => at * (1 - factor))
          : [transform.x - factor * before.x, transform.y - factor * before.y];
        before = transform;
        // One long turn of the wheel would outgrow a double.
        if (isWheel) reset();
        if (sourceEvent) latest.current.onMove({ factor, x, y });
      })
      .on('end', reset);
    selection.call(behaviour).on('dblclick.zoom', null);
    return () => void selection.on('.zoom', null);
  }, [ref]);
}
