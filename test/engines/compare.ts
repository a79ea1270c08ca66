import { evolve } from '../../src/index.js';
import { expectSame } from '../support/expect.js';
import { REFERENCE } from '../support/samples.js';

/** Compares an engine with the reference at rising minutes. The engine starts afresh each time, and the reference goes on. */
export const comparerOfLevels = (options) => (start, minutes, name) => {
  let expected = evolve(start, 0, REFERENCE);
  for (const [index, minute] of minutes.entries()) {
    expected = evolve(expected, minute - (minutes[index - 1] ?? 0), REFERENCE);
    expectSame(evolve(start, minute, options), expected, `${name}, ${minute} minutes`);
  }
};
