import { describe, expect, it } from 'vitest';
import { evolve, formatLayout, formatLevels, history, step } from '../../src/index.js';
import { modelImages, modelMinute } from '../support/model.js';
import { BUGS, deepgrid, FRACTAL, scratchFile } from '../support/process.js';
import { LAYOUT, RULEBOOK_TEXT, range } from '../support/samples.js';

const RECURSIVE = `${BUGS} --recursive`;

const against = (args, text) => deepgrid(`${args} --against ${scratchFile('mine.txt', text)}`);

function verdict(args, text) {
  const { status, stdout } = against(`${args} --json`, text);
  return { status, ...JSON.parse(stdout) };
}

const asText = (images) => images.map((rows) => rows.join('\n')).join('\n\n');
const toggled = (rows, y, x) => rows.with(y, [...rows[y]].with(x, rows[y][x] === '#' ? '.' : '#').join(''));

/** The JSON also has depths or sizes, which are not checked. So it has no verdict, though all else in it is right. */
const expectRightSoFar = (args, view, found) =>
  expect(against(args, deepgrid(`${args} ${view}`).stdout)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(found),
  });

it.each([
  [BUGS, '--trace', 87],
  [BUGS, '--trace --json', 87],
  [`${RECURSIVE} --minutes 7`, '--trace', 8],
  [`${FRACTAL} --iterations 6`, '--trace', 7],
  [`${FRACTAL} --iterations 6`, '--trace --json', 7],
])('accepts the trace of %s %s', (args, view, agreed) => {
  expect(verdict(args, deepgrid(`${args} ${view}`).stdout)).toMatchObject({ status: 0, same: true, agreed });
});

it('reads a trace of levels as JSON', () => {
  expectRightSoFar(`${RECURSIVE} --minutes 7`, '--trace --json', /right at 8 minutes/);
});

it.each([
  [BUGS, 200],
  [`${RECURSIVE} --minutes 10`, 10],
  [FRACTAL, 5],
  [`${FRACTAL} --iterations 18,3`, 3],
])('accepts what --print gives for %s, and reads it as JSON', (args, step) => {
  expect(verdict(args, deepgrid(`${args} --print`).stdout)).toMatchObject({ status: 0, steps: [step] });
  expectRightSoFar(args, '--print --json', new RegExp(`right at \\w+ ${step}\\.`));
});

it.each([
  [`${BUGS} --answer 1922`, 0, /^1922 is right for part 2/],
  [`${BUGS} --answer 1,979`, 3, /too few: 199/],
  [`${FRACTAL} --answer 134 --json`, 0, /"part":1/],
  [`${FRACTAL} --answer 1e15`, 3, /No known mistake/],
])('judges %s', (args, status, text) => {
  expect(deepgrid(args)).toMatchObject({ status, stdout: expect.stringMatching(text) });
});

it.each([BUGS, FRACTAL])('accepts the answers of %s, and reads them as JSON', (args) => {
  const { status, answers } = verdict(args, deepgrid(args).stdout);
  expect([status, answers.map(({ part }) => part)]).toEqual([0, [1, 2]]);
  expectRightSoFar(args, '--json', /right for part 1.\n.* right for part 2/);
});

it.each([BUGS, RECURSIVE, FRACTAL])('refuses a file without cells: %s', (args) => {
  expect(against(args, 'nothing yet')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/mine.txt: .*no cells/),
  });
});

describe('an image', () => {
  const truth = modelImages(RULEBOOK_TEXT, 6);

  it('is placed by its size, alone or in a trace without headings', () => {
    expect(against(FRACTAL, truth[4].join('/'))).toMatchObject({
      status: 0,
      stdout: 'Yours is right at iteration 4.\n',
    });
    expect(verdict(FRACTAL, asText(truth.slice(1)))).toMatchObject({ same: true, agreed: 6 });
  });

  it('has its first wrong cell reported, with the block and rule that decide it', () => {
    const mine = asText(truth.with(2, toggled(toggled(truth[2], 1, 4), 5, 0)));
    expect(verdict(FRACTAL, mine)).toMatchObject({
      status: 3,
      agreed: 2,
      difference: { step: 2, cell: { row: 1, column: 4 }, cells: 2 },
    });
    const { stdout } = against(FRACTAL, mine);
    const rightSide = truth[2].slice(0, 3).map((row) => row.slice(3));
    expect(stdout).toContain(`block ${truth[1][0].slice(2)}/${truth[1][1].slice(2)} at block row 0, column 1`);
    expect(stdout).toContain(
      `line ${1 + RULEBOOK_TEXT.split('\n').findIndex((rule) => rule.endsWith(` ${rightSide.join('/')}`))},`,
    );
    expect(stdout).not.toContain('mistake');
  });

  it('of the wrong size is a finding', () => {
    const { status, stdout } = against(`${FRACTAL} --iterations 3`, toggled(truth[2], 0, 0).join('\n'));
    expect([status, stdout]).toEqual([3, expect.stringContaining('your image is 6×6, and it should be 9×9')]);
  });

  it.each([
    ['size 6 split in threes', { threesFirst: true }],
    ['blocks merged transposed', { mergeTransposed: true }],
    ['a right side rotated', { turnOutput: true }],
  ])('has the mistake named, in a trace or alone: %s', (name, mistake) => {
    const mine = modelImages(RULEBOOK_TEXT, 5, mistake);
    for (const text of [asText(mine), mine[5].join('\n')]) {
      expect(verdict(`${FRACTAL} --iterations 5`, text)).toMatchObject({
        status: 3,
        difference: { mistake: { name } },
      });
    }
  });
});

describe('a layout', () => {
  it('is held against the first repeat, or the minute that is named', () => {
    expect(verdict(BUGS, formatLayout(2129920))).toMatchObject({ status: 0, same: true });
    expect(verdict(`${BUGS} --minutes 1`, formatLayout(step(LAYOUT)))).toMatchObject({ status: 0, same: true });
    expect(verdict(BUGS, `After 1286 minutes:\n${formatLayout(2129920)}`)).toMatchObject({ status: 0, same: true });
  });

  it('has its first wrong cell reported, with the neighbours that decide it', () => {
    const mine = history(LAYOUT).map((layout, minute) => formatLayout(minute === 1 ? layout ^ 1 : layout));
    const { status, stdout } = against(BUGS, mine.join('\n\n'));
    expect(status).toBe(3);
    expect(stdout).toContain('differs at minute 1.\n1 cell differs. The first is at row 0, column 0');
    expect(stdout).toContain('empty, with 1 bug among its 2 neighbours:\n  . row 0, column 1\n  # row 1, column 0\n');
  });

  it('of the wrong size gets no verdict, and lines to print instead', () => {
    expect(against(BUGS, '.....\n.....\n#....\n.#...')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/4 rows.*\n {2}Part 1: N\n/s),
    });
  });
});

describe('levels', () => {
  const truth = formatLevels(evolve(LAYOUT, 10));
  const args = `${RECURSIVE} --minutes 10`;

  it.each(['', '\n1922 bugs'])('need --recursive, with %j below them', (answer) => {
    const refusal = { status: 1, stderr: expect.stringContaining('add --recursive') };
    expect(against(BUGS, truth + answer)).toMatchObject(refusal);
  });

  it('with a depth missing have the wrong size', () => {
    const { status, difference } = verdict(args, truth.split('\n\nDepth 5:')[0]);
    expect([status, difference.cell.depth, difference.mistake]).toEqual([3, 5, undefined]);
    expect(difference.findings[0]).toContain('depths -5 to 4, and they should be on depths -5 to 5');
  });

  it('have reversed depths named', () => {
    const mine = truth.replace(/-?\d/g, (depth) => 0 - depth);
    expect(verdict(args, mine)).toMatchObject({ status: 3, difference: { mistake: { name: 'depths reversed' } } });
  });

  it('have a counted centre named', () => {
    const start = new Map([[0, formatLayout(LAYOUT).split('\n')]]);
    const levels = range(1, 10).reduce((state) => modelMinute(state, { recursive: true, centreLives: true }), start);
    const mine = asText([...levels].map(([depth, rows]) => [`Depth ${depth}:`, ...rows]));
    expect(verdict(args, mine)).toMatchObject({ status: 3, difference: { mistake: { name: 'the centre counted' } } });
  });
});
