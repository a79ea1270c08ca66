// The user's last choice wins. Whatever would change the scene later, such as playing or a run to a far minute, waits
// here, and is stopped by a new input, a "See" button, or Back.

import type { InputName } from './scene.js';

const waiting = new Map<() => void, InputName | undefined>();

/** With `input`, a change of the other input leaves it alone. Returns the way to stop waiting. */
export function untilNextChoice(stop: () => void, input?: InputName): () => void {
  waiting.set(stop, input);
  return () => void waiting.delete(stop);
}

export function choose(changed?: InputName): void {
  for (const [stop, input] of [...waiting]) {
    if (changed && input && changed !== input) continue;
    waiting.delete(stop);
    stop();
  }
}
