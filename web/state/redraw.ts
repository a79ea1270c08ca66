// For state that is kept outside the components, and outlives the view that shows it.

import { useLayoutEffect, useState } from 'preact/hooks';

let listener: (() => void) | undefined;

/** Has the app draw itself again. */
export function redraw(): void {
  listener?.();
}

export function useRedraws(): void {
  const [, setCount] = useState(0);
  useLayoutEffect(() => {
    listener = () => setCount((count) => count + 1);
  }, []);
}
