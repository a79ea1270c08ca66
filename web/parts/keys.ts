import { useLayoutEffect, useRef } from 'preact/hooks';

/** The controls that keep a key for themselves. A slider or a settled number has no use for the map's keys. */
const OWNERS = {
  space: 'textarea, select, button, summary, input:not([type=range], [type=number])',
  arrow: 'textarea, select, input',
  other: 'textarea, [data-editing]',
};

/** Page-wide keys, such as `+` or `Shift+ArrowUp`, except where the focused control has a use of its own for one. */
export function useKeys(actions: Readonly<Record<string, () => void>>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const { key } = event;
      const action = latest.current[event.shiftKey && key.length > 1 ? `Shift+${key}` : key];
      const owners = OWNERS[key === ' ' ? 'space' : key.length > 1 && !event.shiftKey ? 'arrow' : 'other'];
      const isModified = event.altKey || event.ctrlKey || event.metaKey;
      if (!action || isModified || event.defaultPrevented || (event.target as Element).matches(owners)) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}

/** For a grid of buttons that is one stop for Tab: the arrows move the focus within it. Returns the newly focused. */
export function moveFocusInGrid(event: KeyboardEvent): HTMLElement | undefined {
  const from = event.currentTarget as HTMLElement;
  const cells = [...(from.parentElement?.children ?? [])] as HTMLElement[];
  const columns = cells.filter(({ offsetTop }) => offsetTop === cells[0].offsetTop).length;
  const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (move === undefined || event.shiftKey || event.altKey) return undefined;
  event.preventDefault();
  let index = cells.indexOf(from) + move;
  // The centre of a recursive level is no button.
  if (cells[index] && !(cells[index] instanceof HTMLButtonElement)) index += move;
  if (!cells[index]) return undefined;
  for (const cell of cells) if (cell instanceof HTMLButtonElement) cell.tabIndex = cell === cells[index] ? 0 : -1;
  cells[index].focus();
  return cells[index];
}
