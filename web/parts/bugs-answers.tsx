import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatLayout, type Layout, solveBugs } from '../../src/index.js';
import { EXAMPLE_SCENE } from '../state/scene.js';
import { Figure, partLabel } from './pieces.js';

export function BugsAnswers({ layout }: { layout: Layout }): JSX.Element {
  const { part1, part2 } = useMemo(() => solveBugs(formatLayout(layout)), [layout]);
  const isOfExample = layout === EXAMPLE_SCENE.layout;
  return (
    <>
      <Figure label={partLabel(1, 'first repeat', isOfExample)} isAnswer>
        {part1}
      </Figure>
      <Figure label={partLabel(2, 'bugs at minute 200', isOfExample)} isAnswer>
        {part2}
      </Figure>
    </>
  );
}
