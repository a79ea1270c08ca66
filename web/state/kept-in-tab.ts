import { redraw } from './redraw.js';

const texts = new Map<string, string>();

/** Like `useState`, for a text that outlives its view and a reload of its tab. */
export function keptInTab(key: string, initial: string): [string, (text: string) => void] {
  try {
    if (!texts.has(key)) texts.set(key, sessionStorage.getItem(key) ?? initial);
  } catch {
    // Storage is switched off.
  }
  const keep = (text: string): void => {
    texts.set(key, text);
    redraw();
    try {
      sessionStorage.removeItem(key);
      sessionStorage.setItem(key, text);
    } catch {
      // Storage is full or switched off, so the text lasts until the reload.
    }
  };
  return [texts.get(key) ?? initial, keep];
}
