// Keeps the scene and the address in step.

import { useCallback, useEffect, useState } from 'preact/hooks';
import { formatLink, parseLink } from './link.js';
import { EXAMPLE_SCENE, type Scene, type Update } from './scene.js';

/** Browsers refuse an address that changes at every frame. */
const ADDRESS_DELAY = 120;

interface Opened {
  readonly scene: Scene;
  /** Why the link could not be opened. */
  readonly damage: string | undefined;
  /** How many links have been opened; a view starts afresh with each. */
  readonly visit: number;
}

function open(fallback: Scene, visit: number): Opened {
  try {
    return { scene: location.hash.length > 1 ? parseLink(location.hash) : fallback, damage: undefined, visit };
  } catch (error) {
    return { scene: fallback, damage: error instanceof Error ? error.message : String(error), visit };
  }
}

export function useScene(): Opened & { update: Update; dismissDamage(): void } {
  const [opened, setOpened] = useState(() => open(EXAMPLE_SCENE, 0));

  useEffect(() => {
    const reopen = (): void => setOpened(({ scene, visit }) => open(scene, visit + 1));
    addEventListener('hashchange', reopen);
    return () => removeEventListener('hashchange', reopen);
  }, []);

  useEffect(() => {
    const timer = setTimeout(() => history.replaceState(null, '', formatLink(opened.scene)), ADDRESS_DELAY);
    return () => clearTimeout(timer);
  }, [opened]);

  const update = useCallback<Update>((change) => {
    setOpened((now) => ({
      ...now,
      scene: { ...now.scene, ...(typeof change === 'function' ? change(now.scene) : change) },
    }));
  }, []);
  return { ...opened, update, dismissDamage: () => setOpened((now) => ({ ...now, damage: undefined })) };
}
