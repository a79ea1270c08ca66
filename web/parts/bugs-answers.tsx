import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatLayout, type Layout, solveBugs } from '../../src/index.js';
import { Figure } from './pieces.js';

export function BugsAnswers({ layout }: { layout: Layout }): JSX.Element {
  const { part1, part2 } = useMemo(() => solveBugs(formatLayout(layout)), [layout]);
  return (
    <>
      <Figure label="Part 1: first repeat" isAnswer>
        {part1}
      </Figure>
      <Figure label="Part 2: bugs at minute 200" isAnswer>
        {part2}
      </Figure>
    </>
  );
}
