import fc from 'fast-check';
import { expect, it } from 'vitest';
import { checkBugsOutput, checkFractalOutput, describeVerdict } from '../../src/check/index.js';
import { DeepgridError, formatLayout } from '../../src/index.js';
import { LAYOUT, RULEBOOK } from '../support/samples.js';

it('gives a verdict or a DeepgridError for any text', () => {
  const pieces = [
    ...'#.01 \n\n[],-{:?',
    'true',
    'Depth ',
    'Minute ',
    '7',
    'bugs',
    '#..#.\n',
    `${formatLayout(LAYOUT)}\n`,
    '.#./..#/###',
  ];
  const property = fc.property(
    fc.string({ unit: fc.constantFrom(...pieces), size: 'medium' }),
    fc.nat(2),
    (text, system) => {
      fc.pre(!/\d{3}/.test(text));
      try {
        expect(
          describeVerdict(
            system === 2
              ? checkFractalOutput(RULEBOOK, text)
              : checkBugsOutput(LAYOUT, text, { recursive: system === 1 }),
          ).join('\n'),
        ).not.toMatch(/undefined|NaN|^$/);
      } catch (error) {
        if (!(error instanceof DeepgridError)) throw error;
      }
    },
  );
  fc.assert(property, { numRuns: 400 });
});
