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

/** Like `kept`, for a text that also outlives a reload of its tab. */
export function keptInTab(key: string, initial: string): [string, (value: string) => void] {
  // Storage may be full or switched off. The text then lasts until the reload.
  const withStorage = <Result>(use: () => Result): Result | undefined => {
    try {
      return use();
    } catch {
      return undefined;
    }
  };
  const [value, setValue] = kept(
    key,
    values.has(key) ? initial : (withStorage(() => sessionStorage.getItem(key)) ?? initial),
  );
  const store = (text: string): void => {
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, text);
  };
  return [
    value,
    (text) => {
      setValue(text);
      withStorage(() => store(text));
    },
  ];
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
