import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { evolve, formatLayout, formatLevels, history } from '../../src/index.js';
import { modelImages } from '../support/model.js';
import { BUGS, deepgrid, FRACTAL, startDeepgrid } from '../support/process.js';
import { LAYOUT, REFERENCE, RULEBOOK_TEXT, range } from '../support/samples.js';

const printed = (args) => deepgrid(args).stdout;
const jsonLines = (args) =>
  printed(`${args} --json`)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('--trace', () => {
  it('prints each flat minute up to the first repeat', () => {
    const args = `${BUGS} --trace`;
    const steps = history(LAYOUT, REFERENCE).map((biodiversity, minute) => ({
      minute,
      biodiversity,
      rows: formatLayout(biodiversity).split('\n'),
    }));
    expect(jsonLines(args)).toEqual(steps);
    const asText = ({ minute, biodiversity, rows }) =>
      `Minute ${minute}: biodiversity ${biodiversity}\n${rows.join('\n')}\n`;
    expect(printed(args)).toBe(steps.map(asText).join('\n'));
  });

  it('prints the levels at each minute', () => {
    const args = `${BUGS} --trace --recursive --minutes 6`;
    const states = range(0, 6).map((minute) => evolve(LAYOUT, minute, REFERENCE));
    const asText = (levels, minute) => `Minute ${minute}: ${levels.bugs} bugs\n\n${formatLevels(levels)}\n`;
    expect(printed(args)).toBe(states.map(asText).join('\n'));
    expect(jsonLines(args).map(({ levels }) => levels.length)).toEqual(states.map(({ layouts }) => layouts.length));
  });

  it('prints each iteration with its size and count', () => {
    const args = `${FRACTAL} --trace`;
    const steps = modelImages(RULEBOOK_TEXT, 5).map((rows, iteration) => ({
      iteration,
      size: String(rows.length),
      lit: String(rows.join().split('#').length - 1),
      rows,
    }));
    expect(jsonLines(args)).toEqual(steps);
    const asText = ({ iteration, size, lit, rows }) =>
      `Iteration ${iteration}: ${size}×${size}, ${lit} lit\n${rows.join('\n')}\n`;
    expect(printed(args)).toBe(steps.map(asText).join('\n'));
  });

  it('shows the iterations before a missing rule', () => {
    const { status, stdout, stderr } = deepgrid('fractal examples/two-rules.txt --trace');
    expect([status, stdout.match(/Iteration \d/g)]).toEqual([1, ['Iteration 0', 'Iteration 1', 'Iteration 2']]);
    expect(stderr).toContain('iteration 3');
  });

  it.each([`${BUGS} --recursive --minutes 1e7`, `${FRACTAL} --iterations 25`])(
    'streams, and ends quietly when its reader goes: %s',
    async (args) => {
      const { child, ended } = startDeepgrid(`${args} --trace`);
      await once(child.stdout, 'data');
      child.stdout.destroy();
      expect(await ended).toEqual({ status: 0, signal: null, stderr: '' });
    },
  );
});

describe('--explain', () => {
  it('shows the first repeat and its ratings', () => {
    const args = `${BUGS} --explain`;
    expect(printed(args)).toMatch(/minute 74 .* minute 86, so its period is 12.*\b32768\n.*\b2097152\n.* 2129920\n$/s);
    expect(jsonLines(args)).toMatchObject([
      { firstSeen: 74, minute: 86, period: 12, ratings: [{ cell: 15 }, { cell: 21 }] },
    ]);
  });

  it('shows the split, each rule and transform, and the merge', () => {
    const args = 'fractal examples/two-rules.txt --iterations 2 --explain';
    const text = printed(args);
    expect(text).toContain('#.|.#\n..|..\n--+--\n..|..\n#.|.#\n');
    expect(text).toContain('(0, 1)  .#/..  line 1    ../.# => ##./#../...  turned 90° counter-clockwise\n');
    expect(text).toContain('6×6\n\n##.##.\n#..#..\n......\n##.##.\n#..#..\n......\n');
    const [{ blocks }] = jsonLines(args);
    expect(blocks.map(({ transform }) => transform.turns)).toEqual([2, 3, 1, 0]);
  });
});
