// The small pieces that every view is laid out with.

import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useErrorBoundary, useRef, useState } from 'preact/hooks';
import { grouped } from '../../src/common/numbers.js';

export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** A part that fails says so, and leaves the rest of the page working. */
export function Guarded({ children }: { children: ComponentChildren }): JSX.Element {
  const [error, retry] = useErrorBoundary();
  if (!error) return <>{children}</>;
  return (
    <p class="notice" role="alert">
      <span>This part could not be drawn: {String(error)}</span>
      <button type="button" onClick={retry}>
        Try again
      </button>
    </p>
  );
}

export function Card(props: { title: string; tools?: ComponentChildren; children: ComponentChildren }): JSX.Element {
  return (
    <section class="card" aria-label={props.title}>
      <header>
        <h2>{props.title}</h2>
        {props.tools}
      </header>
      <Guarded>{props.children}</Guarded>
    </section>
  );
}

export function Readout(props: { label: string; isAnswer?: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <label class={props.isAnswer ? 'readout answer' : 'readout'}>
      <span>{props.label}</span>
      <output aria-live="off">{props.children}</output>
    </label>
  );
}

/** A text that changes, with room for the `longest` that it can be, so that what is below it holds still. */
export function Steady({ longest, children }: { longest: string; children: ComponentChildren }): JSX.Element {
  return (
    <span class="steady" data-longest={longest}>
      <span>{children}</span>
    </span>
  );
}

export const partLabel = (part: number, what: string, isExample: boolean): string =>
  `Part ${part}${isExample ? ' of the example' : `: ${what}`}`;

/** A square of `#` and `.`, its rows joined by `/`. */
export function Thumbnail({ cells }: { cells: string }): JSX.Element {
  const rows = cells.split('/');
  const pathOf = (mark: string): string =>
    rows
      .flatMap((row, y) => [...row].map((cell, x) => (cell === mark ? `M${x + 0.05} ${y + 0.05}h.9v.9h-.9z` : '')))
      .join('');
  return (
    <svg class="thumbnail" viewBox={`0 0 ${rows.length} ${rows.length}`} aria-hidden="true">
      <path d={pathOf('.')} />
      <path class="on" d={pathOf('#')} />
    </svg>
  );
}

/** What is typed counts at Enter or on leaving the field, and Escape drops it. After that it follows `value` again. */
export function NumberField(props: {
  label: string;
  value: number;
  min: number;
  max: number;
  onCommit(value: number): void;
  /** The user is about to type, so `value` should hold still. */
  onEdit?(): void;
}): JSX.Element {
  const [draft, setDraft] = useState<string>();
  const [limit, setLimit] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setLimit(undefined), 6000);
    return () => clearTimeout(timer);
  }, [limit]);
  const commit = ({ valueAsNumber }: HTMLInputElement): void => {
    setDraft(undefined);
    if (draft === undefined || Number.isNaN(valueAsNumber)) return;
    const value = clamp(Math.round(valueAsNumber), props.min, props.max);
    setLimit(value === Math.round(valueAsNumber) ? undefined : `The limit is ${grouped(value)}.`);
    props.onCommit(value);
  };
  const onKeyDown = ({ key, currentTarget }: { key: string; currentTarget: HTMLInputElement }): void => {
    if (key === 'Enter') commit(currentTarget);
    else if (key === 'Escape') setDraft(undefined);
    else if (key !== ' ') props.onEdit?.();
  };
  return (
    <label class="field">
      {props.label}
      <input
        type="number"
        min={props.min}
        max={props.max}
        value={draft ?? props.value}
        data-editing={draft === undefined ? undefined : ''}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onChange={(event) => commit(event.currentTarget)}
        onBlur={(event) => commit(event.currentTarget)}
        onFocus={props.onEdit}
        onPointerDown={props.onEdit}
        onKeyDown={onKeyDown}
      />
      {limit && (
        <small class="limit" role="status">
          {limit}
        </small>
      )}
    </label>
  );
}

export function CopyButton({ label, text }: { label: string; text(): string }): JSX.Element {
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    if (!isCopied) return undefined;
    const timer = setTimeout(() => setCopied(false), 1500);
    return () => clearTimeout(timer);
  }, [isCopied]);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text());
      setCopied(true);
    } catch {
      // Over plain HTTP there is no clipboard.
      prompt('Copy this:', text());
    }
  };
  return (
    <button type="button" class={isCopied ? 'copy copied' : 'copy'} onClick={copy}>
      <span>{label}</span>
    </button>
  );
}

export function FileButton({ label, onFile }: { label: string; onFile(file: File): void }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    if (currentTarget.files?.[0]) onFile(currentTarget.files[0]);
    currentTarget.value = '';
  };
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        Open a file…
      </button>
      <input ref={picker} type="file" aria-label={label} hidden onChange={onChange} />
    </>
  );
}

export function download(name: string, address: string): void {
  Object.assign(document.createElement('a'), { href: address, download: name }).click();
}
