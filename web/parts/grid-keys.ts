/** For a square grid of buttons that is one stop for Tab: the arrows move the focus within it. */
export function moveFocusInGrid(event: KeyboardEvent, columns: number): void {
  const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  const grid = (event.currentTarget as HTMLElement).parentElement;
  if (move === undefined || !grid) return;
  event.preventDefault();
  const cells = [...grid.children];
  let index = cells.indexOf(event.currentTarget as Element) + move;
  // The centre of a recursive level is no button.
  if (cells[index] && !(cells[index] instanceof HTMLButtonElement)) index += move;
  (cells[index] as HTMLElement | undefined)?.focus();
}
