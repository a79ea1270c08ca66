import { expect, it } from 'vitest';
import { expectSame } from './expect.js';

it.each([
  [{ pixels: Uint8Array.of(1, 0, 1) }, { pixels: Uint8Array.of(1, 1, 0) }, 'result.pixels[1] is 0, not 1'],
  [[{ bugs: 3 }], [{ bugs: 3 }, { bugs: 4 }], 'result.length is 1, not 2'],
  [{ bugs: 3 }, { bugs: 3n }, 'result.bugs is 3, not 3n'],
])('names the first place that differs, and both values: %#', (actual, expected, message) => {
  expect(() => expectSame(actual, expected)).toThrow(message);
});
