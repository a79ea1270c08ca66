// The small pieces that every view is laid out with.

import type { ComponentChildren, JSX } from 'preact';

export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

export function Card(props: { title: string; tools?: ComponentChildren; children: ComponentChildren }): JSX.Element {
  return (
    <section class="card" aria-label={props.title}>
      <header>
        <h2>{props.title}</h2>
        {props.tools}
      </header>
      {props.children}
    </section>
  );
}

export function Figure(props: { label: string; isAnswer?: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <label class={props.isAnswer ? 'figure answer' : 'figure'}>
      <span>{props.label}</span>
      <output aria-live="off">{props.children}</output>
    </label>
  );
}

/** A square of `#` and `.`, its rows joined by `/`. */
export function Thumbnail({ cells }: { cells: string }): JSX.Element {
  const rows = cells.split('/');
  const pathOf = (mark: string): string =>
    rows
      .flatMap((row, y) => [...row].map((cell, x) => (cell === mark ? `M${x + 0.05} ${y + 0.05}h.9v.9h-.9z` : '')))
      .join('');
  return (
    <svg class="thumbnail" viewBox={`0 0 ${rows.length} ${rows.length}`} aria-hidden="true">
      <path class="off" d={pathOf('.')} />
      <path class="on" d={pathOf('#')} />
    </svg>
  );
}
