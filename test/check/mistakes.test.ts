import { describe, expect, it } from 'vitest';
import {
  checkBugsAnswer,
  checkBugsOutput,
  checkFractalAnswer,
  checkFractalOutput,
  describeVerdict,
} from '../../src/check/index.js';
import { FLAT_MISTAKES, RECURSIVE_MISTAKES } from '../../src/check/systems/bugs-mistakes.js';
import { startOf, stepperFor } from '../../src/check/systems/bugs-stepper.js';
import {
  countLit,
  evolve,
  formatImage,
  formatLayout,
  match,
  parseImage,
  parseRulebook,
  render,
  split,
} from '../../src/index.js';
import { modelImages } from '../support/model.js';
import { LAYOUT, RULEBOOK, RULEBOOK_TEXT, range } from '../support/samples.js';

const namesOf = ({ candidates }) => candidates.map(({ name }) => name).join('\n');

function traceOf(way, recursive) {
  const [next, stacks] = [stepperFor(way, recursive), [startOf(way, recursive, LAYOUT, 2129920)]];
  while (stacks.length <= 8) stacks.push(next(stacks.at(-1)));
  return stacks;
}

it('steps rightly with no setting', () => {
  expect(traceOf({}, true).map(({ layouts }) => layouts)).toEqual(
    range(0, 8).map((minute) => [...evolve(LAYOUT, minute).layouts]),
  );
});

it.each([
  ...FLAT_MISTAKES.filter(({ ways }) => !ways[0].rating).map((entry) => ({ ...entry, recursive: false })),
  ...RECURSIVE_MISTAKES.map((entry) => ({ ...entry, recursive: true })),
])('names "$name" from a trace; recursive: $recursive', ({ name, ways, recursive }) => {
  for (const way of ways.filter(({ inPlace }) => recursive || inPlace !== 'levels')) {
    const print = ({ first, layouts }) =>
      layouts.map((layout, at) => `${recursive ? `Depth ${first + at}\n` : ''}${formatLayout(layout)}`).join('\n');
    const text = traceOf(way, recursive)
      .map((stack, minute) => `Minute ${minute}\n${print(stack)}`)
      .join('\n');
    expect(checkBugsOutput(LAYOUT, text, { recursive }).difference.mistake.name).toBe(name);
  }
});

describe('an answer to the bugs', () => {
  it('is right for either part', () => {
    expect([2129920, 1922n].map((answer) => checkBugsAnswer(LAYOUT, answer).part)).toEqual([1, 2]);
  });

  // These numbers come from programs that share no code with the stepper.
  it.each([
    [33554431, 'survival turned round'],
    [26075198, 'in place'],
    [0, 'diagonals'],
    [17819455, 'index -1'],
    [31660231, 'rows run on'],
    [520, 'other end'],
    [2 * 2129920, '2^1'],
    [2 ** 3 + 2 ** 9, 'transposed'],
    [1048, 'outer level'],
    [14, 'no new levels'],
    [968, 'no new inner levels'],
    [1713, 'one inner edge'],
    [2201, 'opposite edge'],
    [1945, 'part of an inner edge'],
    [1881, 'part 1’s last layout'],
    [1979, 'too few: 199'],
    [99, '10 minutes'],
  ])('of %i comes from %s', (answer, name) => {
    expect(namesOf(checkBugsAnswer(LAYOUT, answer))).toContain(name);
  });

  it('to part 2 may match by chance, and comes with a test', () => {
    expect(describeVerdict(checkBugsAnswer(LAYOUT, 1979)).join('\n')).toMatch(
      /this mistake gives 113, and the right answer is 99.*chance/s,
    );
  });

  it('that nothing explains gets advice on a trace', () => {
    expect(checkBugsAnswer(LAYOUT, 123456)).toMatchObject({
      same: false,
      candidates: [],
      notes: [expect.stringContaining('print a trace')],
    });
  });
});

describe('the fractal', () => {
  const litBy = (mistake) => modelImages(RULEBOOK_TEXT, 5, mistake)[5].join('').replaceAll('.', '').length;
  const { rule } = match(RULEBOOK, split(render(RULEBOOK, 1))[0]);
  const swapped = parseRulebook(
    RULEBOOK_TEXT.replace(`${rule.from} => ${rule.to}`, `${rule.from} => ${RULEBOOK.rules[5].to}`),
  );
  const start = parseImage('.#./..#/##.');

  it.each([
    [countLit(RULEBOOK, 17), 'too few: 17'],
    [countLit(RULEBOOK, 6), 'too many: 6'],
    [2187 ** 2 - 2903654, 'dark pixels'],
    [litBy({ threesFirst: true }), 'threes'],
    [litBy({ mergeTransposed: true }), 'transposed'],
  ])('has the answer %s from %s', (answer, name) => {
    expect(namesOf(checkFractalAnswer(RULEBOOK, answer))).toContain(name);
  });

  it.each([
    [`line 6 in place of line ${rule.line}`, (step) => render(swapped, step)],
    ['a wrong start', (step) => render(RULEBOOK, step, { start })],
  ])('has %s named from a trace', (name, imageAt) => {
    const text = range(0, 3)
      .map((step) => formatImage(imageAt(step)))
      .join('\n\n');
    expect(checkFractalOutput(RULEBOOK, text).difference.mistake.name).toContain(name);
  });

  it('has outputs at the old stride named', () => {
    const truth = modelImages(RULEBOOK_TEXT, 2)[2];
    const rows = [0, 1, 3, 4, 5].map((y) => `${truth[y].slice(0, 2)}${truth[y].slice(3)}.`);
    expect(checkFractalOutput(RULEBOOK, [...rows, '......'].join('\n')).difference.mistake.name).toContain(
      'old stride',
    );
  });
});
