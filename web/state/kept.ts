// State that outlives the view that shows it. The app draws itself again whenever any of it changes.

import { useLayoutEffect, useState } from 'preact/hooks';

const values = new Map<string, unknown>();
let listener: (() => void) | undefined;

export function redraw(): void {
  listener?.();
}

export function useRedraws(): void {
  const [, setCount] = useState(0);
  useLayoutEffect(() => {
    listener = () => setCount((count) => count + 1);
  }, []);
}

/** Like `useState`, but by a key, which should name whatever the value belongs to. */
export function kept<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  if (!values.has(key)) values.set(key, initial);
  return [
    values.get(key) as Value,
    (value) => {
      values.set(key, value);
      redraw();
    },
  ];
}
