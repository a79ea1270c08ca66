// Keeps the scene and the address in step. A step in time or depth replaces the browser's history entry.

import { useCallback, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { choose } from './choice.js';
import { formatLink, type OpenedLink, parseLink } from './link.js';
import { recallOnReload, useKeptOnLeaving } from './reload.js';
import { EXAMPLE_SCENE, type Scene, type Update } from './scene.js';

/** Safari allows 100 changes of the address in 30 seconds. */
const ADDRESS_INTERVAL = 400;

/** The present entry of the history. An opened link is left as it is, damaged or not, until something changes. */
interface Entry {
  scene: Scene;
  /** While the address lags behind the scene: how to write it, and the timer that will. */
  pending?: 'pushState' | 'replaceState' | undefined;
  timer?: number | undefined;
  mayPush?: boolean;
  /** Whether the scene is no longer that of the link that was opened. */
  hasChanged?: boolean;
}

function open(hash: string, fallback: Scene): OpenedLink {
  return hash.length > 1 ? parseLink(hash, fallback) : { scene: EXAMPLE_SCENE, damage: undefined };
}

function writeAddress(entry: Entry): void {
  clearTimeout(entry.timer);
  entry.timer = undefined;
  if (!entry.pending) return;
  const link = formatLink(entry.scene);
  try {
    history[entry.pending](null, '', link);
  } catch {
    // Too many changes for now. Safari throws for that, and Chromium does nothing.
  }
  if (location.hash === link) entry.pending = undefined;
  else entry.timer = window.setTimeout(writeAddress, ADDRESS_INTERVAL, entry);
}

const hasOtherInput = (a: Scene, b: Scene): boolean => a.layout !== b.layout || a.rulebook !== b.rulebook;

/** Whether the change would lose something that the browser's Back should bring back. */
const leavesPlace = (from: Scene, to: Scene): boolean =>
  from.view !== to.view || hasOtherInput(from, to) || (from.camera.zoom > 1 && to.camera.zoom === 0);

export function useScene(): OpenedLink & { update: Update; dismissDamage(): void } {
  // A reload fetches the address as it stood when the reload began, even if that lagged.
  const [unwritten] = useState(() => recallOnReload('link'));
  const [opened, setOpened] = useState(() => open(unwritten ?? location.hash, EXAMPLE_SCENE));
  const { scene } = opened;
  const entry = useRef<Entry>({ scene, pending: unwritten ? 'replaceState' : undefined }).current;
  useKeptOnLeaving('link', () => (entry.hasChanged ? formatLink(entry.scene) : undefined));

  useLayoutEffect(() => {
    const isNewEntry = entry.mayPush && leavesPlace(entry.scene, scene);
    entry.mayPush = false;
    entry.hasChanged ||= scene !== entry.scene || entry.pending !== undefined;
    if (isNewEntry) {
      writeAddress(entry);
      writeAddress(Object.assign(entry, { scene, pending: 'pushState' as const }));
    } else if (scene !== entry.scene || entry.pending) {
      entry.scene = scene;
      entry.pending ??= 'replaceState';
      entry.timer ??= window.setTimeout(writeAddress, ADDRESS_INTERVAL, entry);
    }
  }, [scene, entry]);

  useEffect(() => {
    const reopen = (): void => {
      choose();
      clearTimeout(entry.timer);
      const link = open(location.hash, entry.scene);
      Object.assign(entry, { scene: link.scene, pending: undefined, timer: undefined, hasChanged: false });
      setOpened(link);
    };
    // This write is for Back from another page. It comes too late for a reload.
    const leave = (): void => writeAddress({ ...entry, timer: undefined });
    const listening = new AbortController();
    addEventListener('popstate', reopen, listening);
    addEventListener('beforeunload', leave, listening);
    return () => listening.abort();
  }, [entry]);

  const update = useCallback<Update>(
    (change, options) => {
      entry.mayPush ||= !options?.isSameEntry;
      setOpened((now) => {
        const next = { ...now.scene, ...(typeof change === 'function' ? change(now.scene) : change) };
        // What a damaged link lacked is no longer missing once the user has given an input.
        return { scene: next, damage: hasOtherInput(next, now.scene) ? undefined : now.damage };
      });
    },
    [entry],
  );
  return { ...opened, update, dismissDamage: () => setOpened((now) => ({ ...now, damage: undefined })) };
}
