// The checker on generated output.

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkBugsOutput, checkFractalOutput } from '../../src/check/index.js';
import { randomRulebook } from '../../src/common/seeded.js';
import { evolve, formatLayout, history, parseLayout } from '../../src/index.js';
import { statusOf } from '../support/expect.js';
import { modelImages } from '../support/model.js';
import { LAYOUT, RULEBOOK, RULEBOOK_TEXT, range } from '../support/samples.js';
import { CHECKS, partsOf } from './examples.js';
import { ANSWER_FORMS, DEPTH_HEADINGS, FORMS, GROUPINGS, NOISE, STEP_HEADINGS } from './forms.js';

const rowsOf = (layout) => formatLayout(layout).split('\n');
const LAYOUTS = history(LAYOUT).map(rowsOf);
const IMAGES = modelImages(RULEBOOK_TEXT, 5);
const ANSWERS = { flat: [2129920, 1922], recursive: [2129920, 1922], fractal: [134, 2903654] };
const toggled = (rows, y, x) => rows.with(y, [...rows[y]].with(x, rows[y][x] === '#' ? '.' : '#').join(''));
const bugs = (text, options) => checkBugsOutput(LAYOUT, text, options);
const fractal = (text, options) => checkFractalOutput(RULEBOOK, text, options);
const check = (system, text) =>
  system === 'fractal' ? fractal(text) : bugs(text, { recursive: system === 'recursive' });

/** Another input for each system, such as the example that a solver tries first. */
const OTHER = { layout: parseLayout('#.#../..##./#...#/.##../#..##'), images: modelImages(randomRulebook(7), 5) };

const TRUTHS = { bugs: ANSWERS.flat, fractal: ANSWERS.fractal };

/** No unit of time, which would make the number before it a duration. */
const anyWord = fc.stringMatching(/^[a-z]{2,8}$/).filter((text) => !/^(?:[mun]s|.*sec.*|millis)$/.test(text));

function stateAt(system, step, isOther = false) {
  if (isOther && system !== 'recursive')
    return [[undefined, system === 'flat' ? rowsOf(history(OTHER.layout)[step]) : OTHER.images[step]]];
  if (system !== 'recursive') return [[undefined, (system === 'flat' ? LAYOUTS : IMAGES)[step]]];
  const { minDepth, layouts } = evolve(isOther ? OTHER.layout : LAYOUT, step);
  return Array.from(layouts, (layout, at) => [minDepth + at, rowsOf(layout)]);
}

describe('in any form and among any noise', () => {
  const oneOf = (list) => fc.constantFrom(...list);
  const outputs = fc
    .record({
      system: oneOf(['flat', 'recursive', 'fractal']),
      form: oneOf(Object.keys(FORMS)),
      steps: fc.uniqueArray(fc.nat(5), { maxLength: 4 }).map((list) => list.sort()),
      stepHeading: oneOf([...STEP_HEADINGS, 'next:']),
      depthHeading: oneOf(DEPTH_HEADINGS),
      answerForm: fc.option(oneOf(ANSWER_FORMS), { freq: 2 }),
      grouping: oneOf(GROUPINGS),
      before: oneOf([undefined, 'states', 'answers']),
      noise: fc.array(fc.tuple(oneOf(NOISE), fc.nat(30), fc.nat()), { maxLength: 5 }),
      gap: oneOf(['\n', '\n\n', '\r\n']),
    })
    .filter(({ steps, answerForm }) => steps.some((step) => step > 0) || answerForm);

  function print({ system, form, steps, stepHeading, depthHeading, answerForm, grouping, before, noise, gap }, change) {
    const states = steps.map((step) => stateAt(system, step));
    const answers = answerForm ? [...ANSWERS[system]] : [];
    change?.(states.flat(), answers);
    const stateLines = (state, step) => [
      stepHeading.replace('@', step),
      ...state.flatMap(([depth, rows]) => [
        ...(depth === undefined ? [] : [depthHeading.replace('@', depth)]),
        FORMS[form](rows),
      ]),
    ];
    const answerLines = (numbers) =>
      numbers.map((answer, at) => answerForm.replace('$', at + 1).replace('@', grouping(answer)));
    // A run is known by steps that start again, and an answer by the name of its part.
    const isRunBefore = before === 'states' && steps[0] <= 1 && steps.length > 1 && stepHeading.includes('@');
    const lines = [
      ...(isRunBefore ? range(steps[0], 3).flatMap((step) => stateLines(stateAt(system, step, true), step)) : []),
      ...(before === 'answers' && answerForm?.includes('$') ? answerLines([7, 99]) : []),
      ...states.flatMap((state, at) => stateLines(state, steps[at])),
      ...answerLines(answers),
    ];
    for (const [line, number, place] of noise)
      lines.splice(place % (lines.length + 1), 0, line.replaceAll('@', number));
    return lines.join(gap);
  }

  it('true output is never wrong, and every line of noise is listed', () => {
    const property = fc.property(outputs, (output) => {
      // A small number in the noise could be the step of the state below it.
      const text = print({
        ...output,
        noise: output.noise.map(([line, number, place]) => [line, 500 + number, place]),
      });
      const status = statusOf(() => check(output.system, text));
      expect(status, text).not.toBe(3);
      if (status !== 0) return;
      const { leftOut } = check(output.system, text);
      const unlisted = text
        .split(/\r?\n/)
        .filter((line, at) => /\b5[0-3]\d\b(?! ?ms)/.test(line) && !leftOut.includes(at + 1));
      expect(
        unlisted.filter((line) => NOISE.includes(line.replace(/5\d\d/g, '@'))),
        text,
      ).toEqual([]);
    });
    fc.assert(property, { numRuns: 200 });
  });

  const isLabelled = ({ answerForm }) => answerForm?.includes('$') && !/found|of 2|elapsed/.test(answerForm);
  const clean = outputs.map((output) => ({ ...output, noise: [], before: undefined }));

  it('true output is right if it has nothing else, or if both answers are labelled', () => {
    const property = fc.property(outputs, (output) => {
      fc.pre(isLabelled(output) || [null, '@', 'Answer: @'].includes(output.answerForm));
      const noise = isLabelled(output) ? output.noise.filter(([line]) => !line.startsWith('Part')) : [];
      const form = output.system === 'fractal' ? output.answerForm?.replace('24', '21') : output.answerForm;
      const text = print({ ...output, answerForm: form, before: undefined, noise: form?.includes('\n') ? [] : noise });
      expect(
        statusOf(() => check(output.system, text)),
        text,
      ).toBe(0);
      const { steps, answers } = check(output.system, text);
      expect([steps, answers.map(({ part }) => part)], text).toEqual([output.steps, output.answerForm ? [1, 2] : []]);
    });
    fc.assert(property, { numRuns: 400 });
  });

  it('a line with a wrong number, in any words, rules out status 0 unless both answers are labelled', () => {
    const word = fc.oneof(
      anyWord,
      oneOf([
        'Part 1',
        'Part 2',
        'bugs',
        'lit',
        'Rating',
        'Minute',
        'Iteration',
        'Depth',
        'day',
        'size',
        'of',
        'expected',
        'test',
        'Some',
      ]),
      oneOf([...':=,;()[]{}|/>*"#.']),
    );
    const words = fc.array(word, { maxLength: 3 });
    // No true answer, step, depth or count of these outputs is among them.
    const number = fc.oneof(
      fc.integer({ min: 201, max: 1900 }),
      fc.integer({ min: 4e7, max: 1e12 }),
      oneOf([1001, 100000001]),
    );
    const property = fc.property(
      clean,
      fc.nat(2),
      words,
      number,
      words,
      fc.nat(),
      (output, kept, before, wrong, after, place) => {
        const lines = print(output, (_, answers) =>
          answers.splice(output.answerForm?.includes('$') ? Math.min(kept, 1) : kept),
        ).split('\n');
        const text = lines.toSpliced(place % (lines.length + 1), 0, [...before, wrong, ...after].join(' ')).join('\n');
        expect(
          statusOf(() => check(output.system, text)),
          text,
        ).not.toBe(0);
      },
    );
    fc.assert(property, { numRuns: 250 });
  });

  it('output with one changed cell or answer is never right', () => {
    const property = fc.property(outputs, fc.nat(), fc.nat(2), fc.nat(1), (output, which, y, x) => {
      // Every rulebook has the same start, so a run before would have it right.
      fc.pre(output.system !== 'fractal' || output.before !== 'states');
      const text = print(output, (grids, answers) => {
        const at = which % (grids.length + answers.length);
        if (at < grids.length) grids[at][1] = toggled(grids[at][1], y, x);
        else answers[at - grids.length] += 1 + y + 10 * x;
      });
      expect(
        statusOf(() => check(output.system, text)),
        text,
      ).not.toBe(0);
    });
    fc.assert(property, { numRuns: 100 });
  });
});

describe('on lines of arbitrary words, numbers and punctuation', () => {
  const word = fc.oneof(
    anyWord,
    fc.constantFrom(
      'Part 1',
      'Part 2',
      'part one',
      'p2',
      'answer',
      'bugs',
      'lit',
      'after',
      'minutes',
      'step',
      'of',
      'expected',
      'test',
      'NaN',
    ),
  );
  const number = fc.oneof(
    fc.constantFrom(1, 2, 5, 10, 18, 200),
    fc.integer({ min: 0, max: 99 }),
    fc.integer({ min: 3e6, max: 1e8 }),
  );
  const mark = fc.constantFrom(...':=,;()[]{}|/>*"', '->', ' ');
  const line = fc.array(fc.oneof(word, number, mark), { maxLength: 4 });
  /** Each answer has some tokens on both sides, among some other lines. */
  const outputs = fc.record({
    puzzle: fc.constantFrom('bugs', 'fractal'),
    around: fc.array(line, { minLength: 4, maxLength: 4 }),
    others: fc.array(fc.array(line, { maxLength: 2 }), { minLength: 3, maxLength: 3 }),
    grouping: fc.constantFrom('', ',', '_', ' '),
  });
  function print({ around, others, grouping }, answers) {
    const answerLine = (at) => [
      ...around[2 * at],
      answers[at].toLocaleString('en-US').replaceAll(',', grouping),
      ...around[2 * at + 1],
    ];
    return [...others[0], answerLine(0), ...others[1], answerLine(1), ...others[2]]
      .map((tokens) => tokens.join(' '))
      .join('\n');
  }

  it('no part is wrong while its truth stands there, unless the two are swapped', () => {
    const property = fc.property(outputs, (output) => {
      const text = print(output, TRUTHS[output.puzzle]);
      const [parts, truths] = [partsOf(output.puzzle, text), TRUTHS[output.puzzle]];
      if (!parts.includes('wrong')) return;
      expect(parts, text).toEqual(['wrong', 'wrong']);
      expect(text).toMatch(/p(?:art )?(?:1|one)\b/i);
      expect(CHECKS[output.puzzle](text).answers.length, text).toBe(truths.length);
    });
    fc.assert(property, { numRuns: 300 });
    expect(partsOf('bugs', 'Part 1: 7 and then 2 129 920')[0]).toBe('undecided');
  });

  it('another value in the place of a truth never gets status 0', () => {
    const property = fc.property(outputs, fc.nat(1), fc.integer({ min: 1, max: 900 }), (output, part, more) => {
      // The search for a mistake behind a number takes long for the fractal.
      fc.pre(output.puzzle === 'bugs' || more < 100);
      const truths = TRUTHS[output.puzzle];
      const text = print(output, truths.with(part, truths[part] + more));
      expect(
        statusOf(() => CHECKS[output.puzzle](text)),
        text,
      ).not.toBe(0);
    });
    fc.assert(property, { numRuns: 60 });
  });
});
