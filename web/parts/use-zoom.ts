import { pointer, pointers, select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity } from 'd3-zoom';
import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/** The point `p` of the element, in its own pixels, moves to `factor * p + (x, y)`. */
export interface Motion {
  readonly factor: number;
  readonly x: number;
  readonly y: number;
}

/** What a gesture could do now. Once zoomed out all the way, one that could do nothing scrolls the page. */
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
      .filter((event) => event.touches?.length > 1 || (latest.current.canDrag && !event.button))
      .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        const factor = transform.k / before.k;
        const [x, y] = [transform.x - factor * before.x, transform.y - factor * before.y];
        before = transform;
        if (!sourceEvent) return;
        const fingers = pointers(sourceEvent, element);
        if (factor === 1 || fingers.length < 2) return latest.current.onMove({ factor, x, y });
        // A pinch is a drag and then a zoom about the fingers, so that the drag still counts where the zoom is at its end.
        const [midX, midY] = [0, 1].map((axis) => (fingers[0][axis] + fingers[1][axis]) / 2);
        latest.current.onMove({ factor: 1, x: midX - (midX - x) / factor, y: midY - (midY - y) / factor });
        latest.current.onMove({ factor, x: midX * (1 - factor), y: midY * (1 - factor) });
      })
      .on('end', reset);
    // A turn of the wheel has no end at which to reset, and may come in the middle of a drag, so it stays out of that.
    const onWheel = (event: WheelEvent): void => {
      const { canZoomIn, canZoomOut, onMove } = latest.current;
      if (!canZoomOut && !(canZoomIn && event.deltaY < 0)) return;
      event.preventDefault();
      const factor = 2 ** (behaviour.wheelDelta() as unknown as (event: WheelEvent) => number)(event);
      const [x, y] = pointer(event, element).map((at) => at * (1 - factor));
      onMove({ factor, x, y });
    };
    selection.call(behaviour).on('dblclick.zoom', null).on('wheel.zoom', onWheel, { passive: false });
    return () => void selection.on('.zoom', null);
  }, [ref]);
}
