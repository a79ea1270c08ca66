// Paragraphs and tables, as text for a terminal or as Markdown.

/**
 * Some paragraphs, then perhaps a table. The first column has labels, the last has remarks, and the others have
 * figures.
 */
export interface Section {
  readonly lines: readonly string[];
  readonly head?: readonly string[];
  readonly rows?: readonly (readonly string[])[];
  /** Paragraphs right below the table. */
  readonly summary?: readonly string[];
}

/** Wide enough for most labels and any time, so that one table lines up with the next. */
const LABEL_WIDTH = 22;
const FIGURE_WIDTH = 8;

/** A line of prose is broken at the last space before 118 characters. An indented line is code, and stays whole. */
const wrapped = (line: string): string =>
  line.startsWith(' ') ? line : line.replace(/(?=.{119})(.{1,118}) /gy, '$1\n');

export function asText({ lines, head = [], rows = [], summary = [] }: Section): string {
  const table = rows.length === 0 ? [] : [head, ...rows];
  const last = head.length - 1;
  const widths = head.map((_, column) =>
    table.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), column > 0 ? FIGURE_WIDTH : LABEL_WIDTH),
  );
  const padded = (cell: string, column: number): string =>
    column > 0 && column < last ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  const all = [
    ...lines.map(wrapped),
    ...table.map((row) => `  ${row.map(padded).join('  ')}`.trimEnd()),
    ...summary.map(wrapped),
  ];
  return all.length === 0 ? '' : `${all.join('\n')}\n\n`;
}

/** Names may come from someone else's file, so Markdown's marks are escaped. A lone `]` is harmless. */
const escaped = (text: string): string => text.replace(/[\\`*_[<>|~&#$]/g, '\\$&');

/** An indented line becomes a block of code, so that it can be copied as it is. */
const paragraphs = (lines: readonly string[]): string =>
  lines.map((line) => `${line.startsWith(' ') ? `    ${line.trim()}` : escaped(line)}\n\n`).join('');

export function asMarkdown({ lines, head = [], rows = [], summary = [] }: Section): string {
  if (rows.length === 0) return paragraphs([...lines, ...summary]);
  const hasRemarks = rows.some((row) => row.at(-1) !== '');
  const line = (cells: readonly string[]): string => `| ${(hasRemarks ? cells : cells.slice(0, -1)).join(' | ')} |\n`;
  // Markdown drops plain spaces before a label, and a ladder's steps need them.
  const cellOf = (text: string): string =>
    escaped(text.trimEnd()).replace(/^ +/, (spaces) => '\u2003'.repeat(spaces.length / 2));
  const rule = line(head.map((title, column) => (column > 0 && column < head.length - 1 && title ? '---:' : '---')));
  return `${paragraphs(lines)}${line(head.map(cellOf))}${rule}${rows.map((row) => line(row.map(cellOf))).join('')}\n${paragraphs(summary)}`;
}
