import type { Line } from './lines.js';

export interface Section {
  /** The heading above the lines, and its number; undefined before the first. */
  readonly heading: { readonly line: Line; readonly value: number } | undefined;
  readonly lines: Line[];
}

export function firstCells({ lines }: Section): Line | undefined {
  return lines.find((line) => !line.isNote);
}

/** Cuts lines at each note that `numberIn` takes for a heading. The first section has none, and may be empty. */
export function* sections(lines: Iterable<Line>, numberIn: (note: string) => number | undefined): Generator<Section> {
  let section: Section = { heading: undefined, lines: [] };
  for (const line of lines) {
    const value = line.isNote ? numberIn(line.text) : undefined;
    if (value === undefined) {
      section.lines.push(line);
    } else {
      yield section;
      section = { heading: { line, value }, lines: [] };
    }
  }
  yield section;
}
