import { useEffect, useRef, useState } from 'preact/hooks';

/** Takes whatever is dropped on the page, unless some part has taken it. The browser would leave the page for a file. */
export function useDrop(
  onDrop: (dropped: File | string, target: Element) => void,
  takesText: boolean,
): { isOver: boolean; unopened: string | undefined; dismiss(): void } {
  const [isOver, setOver] = useState(false);
  const [unopened, setUnopened] = useState<string>();
  const latest = useRef({ onDrop, takesText });
  latest.current = { onDrop, takesText };
  useEffect(() => {
    const onDrag = (event: DragEvent): void => {
      const [{ dataTransfer: data, defaultPrevented: wasTaken }, target] = [event, event.target as Element];
      // A text box takes a text by itself.
      const isText = latest.current.takesText && data?.types.includes('text/plain') && !target.matches('textarea');
      if (!data || !(data.types.includes('Files') || isText)) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      if (event.type !== 'drop' || wasTaken) return;
      const [first, ...others] = data.files;
      setUnopened(others.map(({ name }) => name).join(', ') || undefined);
      latest.current.onDrop(first ?? data.getData('text'), target);
    };
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, listening);
    return () => listening.abort();
  }, []);
  return { isOver, unopened, dismiss: () => setUnopened(undefined) };
}
