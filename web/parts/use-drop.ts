import { useEffect, useRef, useState } from 'preact/hooks';

/** Takes a file that is dropped anywhere on the page, unless some part has taken it. The browser would leave the page for it. */
export function useDrop(onFile: (file: File) => void): { isOver: boolean } {
  const [isOver, setOver] = useState(false);
  const latest = useRef(onFile);
  latest.current = onFile;
  useEffect(() => {
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      const wasTaken = event.defaultPrevented;
      event.preventDefault();
      setOver(event.type === 'dragover');
      if (event.type === 'drop' && !wasTaken && event.dataTransfer.files[0])
        latest.current(event.dataTransfer.files[0]);
    };
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return { isOver };
}
