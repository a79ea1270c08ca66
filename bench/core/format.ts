// Paragraphs and tables, as text for a terminal or as Markdown.

/** In a table the first column has labels, the last has remarks, and those between have figures. */
export type Block =
  | { readonly lines: readonly string[] }
  | { readonly head: readonly string[]; readonly rows: readonly (readonly string[])[] };

/** Wide enough for most labels and any time, so that one table lines up with the next. */
const LABEL_WIDTH = 52;
const FIGURE_WIDTH = 11;

export function asText(block: Block): string {
  if ('lines' in block) return block.lines.length === 0 ? '' : `${block.lines.join('\n')}\n\n`;
  const table = [block.head, ...block.rows.map(([label, ...cells]) => [`  ${label}`, ...cells])];
  const last = block.head.length - 1;
  const widths = block.head.map((_, column) =>
    table.reduce(
      (width, row) => Math.max(width, row[column]?.length ?? 0),
      column > 0 ? FIGURE_WIDTH : last > 1 ? LABEL_WIDTH : 0,
    ),
  );
  const padded = (cell: string, column: number): string =>
    column > 0 && column < last ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return `${table.map((row) => row.map(padded).join('  ').trimEnd()).join('\n')}\n\n`;
}

/** Names may come from someone else's file, and must stay text. A `]` alone starts nothing. */
const escaped = (text: string): string => text.replace(/[\\`*_[<>|~&#]/g, '\\$&');

export function asMarkdown(block: Block): string {
  if ('lines' in block) return block.lines.map((line) => `${escaped(line.trim())}\n\n`).join('');
  const table = [block.head, ...block.rows];
  const hasRemarks = table.some((row) => row.at(-1) !== '');
  const line = (cells: readonly string[]): string => `| ${(hasRemarks ? cells : cells.slice(0, -1)).join(' | ')} |\n`;
  const [head, ...rows] = table.map((row) => line(row.map(escaped)));
  const rule = line(block.head.map((_, column) => (column > 0 && column < block.head.length - 1 ? '---:' : '---')));
  return `${head}${rule}${rows.join('')}\n`;
}
