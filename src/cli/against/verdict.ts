// The outcome of `--against`, and the steps of the user's file.

import type { Line } from '../../text/lines.js';
import { firstCells, type Section, sections } from '../../text/sections.js';
import { EXIT } from '../shell/failure.js';
import { jsonLine, show } from '../shell/output.js';

export interface Difference {
  /** The minute or iteration. */
  readonly step: number;
  /** The first cell that differs, counted from 0, and how many do. A state of the wrong size has neither. */
  readonly cell?: { readonly depth?: number; readonly row: number; readonly column: number };
  readonly cells?: number;
  /** Sentences: what differs, and what decides it. */
  readonly findings: readonly string[];
  /** The common mistake that gives exactly the user's state. */
  readonly mistake?: Mistake | undefined;
}

export interface Mistake {
  readonly name: string;
  readonly advice: string;
}

export interface Verdict {
  readonly unit: 'minute' | 'iteration';
  /** The steps that were right, before any difference. */
  readonly agreed: readonly number[];
  readonly difference?: Difference | undefined;
}

/** `Minute 3`, `Iteration 3`, `Step 3`, `After 3 minutes` or `Initial state`, and whatever follows. */
const STEP_HEADING =
  /^[#\s]*(?:after\s+)?(?:(?:minute|iteration|step)\s*(\d+)|(\d+)\s+(?:minute|iteration|step)|initial state)/i;

/** The parts of a trace that have cells in them. */
export function* steps(lines: Iterable<Line>): Generator<Section> {
  const stepIn = (note: string): number | undefined => {
    const found = STEP_HEADING.exec(note);
    return found ? Number(found[1] ?? found[2] ?? 0) : undefined;
  };
  for (const section of sections(lines, stepIn)) if (firstCells(section)) yield section;
}

export function firstCellFinding(count: number, place: string, isLit: boolean): string {
  const [yours, truth] = isLit ? '#.' : '.#';
  return `${count === 1 ? '1 cell differs' : `${count} cells differ`}. The first is at ${place} (from 0): you have ${yours} where it should be ${truth}`;
}

export async function report({ unit, agreed, difference }: Verdict, json = false): Promise<void> {
  if (difference) process.exitCode = EXIT.different;
  if (json) return show([jsonLine({ same: !difference, unit, agreed: agreed.length, difference })]);

  const span =
    agreed.length === 1 ? `${unit} ${agreed[0]}` : `${agreed.length} ${unit}s, from ${agreed[0]} to ${agreed.at(-1)}`;
  const lines = agreed.length > 0 ? [`Yours is right at ${span}.`] : [];
  if (difference) lines.push(`Yours differs at ${unit} ${difference.step}.`, ...difference.findings);
  if (difference?.mistake) {
    lines.push(
      `Yours is exactly what a common mistake gives: ${difference.mistake.name}. ${difference.mistake.advice}`,
    );
  }
  return show(lines.map((line) => `${line}\n`));
}
