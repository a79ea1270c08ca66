import type { Line } from './lines.js';

export interface Section {
  /** The heading above the lines, and its number; undefined for cells before any heading. */
  readonly heading: { readonly line: Line; readonly value: number } | undefined;
  readonly lines: Line[];
}

/** Cuts lines at each note that `numberIn` takes for a heading. Notes before the first heading or cell are dropped. */
export function* sections(lines: Iterable<Line>, numberIn: (note: string) => number | undefined): Generator<Section> {
  let section: Section | undefined;
  for (const line of lines) {
    const value = line.isNote ? numberIn(line.text) : undefined;
    if (value !== undefined) {
      if (section) yield section;
      section = { heading: { line, value }, lines: [] };
    } else if (section || !line.isNote) {
      section ??= { heading: undefined, lines: [] };
      section.lines.push(line);
    }
  }
  if (section) yield section;
}
