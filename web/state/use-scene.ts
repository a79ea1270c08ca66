// Keeps the scene and the address in step. Another view or input is a new entry in the history; a step is not.

import { useCallback, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { choose } from './choice.js';
import { formatLink, type OpenedLink, parseLink } from './link.js';
import { EXAMPLE_SCENE, type Scene, type Update } from './scene.js';

/** Safari allows 100 changes of the address in 30 seconds. */
const ADDRESS_INTERVAL = 400;

function open(fallback: Scene): OpenedLink {
  return location.hash.length > 1 ? parseLink(location.hash, fallback) : { scene: EXAMPLE_SCENE, damage: undefined };
}

function writeAddress(method: 'pushState' | 'replaceState', scene: Scene): void {
  try {
    history[method](null, '', formatLink(scene));
  } catch {
    // The browser has had too many changes for now. A later one will get through.
  }
}

export function useScene(): OpenedLink & { update: Update; dismissDamage(): void } {
  const [opened, setOpened] = useState(() => open(EXAMPLE_SCENE));
  const { scene } = opened;
  // `shown` is the scene of the present entry, and `timer` is set while the address lags behind it. An opened link is
  // left as it is, damaged or not, until something changes.
  const address = useRef<{ shown: Scene; timer?: number | undefined; mayPush?: boolean }>({ shown: scene }).current;
  const catchUp = useCallback((): void => {
    if (address.timer !== undefined) writeAddress('replaceState', address.shown);
    clearTimeout(address.timer);
    address.timer = undefined;
  }, [address]);

  useLayoutEffect(() => {
    const { shown, mayPush } = address;
    address.mayPush = false;
    if (scene === shown) return;
    if (mayPush && (scene.view !== shown.view || scene.layout !== shown.layout || scene.rulebook !== shown.rulebook)) {
      catchUp();
      writeAddress('pushState', scene);
    } else {
      address.timer ??= window.setTimeout(catchUp, ADDRESS_INTERVAL);
    }
    address.shown = scene;
  }, [scene, address, catchUp]);

  useEffect(() => {
    const reopen = (): void => {
      choose();
      clearTimeout(address.timer);
      const link = open(address.shown);
      Object.assign(address, { shown: link.scene, timer: undefined });
      setOpened(link);
    };
    addEventListener('popstate', reopen);
    addEventListener('beforeunload', catchUp);
    return () => {
      removeEventListener('popstate', reopen);
      removeEventListener('beforeunload', catchUp);
    };
  }, [address, catchUp]);

  const update = useCallback<Update>(
    (change, options) => {
      address.mayPush ||= !options?.isSameEntry;
      setOpened((now) => ({
        ...now,
        scene: { ...now.scene, ...(typeof change === 'function' ? change(now.scene) : change) },
      }));
    },
    [address],
  );
  return { ...opened, update, dismissDamage: () => setOpened((now) => ({ ...now, damage: undefined })) };
}
