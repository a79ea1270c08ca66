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

/**
 * Wheel, drag and pinch as small motions. d3-zoom's own transform is in doubles, so it is never allowed to add up:
 * the caller keeps the position, and the transform is reset after each gesture.
 */
export function useZoom(ref: RefObject<HTMLElement | null>, onMove: (motion: Motion) => void, canDrag = true): void {
  const latest = useRef(onMove);
  latest.current = onMove;
  useEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const selection = select(element);
    let before = zoomIdentity;
    const behaviour = zoom<HTMLElement, unknown>()
      .filter((event) => event.type === 'wheel' || (canDrag ? !event.button : event.touches?.length > 1))
      .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        const factor = transform.k / before.k;
        // One long turn of the wheel can outgrow a double's digits, but it always zooms about the pointer.
        const [x, y] =
          sourceEvent?.type === 'wheel'
            ? pointer(sourceEvent, element).map((at) => at * (1 - factor))
            : [transform.x - factor * before.x, transform.y - factor * before.y];
        before = transform;
        if (sourceEvent) latest.current({ factor, x, y });
      })
      .on('end', () => {
        before = zoomIdentity;
        selection.property('__zoom', zoomIdentity);
      });
    selection.call(behaviour).on('dblclick.zoom', null);
    return () => void selection.on('.zoom', null);
  }, [ref, canDrag]);
}
