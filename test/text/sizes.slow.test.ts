import fc from 'fast-check';
import { it } from 'vitest';
import { LIMITS } from '../../src/index.js';
import { expectValueOrRefusal, PIECES, READERS } from './readers.js';

// Quadratic work on a million characters would take hours, so finishing at all is the test.
it.each(READERS)('$name gets through a MiB of any one thing', (reader) => {
  const units = fc.string({ unit: fc.constantFrom(...PIECES, '\u0301', 'a', '9'), minLength: 1, maxLength: 2 });
  const property = fc.property(fc.constantFrom('', '#', 'Depth', '../.. =>'), units, (start, unit) => {
    const count = Math.floor((LIMITS.inputBytes - 16) / Buffer.byteLength(unit));
    expectValueOrRefusal(reader, `${start}${unit.repeat(count)}!`);
  });
  const examples = [' ', '#', '# ', '.', '/', '"', '\u0301', '9', '../'].map((unit) => ['#', unit]);
  fc.assert(property, { numRuns: 20, examples });
});
