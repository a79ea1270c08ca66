import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

let lastFocused: Element | undefined;
addEventListener('focusin', ({ target }) => {
  lastFocused = target as Element;
});

/** A control that is removed or disabled would drop the focus to the page's body. `fallback` takes it instead. */
export function useFocusFallback(fallback: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    if (lastFocused && (!lastFocused.isConnected || lastFocused.matches(':disabled')))
      fallback.current?.focus({ preventScroll: true });
  });
}
